import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'phase.titles': 'Titles',
    'event.title':
      '{count, plural, =0 {Nobody holds the title “{title}” any more} one {The title “{title}” went to {who}{from, select, none {} other {, from {from}}}} other {The title “{title}” is now shared by {who}}}.',
    'headline.title': '{count, plural, =1 {{sentence}} =2 {{sentence}} other {}}',
    'rule.titles.title': 'Titles',
    'rule.titles':
      'A title is held by all who come first in its own ranking, and by nobody while all are level. It wins nothing but glory.',
    'rule.title': '{name}{of, select, units {, for any unit that ever served} other {}}: {ranking}',
  },
  ca: {
    'phase.titles': 'Títols',
    'event.title':
      '{count, plural, =0 {Ja ningú no té el títol «{title}»} one {El títol «{title}» va passar{from, select, none {} other { de {from}}} a {who}} other {{who} comparteixen ara el títol «{title}»}}.',
    'headline.title': '{count, plural, =1 {{sentence}} =2 {{sentence}} other {}}',
    'rule.titles.title': 'Títols',
    'rule.titles':
      'Un títol és de qui encapçala la seva pròpia classificació, i de ningú mentre tothom va empatat. Només dona glòria.',
    'rule.title': '{name}{of, select, units {, per a qualsevol unitat que hagi servit} other {}}: {ranking}',
  },
  es: {
    'phase.titles': 'Títulos',
    'event.title':
      '{count, plural, =0 {Ya nadie tiene el título «{title}»} one {El título «{title}» pasó{from, select, none {} other { de {from}}} a {who}} other {{who} comparten ahora el título «{title}»}}.',
    'headline.title': '{count, plural, =1 {{sentence}} =2 {{sentence}} other {}}',
    'rule.titles.title': 'Títulos',
    'rule.titles':
      'Un título es de quien encabeza su propia clasificación, y de nadie mientras todos van empatados. Solo da gloria.',
    'rule.title': '{name}{of, select, units {, para cualquier unidad que haya servido} other {}}: {ranking}',
  },
});
