import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'phase.income': 'Income',
    'why.income': 'Income from {places, plural, one {# place} other {# places}}',
    'why.held': 'Holding {place}',
    'why.no-longer-held': '{place} no longer counts',
    'option.held': 'What places lend while held',
    'rule.income.title': 'Income',
    'rule.income':
      'When a round’s games are over, each place pays its figures to whoever holds it then, even if it was taken that round.',
    'rule.held.title': 'Places that count while held',
    'rule.held':
      '{held, select, none {No figure is counted this way at present: what a place has paid is kept when the place is lost.} other {Places never pay {held}. A place’s figure counts towards its holder’s total for as long as it is held, and goes with it when it is lost.}}',
    'roll.income': '{track} from {place} ({formula})',
  },
  ca: {
    'phase.income': 'Ingressos',
    'why.income': 'Ingressos {places, plural, one {d’un lloc} other {de # llocs}}',
    'why.held': 'Control de {place}',
    'why.no-longer-held': '{place} ja no compta',
    'option.held': 'Què aporten els llocs mentre es controlen',
    'rule.income.title': 'Ingressos',
    'rule.income':
      'Acabades les partides d’una ronda, cada lloc paga les seves xifres a qui el controla en aquell moment, encara que l’hagi pres en aquella mateixa ronda.',
    'rule.held.title': 'Llocs que compten mentre es controlen',
    'rule.held':
      '{held, select, none {Ara mateix cap xifra no es compta així: el que un lloc ha pagat es conserva encara que es perdi el lloc.} other {Els llocs no paguen mai {held}. La xifra d’un lloc se suma al total de qui el controla mentre el conserva, i es perd amb el lloc.}}',
    'roll.income': '{track} de {place} ({formula})',
  },
  es: {
    'phase.income': 'Ingresos',
    'why.income': 'Ingresos de {places, plural, one {un lugar} other {# lugares}}',
    'why.held': 'Control de {place}',
    'why.no-longer-held': '{place} ya no cuenta',
    'option.held': 'Qué aportan los lugares mientras se controlan',
    'rule.income.title': 'Ingresos',
    'rule.income':
      'Terminadas las partidas de una ronda, cada lugar paga sus cifras a quien lo controla en ese momento, aunque lo haya tomado en esa misma ronda.',
    'rule.held.title': 'Lugares que cuentan mientras se controlan',
    'rule.held':
      '{held, select, none {Ahora mismo ninguna cifra se cuenta así: lo que un lugar ha pagado se conserva aunque se pierda el lugar.} other {Los lugares nunca pagan {held}. La cifra de un lugar se suma al total de quien lo controla mientras lo conserva, y se pierde con el lugar.}}',
    'roll.income': '{track} de {place} ({formula})',
  },
});
