// What the workflow says on GitHub, besides the gate's reasons. These are Markdown.

const en = {
  letter: 'Letter',
  photo: 'Photo',
  'read-privately': 'Read the rest, with your private link',
  'confirm-by-form': 'Confirm it on the site',
  'confirm-by-comment': 'An organiser, or a player that it waits for, can also let it through with this comment:',
  'photos-public': 'Your letter was sealed, but its pictures are public.',
  'photos-lost':
    'Some photos were not kept. An issue may have ten, each a picture of up to 10 MB that goes with a new game or story.',
  'too-many': 'This issue has too many letters, so send this one and those after it in another.',
  'held-up': 'letters are waiting for the organiser',
  'has-fault':
    'This campaign has a fault, so its letters stay open and no deadline is kept. The summary of **Actions → Publish the site** says what to mend.',
  'lacks-key':
    'The key is missing or wrong, so letters stay open and no deadline is kept. Under **Settings → Secrets and variables → Actions**, add it as `CHRONICLE_KEY`, then run **Actions → Take letters**.',
};

const ca: typeof en = {
  letter: 'Carta',
  photo: 'Foto',
  'read-privately': 'Llegeix la resta, amb el teu enllaç privat',
  'confirm-by-form': 'Confirma-la al web',
  'confirm-by-comment': 'L’organització, o algú de qui s’espera resposta, també la pot acceptar amb aquest comentari:',
  'photos-public': 'La teva carta anava segellada, però les imatges són públiques.',
  'photos-lost':
    'Algunes fotos no s’han desat. N’hi caben deu, i cadascuna ha de ser una imatge de fins a 10 MB que acompanyi una partida o una història nova.',
  'too-many': 'Aquí hi ha massa cartes, així que envia aquesta i les següents a part.',
  'held-up': 'les cartes esperen l’organització',
  'has-fault':
    'Aquesta campanya té un error, així que les cartes queden obertes i no s’aplica cap termini. El resum d’**Actions → Publish the site** diu què cal corregir.',
  'lacks-key':
    'Falta la clau o no és la bona, així que les cartes queden obertes i no s’aplica cap termini. A **Settings → Secrets and variables → Actions**, afegeix-la com a `CHRONICLE_KEY`, i després executa **Actions → Take letters**.',
};

const es: typeof en = {
  letter: 'Carta',
  photo: 'Foto',
  'read-privately': 'Lee el resto, con tu enlace privado',
  'confirm-by-form': 'Confírmala en la web',
  'confirm-by-comment':
    'La organización, o alguien de quien se espera respuesta, también puede aceptarla con este comentario:',
  'photos-public': 'Tu carta iba sellada, pero sus imágenes son públicas.',
  'photos-lost':
    'Algunas fotos no se han guardado. Caben diez, y cada una debe ser una imagen de hasta 10 MB que acompañe a una partida o una historia nueva.',
  'too-many': 'Aquí hay demasiadas cartas, así que envía esta y las siguientes aparte.',
  'held-up': 'las cartas esperan a la organización',
  'has-fault':
    'Esta campaña tiene un error, así que sus cartas quedan abiertas y no se aplica ningún plazo. El resumen de **Actions → Publish the site** dice qué hay que corregir.',
  'lacks-key':
    'Falta la clave o no es la correcta, así que las cartas quedan abiertas y no se aplica ningún plazo. En **Settings → Secrets and variables → Actions**, añádela como `CHRONICLE_KEY`, y luego ejecuta **Actions → Take letters**.',
};

export const workflowWords = { en, ca, es };
