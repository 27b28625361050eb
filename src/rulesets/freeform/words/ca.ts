import type { en } from './en.ts';

const WHERE = '{place, select, none {} other { a {place}}}';
const GRADE = '{grade, select, none {} other { ({grade})}}';

export const ca: Record<keyof typeof en, string> = {
  'rules.name': 'Format lliure',
  'rules.credit':
    'Les regles de format lliure es van escriure per a campaign-chronicle. Les partides segueixen les regles del club.',

  'phase.games': 'Les partides',
  'phase.income': 'Ingressos',

  'event.defended': '{place} va continuar en mans de {who}.',
  'event.left-to-ally': '{place} va quedar en mans de {ally}, del bàndol guanyador.',
  'event.out-of-reach': '{place} va quedar fora de l’abast de {who}, sense cap posició al costat.',
  'event.declared': 'L’organització va atorgar la campanya a {winners}.',

  'why.start': 'Xifra inicial',
  'why.win': `Victòria contra {against}${WHERE}${GRADE}`,
  'why.draw': `Empat amb {against}${WHERE}${GRADE}`,
  'why.loss': `Derrota contra {against}${WHERE}${GRADE}`,
  'why.extra': `Partida contra {against}${WHERE}`,
  'why.income': 'Ingressos {places, plural, one {d’un lloc} other {de # llocs}}',
  'why.held': 'Control de {place}',
  'why.no-longer-held': '{place} ja no compta',
  'why.set': 'Xifra fixada en {figure, number} per decisió: {why}',

  'figure.points': 'Punts',
  'figure.places': 'Llocs',
  'figure.played': 'Partides',
  'figure.wins': 'Victòries',
  'figure.draws': 'Empats',
  'figure.losses': 'Derrotes',
  'figure.scored': 'A favor',
  'figure.difference': 'Diferència',
  'figure.rank': 'Posició',
  'freeform.amount':
    '{track, select, none {{amount, plural, one {# punt} other {# punts}}} other {{amount, number} {track}}}',
  'freeform.nothing': 'Res',
  'freeform.grade': 'Grau',
  'freeform.ranked-by': '{figure}, {fewest, select, true {de menys a més} other {de més a menys}}',
  'ending.win': 'Victòria',
  'ending.draw': 'Empat',
  'ending.loss': 'Derrota',

  'option.win': 'Què dona una victòria',
  'option.draw': 'Què dona un empat',
  'option.loss': 'Què dona una derrota',
  'option.grades': 'Graus de resultat',
  'option.capture': 'Quan pren el lloc qui guanya',
  'option.held': 'Què aporten els llocs mentre es controlen',
  'option.ranking': 'Com s’ordena la classificació',

  'holding.type': 'Tipus',
  'holding.benefit': 'Avantatge',
  'holding.pays': 'Dona {figures} per ronda',
  'holding.lends': 'Val {figures} mentre es controla',

  'briefing.rewards': 'Què dona la partida',
  'briefing.benefits': 'Avantatges dels llocs controlats',
  'briefing.holder': 'En mans de',
  'briefing.place': 'Lloc',
  'stake.taken': 'Una victòria de {who} pren {place}.',
  'stake.defended': 'Una victòria de {who} conserva {place}.',
  'stake.left-to-ally': 'Una victòria de {who} deixa {place} en mans aliades.',
  'stake.out-of-reach': 'Una victòria de {who} no pot prendre {place}: cal una posició al costat.',

  'step.attacker': 'Qui va atacar?',
  'step.defender': 'Contra qui?',
  'step.another-player': 'Hi va jugar algú més?',
  'step.another-winner': 'Algú va compartir la victòria?',
  'step.nobody-else': 'Ningú més',
  'step.place': 'On es va lluitar?',
  'step.nowhere': 'Enlloc del mapa',
  'step.grade': 'Quina mena de resultat va ser?',
  'step.no-grade': 'Normal',
  'step.anything-else': 'Vols afegir-hi res?',
  'step.done': 'No, això és tot',
  'step.extra': '{track} a més del resultat',
  'step.figure': '{what} per a {who}',
  'step.no-capture': '{place} no estava en joc',
  'step.takes': 'Tria quins llocs canvien de mans',
  'step.changes-hands': 'Quin lloc canvia de mans?',
  'step.no-places': 'Cap',
  'step.no-more-places': 'Cap més',
  'step.taker': 'Qui pren {place}?',
  'step.neutral': 'Ningú: queda neutral',
  'step.whose-figure': 'De qui és la xifra?',
  'step.which-figure': 'Quina xifra?',
  'step.new-figure': 'Quin és el nou valor?',
  'step.victor': 'Qui guanya la campanya?',
  'step.another-victor': 'Algú comparteix la victòria?',
  'ruling.set': 'Fixa una xifra',
  'ruling.winner': 'Proclama qui guanya i acaba la campanya',

  'rule.tracks.title': 'Què es compta',
  'rule.tracks':
    'Aquesta campanya compta {tracks}. Cada facció comença amb les xifres que li dona la preparació. A partir d’aquí les canvien les partides, els llocs i les decisions de l’organització.',
  'rule.games.title': 'Partides',
  'rule.games':
    'Una partida enfronta dues faccions o més, i compta tan bon punt se n’anota el resultat. Les partides compten per ordre de data, i després per ordre d’enviament. Una incompareixença és una victòria del rival. Una partida pot donar més del que diu la taula de sota; si ningú no va anotar qui guanyava, només dona aquest afegit. Una partida nul·la o ajornada no dona res.\n\nUna ronda s’acaba quan totes les partides previstes tenen resultat i ja no es manté oberta. Una ronda sense partides espera fins que es tanca.',
  'rule.capture.title': 'Prendre llocs',
  'rule.capture':
    '{capture, select, never {Guanyar una partida no pren el lloc on s’ha lluitat.} adjacent {Qui guanya una partida pren el lloc on s’ha lluitat, però només si controla un lloc connectat{sides, select, true { o el controla un aliat} other {}}.{board, select, hexes { Els hexàgons que es toquen estan connectats.} systems { Els planetes d’un mateix sistema estan connectats.} other {}} Si hi ha diversos guanyadors, el pren el primer de la llista que ho compleixi.} other {Qui guanya una partida pren el lloc on s’ha lluitat. Si hi ha diversos guanyadors, el pren el primer de la llista.}}{capture, select, never {} other { El lloc no canvia de mans si ja és d’un guanyador{sides, select, true { o d’un aliat que no jugava la partida} other {}}, ni si la partida s’anota sense captura.}}\n\nEn comptes d’això, l’acta d’una partida pot dir exactament quins llocs canvien de mans, guanyi qui guanyi.',
  'rule.income.title': 'Ingressos',
  'rule.income':
    'Acabades les partides d’una ronda, cada lloc paga les seves xifres a qui el controla en aquell moment, encara que l’hagi pres en aquella mateixa ronda.',
  'rule.held.title': 'Llocs que compten mentre es controlen',
  'rule.held':
    '{held, select, none {Ara mateix cap xifra no es compta així: el que un lloc ha pagat es conserva encara que es perdi el lloc.} other {Els llocs no paguen mai {held}. La xifra d’un lloc se suma al total de qui el controla mentre el conserva, i es perd amb el lloc.}}',
  'rule.victory.title': 'La classificació i la victòria',
  'rule.victory':
    'Si la campanya té una última ronda, guanya {sides, select, true {el bàndol} other {la facció}} que aleshores encapçala la classificació, i en cas d’empat la victòria es comparteix. L’organització també pot acabar la campanya proclamant qui guanya.{sides, select, true { Les xifres d’un bàndol són la suma de les de les seves faccions, més el que les decisions donin al bàndol mateix.} other {}} Una facció que ha marxat no té posició.{guests, select, none {} other { Tampoc no en tenen les faccions convidades, que no compten per a cap bàndol: {guests}.}}\n\nLa classificació s’ordena pel primer d’aquests criteris, i els altres desfan els empats:',
};
