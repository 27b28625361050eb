import type { en } from './en.ts';

const WHERE = '{place, select, none {} other { en {place}}}';
const GRADE = '{grade, select, none {} other { ({grade})}}';

export const es: Record<keyof typeof en, string> = {
  'rules.name': 'Formato libre',
  'rules.credit':
    'Las reglas de formato libre se escribieron para campaign-chronicle. Las partidas siguen las reglas del club.',

  'phase.games': 'Las partidas',
  'phase.income': 'Ingresos',

  'event.defended': '{place} siguió en manos de {who}.',
  'event.left-to-ally': '{place} quedó en manos de {ally}, del bando ganador.',
  'event.out-of-reach': '{place} quedó fuera del alcance de {who}, sin ninguna posición al lado.',
  'event.declared': 'La organización otorgó la campaña a {winners}.',

  'why.start': 'Cifra inicial',
  'why.win': `Victoria contra {against}${WHERE}${GRADE}`,
  'why.draw': `Empate con {against}${WHERE}${GRADE}`,
  'why.loss': `Derrota ante {against}${WHERE}${GRADE}`,
  'why.extra': `Partida contra {against}${WHERE}`,
  'why.income': 'Ingresos de {places, plural, one {un lugar} other {# lugares}}',
  'why.held': 'Control de {place}',
  'why.no-longer-held': '{place} ya no cuenta',
  'why.set': 'Cifra fijada en {figure, number} por decisión: {why}',

  'figure.points': 'Puntos',
  'figure.places': 'Lugares',
  'figure.played': 'Partidas',
  'figure.wins': 'Victorias',
  'figure.draws': 'Empates',
  'figure.losses': 'Derrotas',
  'figure.scored': 'A favor',
  'figure.difference': 'Diferencia',
  'figure.rank': 'Puesto',
  'freeform.amount':
    '{track, select, none {{amount, plural, one {# punto} other {# puntos}}} other {{amount, number} {track}}}',
  'freeform.nothing': 'Nada',
  'freeform.grade': 'Grado',
  'freeform.ranked-by': '{figure}, {fewest, select, true {de menos a más} other {de más a menos}}',
  'ending.win': 'Victoria',
  'ending.draw': 'Empate',
  'ending.loss': 'Derrota',

  'option.win': 'Qué da una victoria',
  'option.draw': 'Qué da un empate',
  'option.loss': 'Qué da una derrota',
  'option.grades': 'Grados de resultado',
  'option.capture': 'Cuándo toma el lugar quien gana',
  'option.held': 'Qué aportan los lugares mientras se controlan',
  'option.ranking': 'Cómo se ordena la clasificación',

  'holding.type': 'Tipo',
  'holding.benefit': 'Ventaja',
  'holding.pays': 'Da {figures} por ronda',
  'holding.lends': 'Vale {figures} mientras se controla',

  'briefing.rewards': 'Qué da la partida',
  'briefing.benefits': 'Ventajas de los lugares controlados',
  'briefing.holder': 'En manos de',
  'briefing.place': 'Lugar',
  'stake.taken': 'Una victoria de {who} toma {place}.',
  'stake.defended': 'Una victoria de {who} conserva {place}.',
  'stake.left-to-ally': 'Una victoria de {who} deja {place} en manos aliadas.',
  'stake.out-of-reach': 'Una victoria de {who} no puede tomar {place}: hace falta una posición al lado.',

  'step.attacker': '¿Quién atacó?',
  'step.defender': '¿Contra quién?',
  'step.another-player': '¿Jugó alguien más?',
  'step.another-winner': '¿Alguien compartió la victoria?',
  'step.nobody-else': 'Nadie más',
  'step.place': '¿Dónde se luchó?',
  'step.nowhere': 'En ningún lugar del mapa',
  'step.grade': '¿Qué clase de resultado fue?',
  'step.no-grade': 'Normal',
  'step.anything-else': '¿Quieres añadir algo?',
  'step.done': 'No, eso es todo',
  'step.extra': '{track} además del resultado',
  'step.figure': '{what} para {who}',
  'step.no-capture': '{place} no estaba en juego',
  'step.takes': 'Elige qué lugares cambian de manos',
  'step.changes-hands': '¿Qué lugar cambia de manos?',
  'step.no-places': 'Ninguno',
  'step.no-more-places': 'Ninguno más',
  'step.taker': '¿Quién toma {place}?',
  'step.neutral': 'Nadie: queda neutral',
  'step.whose-figure': '¿De quién es la cifra?',
  'step.which-figure': '¿Qué cifra?',
  'step.new-figure': '¿Cuál es el nuevo valor?',
  'step.victor': '¿Quién gana la campaña?',
  'step.another-victor': '¿Alguien comparte la victoria?',
  'ruling.set': 'Fijar una cifra',
  'ruling.winner': 'Proclamar quién gana y terminar la campaña',

  'rule.tracks.title': 'Qué se cuenta',
  'rule.tracks':
    'Esta campaña cuenta {tracks}. Cada facción empieza con las cifras que le da la preparación. A partir de ahí las cambian las partidas, los lugares y las decisiones de la organización.',
  'rule.games.title': 'Partidas',
  'rule.games':
    'Una partida enfrenta a dos o más facciones, y cuenta en cuanto se anota su resultado. Las partidas cuentan por orden de fecha, y después por orden de envío. Una incomparecencia es una victoria del rival. Una partida puede dar más de lo que dice la tabla de abajo; si nadie anotó quién ganó, solo da ese añadido. Una partida nula o aplazada no da nada.\n\nUna ronda termina cuando todas las partidas previstas tienen resultado y ya no se mantiene abierta. Una ronda sin partidas espera hasta que se cierra.',
  'rule.capture.title': 'Tomar lugares',
  'rule.capture':
    '{capture, select, never {Ganar una partida no toma el lugar donde se ha luchado.} adjacent {Quien gana una partida toma el lugar donde se ha luchado, pero solo si controla un lugar conectado{sides, select, true { o lo controla un aliado} other {}}.{board, select, hexes { Los hexágonos que se tocan están conectados.} systems { Los planetas de un mismo sistema están conectados.} other {}} Si hay varios ganadores, lo toma el primero de la lista que lo cumpla.} other {Quien gana una partida toma el lugar donde se ha luchado. Si hay varios ganadores, lo toma el primero de la lista.}}{capture, select, never {} other { El lugar no cambia de manos si ya es de un ganador{sides, select, true { o de un aliado que no jugaba la partida} other {}}, ni si la partida se anota sin captura.}}\n\nEn lugar de eso, el acta de una partida puede decir exactamente qué lugares cambian de manos, gane quien gane.',
  'rule.income.title': 'Ingresos',
  'rule.income':
    'Terminadas las partidas de una ronda, cada lugar paga sus cifras a quien lo controla en ese momento, aunque lo haya tomado en esa misma ronda.',
  'rule.held.title': 'Lugares que cuentan mientras se controlan',
  'rule.held':
    '{held, select, none {Ahora mismo ninguna cifra se cuenta así: lo que un lugar ha pagado se conserva aunque se pierda el lugar.} other {Los lugares nunca pagan {held}. La cifra de un lugar se suma al total de quien lo controla mientras lo conserva, y se pierde con el lugar.}}',
  'rule.victory.title': 'La clasificación y la victoria',
  'rule.victory':
    'Si la campaña tiene una última ronda, gana {sides, select, true {el bando} other {la facción}} que entonces encabeza la clasificación, y en caso de empate la victoria se comparte. La organización también puede terminar la campaña proclamando quién gana.{sides, select, true { Las cifras de un bando son la suma de las de sus facciones, más lo que las decisiones den al propio bando.} other {}} Una facción que se ha marchado no tiene puesto.{guests, select, none {} other { Tampoco lo tienen las facciones invitadas, que no cuentan para ningún bando: {guests}.}}\n\nLa clasificación se ordena por el primero de estos criterios, y los demás deshacen los empates:',
};
