// Sending a form's letter.

const en = {
  'send.github': 'Send on GitHub',
  'send.share': 'Share to the chat',
  'send.copy': 'Copy for the chat',
  'send.save': 'Save',
  'send.letter': 'The letter',
  'send.subject': '{round, plural, =0 {Set-up} other {Round #}}: {what}',
  'send.a-sealed-letter': 'a sealed letter',
  'send.photos-here': 'Add any photos below. Everyone can see them.',
  'send.paste-here': 'Paste your letter below: it is on your clipboard.',
  'send.exposed':
    'GitHub and the club’s chat show this letter to everyone. To keep it secret, share it with the organiser alone.',
  'send.use-link':
    'This letter is not sealed, so GitHub would show it to everyone. Use your private link, or share it with the organiser alone.',
  'send.sealed': 'This letter is sealed, so anyone may pass it on. Pictures that you add to it are public.',
  'send.opened':
    'GitHub has opened with your letter. Add photos if you like, and create the issue. Until then it has not arrived.',
  'send.too-long':
    'Your letter is too long to be filled in for you. It is on your clipboard: paste it into the issue, and create that.',
  'send.hand-in': 'Can someone paste this into a new issue? {address}',
  'send.copied': 'Your letter is on your clipboard, for the chat. It has not arrived until somebody there hands it in.',
  'send.not-copied': 'Your browser would not copy the letter. It is selected below, for you to copy.',
  'send.not-saved':
    'This could not be saved. Is “chronicle dev” still running? Load the page again: your answers are kept.',
  'send.not-arrived': 'Not arrived yet. {what}',
  'send.on-its-way':
    'Sent: {when}. The site shows a letter a few minutes after it is taken. Sending it again does no harm.',
  'send.change': 'Change it',
  'send.forget': 'Forget it',
};

const ca: typeof en = {
  'send.github': 'Envia per GitHub',
  'send.share': 'Comparteix al xat',
  'send.copy': 'Copia per al xat',
  'send.save': 'Desa',
  'send.letter': 'La carta',
  'send.subject': '{round, plural, =0 {Preparació} other {Ronda #}}: {what}',
  'send.a-sealed-letter': 'una carta segellada',
  'send.photos-here': 'Afegeix les fotos aquí sota. Tothom les pot veure.',
  'send.paste-here': 'Enganxa la carta aquí sota: la tens al porta-retalls.',
  'send.exposed':
    'GitHub i el xat del club mostren aquesta carta a tothom. Per mantenir-la secreta, comparteix-la només amb l’organització.',
  'send.use-link':
    'Aquesta carta no està segellada, i GitHub la mostraria a tothom. Fes servir el teu enllaç privat, o comparteix-la només amb l’organització.',
  'send.sealed':
    'Aquesta carta està segellada, i qualsevol la pot fer arribar. Les imatges que hi afegeixis són públiques.',
  'send.opened':
    'S’ha obert GitHub amb la teva carta. Afegeix-hi fotos si vols, i crea la incidència. Fins llavors no ha arribat.',
  'send.too-long':
    'La carta és massa llarga per sortir ja escrita. La tens al porta-retalls: enganxa-la a la incidència i crea-la.',
  'send.hand-in': 'Algú pot enganxar això en una incidència nova? {address}',
  'send.copied': 'Tens la carta al porta-retalls, per al xat. No ha arribat fins que algú la lliuri.',
  'send.not-copied': 'El navegador no ha copiat la carta. La tens seleccionada a sota perquè la copiïs.',
  'send.not-saved':
    'No s’ha pogut desar. «chronicle dev» encara funciona? Torna a carregar la pàgina: les respostes es conserven.',
  'send.not-arrived': 'Encara no ha arribat. {what}',
  'send.on-its-way':
    'Enviada: {when}. El web mostra una carta pocs minuts després d’acceptar-la. Tornar-la a enviar no fa cap mal.',
  'send.change': 'Canvia-la',
  'send.forget': 'Oblida-la',
};

const es: typeof en = {
  'send.github': 'Enviar por GitHub',
  'send.share': 'Compartir en el chat',
  'send.copy': 'Copiar para el chat',
  'send.save': 'Guardar',
  'send.letter': 'La carta',
  'send.subject': '{round, plural, =0 {Preparación} other {Ronda #}}: {what}',
  'send.a-sealed-letter': 'una carta sellada',
  'send.photos-here': 'Añade las fotos aquí debajo. Todo el mundo puede verlas.',
  'send.paste-here': 'Pega la carta aquí debajo: la tienes en el portapapeles.',
  'send.exposed':
    'GitHub y el chat del club muestran esta carta a todo el mundo. Para mantenerla en secreto, compártela solo con la organización.',
  'send.use-link':
    'Esta carta no está sellada, y GitHub la mostraría a todo el mundo. Usa tu enlace privado, o compártela solo con la organización.',
  'send.sealed':
    'Esta carta está sellada, así que cualquiera puede hacerla llegar. Las imágenes que le añadas son públicas.',
  'send.opened':
    'Se ha abierto GitHub con tu carta. Añade fotos si quieres, y crea la incidencia. Hasta entonces no ha llegado.',
  'send.too-long':
    'La carta es demasiado larga para salir ya escrita. La tienes en el portapapeles: pégala en la incidencia y créala.',
  'send.hand-in': '¿Alguien puede pegar esto en una incidencia nueva? {address}',
  'send.copied': 'Tienes la carta en el portapapeles, para el chat. No ha llegado hasta que alguien la entregue.',
  'send.not-copied': 'El navegador no ha copiado la carta. La tienes seleccionada debajo para que la copies.',
  'send.not-saved':
    'No se ha podido guardar. ¿Sigue en marcha «chronicle dev»? Vuelve a cargar la página: tus respuestas se conservan.',
  'send.not-arrived': 'Aún no ha llegado. {what}',
  'send.on-its-way':
    'Enviada: {when}. La web muestra una carta pocos minutos después de aceptarla. Enviarla de nuevo no hace ningún daño.',
  'send.change': 'Cambiarla',
  'send.forget': 'Olvidarla',
};

export const sendingWords = { en, ca, es };
