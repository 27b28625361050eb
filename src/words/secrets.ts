// Private briefings.

const en = {
  'private.page': 'Private briefing',
  'private.organiser': 'The organiser',
  'private.opening': 'Opening your briefing…',
  'private.no-script': 'A briefing is opened in your browser, which takes JavaScript.',
  'private.no-link':
    'This page opens only from a private link. Open the whole link that the organiser sent you, or paste it here. If you have lost it, they can send it again.',
  'private.paste': 'Your private link',
  'private.refused': 'This link opens no briefing. It may have been replaced: ask the organiser for your current one.',
  'private.over': 'This campaign is over, so your link is no longer needed. The whole story is on the site.',
  'private.broken': 'The briefing could not be loaded. Check your connection, and load the page again.',
  'private.keep':
    'Keep this page’s address to yourself. Whoever has it can read this page, and send orders in your name.',
  'private.reply': 'About the letter',
  'private.not-yours': 'This reply was cut short, or is for another private link.',
  'private.faulty': 'Not accepted',
  'private.mend': 'This counts as not sent. Fill in the form again.',
  'private.line': 'Line {line}',
  'private.sent': 'Sealed this round',
  'private.dice': 'Waiting for the organiser to roll: {what}.',
  'private.secrets': 'Not known to the public',
  'private.partial': 'This preview stops at the first sealed file, since it was built without the organiser’s key.',
  'private.links': 'The players’ links',
  'private.links-note': 'Send each link to its own player alone.',
};

const ca: typeof en = {
  'private.page': 'Informe privat',
  'private.organiser': 'L’organització',
  'private.opening': 'S’està obrint el teu informe…',
  'private.no-script': 'L’informe s’obre al teu navegador, i per això cal JavaScript.',
  'private.no-link':
    'Aquesta pàgina només s’obre amb un enllaç privat. Obre l’enllaç sencer que t’ha enviat l’organització, o enganxa’l aquí. Si l’has perdut, te’l poden tornar a enviar.',
  'private.paste': 'El teu enllaç privat',
  'private.refused': 'Aquest enllaç no obre cap informe. Potser l’han substituït: demana l’actual a l’organització.',
  'private.over': 'Aquesta campanya s’ha acabat, i l’enllaç ja no cal. Tota la història és al web.',
  'private.broken': 'No s’ha pogut carregar l’informe. Comprova la connexió i torna a carregar la pàgina.',
  'private.keep': 'No comparteixis l’adreça d’aquesta pàgina. Qui la tingui la pot llegir i enviar ordres en nom teu.',
  'private.reply': 'Sobre la carta',
  'private.not-yours': 'Aquesta resposta està tallada, o és per a un altre enllaç privat.',
  'private.faulty': 'No acceptat',
  'private.mend': 'Compta com a no enviat. Torna a omplir el formulari.',
  'private.line': 'Línia {line}',
  'private.sent': 'Segellat en aquesta ronda',
  'private.dice': 'Falta que l’organització tiri els daus: {what}.',
  'private.secrets': 'El que el públic no sap',
  'private.partial':
    'Aquesta vista prèvia s’atura al primer fitxer segellat, perquè s’ha fet sense la clau de l’organització.',
  'private.links': 'Els enllaços dels jugadors',
  'private.links-note': 'Envia cada enllaç només al seu jugador.',
};

const es: typeof en = {
  'private.page': 'Informe privado',
  'private.organiser': 'La organización',
  'private.opening': 'Abriendo tu informe…',
  'private.no-script': 'El informe se abre en tu navegador, y para eso hace falta JavaScript.',
  'private.no-link':
    'Esta página solo se abre con un enlace privado. Abre el enlace entero que te envió la organización, o pégalo aquí. Si lo has perdido, te lo pueden volver a enviar.',
  'private.paste': 'Tu enlace privado',
  'private.refused': 'Este enlace no abre ningún informe. Quizá lo han sustituido: pide el actual a la organización.',
  'private.over': 'Esta campaña ha terminado, y tu enlace ya no hace falta. Toda la historia está en la web.',
  'private.broken': 'No se ha podido cargar el informe. Comprueba la conexión y vuelve a cargar la página.',
  'private.keep':
    'No compartas la dirección de esta página. Quien la tenga puede leerla y enviar órdenes en tu nombre.',
  'private.reply': 'Sobre la carta',
  'private.not-yours': 'Esta respuesta está cortada, o es para otro enlace privado.',
  'private.faulty': 'No aceptado',
  'private.mend': 'Cuenta como no enviado. Rellena de nuevo el formulario.',
  'private.line': 'Línea {line}',
  'private.sent': 'Sellado en esta ronda',
  'private.dice': 'Falta que la organización tire los dados: {what}.',
  'private.secrets': 'Lo que el público no sabe',
  'private.partial':
    'Esta vista previa se detiene en el primer archivo sellado, porque se hizo sin la clave de la organización.',
  'private.links': 'Los enlaces de los jugadores',
  'private.links-note': 'Envía cada enlace solo a su jugador.',
};

export const secretWords = { en, ca, es };
