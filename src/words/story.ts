import type { Catalogues } from '../model/phrase.ts';

export const storyWords: Catalogues = {
  en: {
    'story.notes': 'Notes',
    'story.back': 'Back to the text',
    'story.table': 'Table',
    'story.enlarge': 'See the picture larger',
    'story.aside': '{kind, select, tip {Tip} important {Important} warning {Warning} caution {Caution} other {Note}}',
    'story.spoiler': 'Show the spoiler',
    'story.no-battle': 'No such battle has been announced yet.',
    'feed.about': 'The campaign, round by round.',
    'feed.under-way': '{round} (under way)',
    'feed.more': 'Read the whole round',
  },
  ca: {
    'story.notes': 'Notes',
    'story.back': 'Torna al text',
    'story.table': 'Taula',
    'story.enlarge': 'Mostra la imatge més gran',
    'story.aside': '{kind, select, tip {Consell} important {Important} warning {Avís} caution {Compte} other {Nota}}',
    'story.spoiler': 'Mostra el text amagat',
    'story.no-battle': 'Encara no s’ha anunciat aquesta batalla.',
    'feed.about': 'La campanya, ronda a ronda.',
    'feed.under-way': '{round} (en curs)',
    'feed.more': 'Llegeix la ronda sencera',
  },
  es: {
    'story.notes': 'Notas',
    'story.back': 'Volver al texto',
    'story.table': 'Tabla',
    'story.enlarge': 'Ver la imagen más grande',
    'story.aside':
      '{kind, select, tip {Consejo} important {Importante} warning {Aviso} caution {Cuidado} other {Nota}}',
    'story.spoiler': 'Mostrar el texto oculto',
    'story.no-battle': 'Aún no se ha anunciado esta batalla.',
    'feed.about': 'La campaña, ronda a ronda.',
    'feed.under-way': '{round} (en curso)',
    'feed.more': 'Leer la ronda completa',
  },
};
