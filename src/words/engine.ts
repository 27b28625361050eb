// What the engine says: its events, phases and questions.

const en = {
  'answer.yes': 'Yes',
  'answer.no': 'No',
  'ask.winner': 'Who won?',
  'ask.played': 'Was the game played?',
  'played.yes': 'Yes, at the table',
  'played.no': 'No, it was a forfeit',
  'played.unwon': 'Played, with no winner',
  'result.won': 'Won',
  'result.lost': 'A loss for all',
  'result.draw': 'A draw',
  'result.void': 'Nobody turned up',
  'result.postponed': 'Postponed',
  'result.played': 'Played',
  'question.battle': 'The game between {between}{place, select, none {} other { at {place}}}',
  'question.unlisted': 'Report a game',
  'why.ruling': 'By ruling: {why}',
  'why.secret-ruling': 'By a ruling',
  'stage.orders': 'Orders',
  'figure.points': 'Points',
  'phase.set-up': 'Before the first round',
  'phase.opening': 'As the round opened',
  'phase.rulings': 'The organiser’s word',
  'phase.victory': 'The end',
  'event.joined': '{who} joined the campaign.',
  'event.left': '{who} left the campaign.',
  'event.house-rule': 'A house rule came into force. {option}: {value}.',
  'event.owner':
    '{to, select, none {{from} lost hold of {there, select, true {it} other {{place}}}.} other {{to} {from, select, none {claimed {there, select, true {it} other {{place}}}} other {took {there, select, true {it} other {{place}}} from {from}}}.}}',
  'event.first-owner': '{to} {there, select, true {claimed it} other {began with {place}}}.',
  'event.posting': '{who}: {amount} {track} ({why}).',
  'event.battle.won':
    '{place, select, none {} other {{there, select, true {} other {At {place}, }}}}{winners} {losers, select, none {won} other {defeated {losers}}}{forfeit, select, true { by forfeit} other {}}{score, select, none {} other {, {score}}}.',
  'event.battle.draw':
    '{place, select, none {} other {{there, select, true {} other {At {place}, }}}}{between} fought to a draw{score, select, none {} other {, {score}}}.',
  'event.battle.lost':
    'The game between {between}{place, select, none {} other { at {place}}} was a loss for all{forfeit, select, true {, by forfeit} other {}}.',
  'event.battle.void': 'The game between {between}{place, select, none {} other { at {place}}} was never fought.',
  'event.battle.postponed': 'The game between {between}{place, select, none {} other { at {place}}} was postponed.',
  'event.battle.played': '{place, select, none {} other {At {place}, }}{between} took the field.',
  'event.battle.pending':
    'The game between {between}{place, select, none {} other { at {place}}} is still to be played.',
  'event.unworded': '{what}{facts, select, none {} other {: {facts}}}.',
  'event.passed': '{who} passed.',
  'event.rolled': '{question}: the dice gave {answer}.',
  'event.chose': '{question}: {answer}{byDefault, select, true {, by default} other {}}.',
  'event.ruling': 'The organiser ruled: “{why}”{stopped, select, true {} other {.}}',
  'event.waiver': 'For this round, a rule was waived for {who}: {rule}.',
  'event.finished':
    '{winners, select, none {The campaign ended with no victor.} other {The campaign ended in victory for {winners}.}}',
  'rule.joining.title': 'Joining and leaving',
  'rule.joining':
    'A faction may join in any round, and takes its starting places if they are neutral then.\n\nWhen a faction leaves, its places turn neutral and its pieces go. Its score and its history stay, but it cannot win by itself.',
  'rule.rulings.title': 'Rulings',
  'rule.rulings':
    'The organiser has the last word. A ruling may change a score, hand a place over or waive a rule for one round, and it always gives its reason.\n\nRulings apply as a round starts or, more often, after everything else in it and before victory is checked.',
  'rule.house-rules.title': 'House rules',
  'rule.house-rules':
    'The organiser may change an option between rounds. The change holds from that round on, and earlier rounds stand as they were played.',
};

const ca: typeof en = {
  'answer.yes': 'Sí',
  'answer.no': 'No',
  'ask.winner': 'Qui ha guanyat?',
  'ask.played': 'S’ha jugat la partida?',
  'played.yes': 'Sí, a la taula',
  'played.no': 'No, per incompareixença',
  'played.unwon': 'Jugada, sense guanyador',
  'result.won': 'Victòria',
  'result.draw': 'Empat',
  'result.void': 'No s’hi ha presentat ningú',
  'result.postponed': 'Ajornada',
  'result.played': 'Jugada',
  'result.lost': 'Derrota per a tothom',
  'question.battle': 'La partida entre {between}{place, select, none {} other { a {place}}}',
  'question.unlisted': 'Informa d’una partida',
  'why.ruling': 'Per decisió: {why}',
  'why.secret-ruling': 'Per decisió de l’organització',
  'stage.orders': 'Ordres',
  'figure.points': 'Punts',
  'phase.set-up': 'Abans de la primera ronda',
  'phase.opening': 'En començar la ronda',
  'phase.rulings': 'La paraula de l’organització',
  'phase.victory': 'El final',
  'event.joined': 'La campanya va rebre una nova facció: {who}.',
  'event.left': 'La campanya va perdre una facció: {who}.',
  'event.house-rule': 'Va entrar en vigor una regla de la casa. {option}: {value}.',
  'event.owner':
    '{to, select, none {El domini de {from} sobre {place} es va acabar.} other {{there, select, true {El seu domini} other {El domini de {place}}} va passar {from, select, none {} other {de {from} }}a {to}.}}',
  'event.first-owner': 'El domini inicial de {to} comprenia {place}.',
  'event.posting': '{who}: {amount} {track} ({why}).',
  'event.battle.won':
    '{place, select, none {La} other {A {place}, la}} victòria va ser per a {winners}{losers, select, none {} other { davant de {losers}}}{forfeit, select, true {, per incompareixença} other {}}{score, select, none {} other {, {score}}}.',
  'event.battle.draw':
    '{place, select, none {} other {A {place}, }}{between} van empatar{score, select, none {} other {, {score}}}.',
  'event.battle.lost':
    'La partida entre {between}{place, select, none {} other { a {place}}} va ser una derrota per a tothom{forfeit, select, true {, per incompareixença} other {}}.',
  'event.battle.void':
    'La partida entre {between}{place, select, none {} other { a {place}}} no es va arribar a jugar.',
  'event.battle.postponed': 'La partida entre {between}{place, select, none {} other { a {place}}} es va ajornar.',
  'event.battle.played': '{place, select, none {Hi} other {A {place} hi}} va haver partida per a {between}.',
  'event.battle.pending': 'La partida entre {between}{place, select, none {} other { a {place}}} encara s’ha de jugar.',
  'event.unworded': '{what}{facts, select, none {} other {: {facts}}}.',
  'event.passed': 'No hi va haver cap ordre de {who}.',
  'event.rolled': '{question}: els daus van donar {answer}.',
  'event.chose': '{question}: {answer}{byDefault, select, true {, per defecte} other {}}.',
  'event.ruling': 'L’organització va decidir: «{why}»{stopped, select, true {} other {.}}',
  'event.waiver': 'En aquesta ronda es va aixecar una regla per a {who}: {rule}.',
  'event.finished':
    '{winners, select, none {La campanya va acabar sense vencedor.} other {La campanya va acabar amb la victòria de {winners}.}}',
  'rule.joining.title': 'Entrades i sortides',
  'rule.joining':
    'Una facció pot entrar en qualsevol ronda, i pren els seus llocs inicials si aleshores són neutrals.\n\nQuan una facció plega, els seus llocs queden neutrals i les seves peces es retiren. En resten la puntuació i la història, però no pot guanyar tota sola.',
  'rule.rulings.title': 'Decisions de l’organització',
  'rule.rulings':
    'L’organització té l’última paraula. Una decisió pot canviar una puntuació, lliurar un lloc o aixecar una regla durant una ronda, i sempre en diu el motiu.\n\nLes decisions s’apliquen en començar la ronda o, més sovint, després de tota la resta i abans de comprovar la victòria.',
  'rule.house-rules.title': 'Regles de la casa',
  'rule.house-rules':
    'L’organització pot canviar una opció entre rondes. El canvi val a partir d’aquella ronda, i les anteriors queden tal com es van jugar.',
};

const es: typeof en = {
  'answer.yes': 'Sí',
  'answer.no': 'No',
  'ask.winner': '¿Quién ha ganado?',
  'ask.played': '¿Se ha jugado la partida?',
  'played.yes': 'Sí, en la mesa',
  'played.no': 'No, por incomparecencia',
  'played.unwon': 'Jugada, sin ganador',
  'result.won': 'Victoria',
  'result.draw': 'Empate',
  'result.void': 'No se ha presentado nadie',
  'result.postponed': 'Aplazada',
  'result.played': 'Jugada',
  'result.lost': 'Derrota para todos',
  'question.battle': 'La partida entre {between}{place, select, none {} other { en {place}}}',
  'question.unlisted': 'Informa de una partida',
  'why.ruling': 'Por decisión: {why}',
  'why.secret-ruling': 'Por decisión de la organización',
  'stage.orders': 'Órdenes',
  'figure.points': 'Puntos',
  'phase.set-up': 'Antes de la primera ronda',
  'phase.opening': 'Al empezar la ronda',
  'phase.rulings': 'La palabra de la organización',
  'phase.victory': 'El final',
  'event.joined': 'La campaña recibió una nueva facción: {who}.',
  'event.left': 'La campaña perdió una facción: {who}.',
  'event.house-rule': 'Entró en vigor una regla de la casa. {option}: {value}.',
  'event.owner':
    '{to, select, none {El dominio de {from} sobre {place} llegó a su fin.} other {{there, select, true {Su dominio} other {El dominio de {place}}} pasó {from, select, none {} other {de {from} }}a {to}.}}',
  'event.first-owner': 'El dominio inicial de {to} abarcaba {place}.',
  'event.posting': '{who}: {amount} {track} ({why}).',
  'event.battle.won':
    '{place, select, none {La} other {En {place}, la}} victoria fue para {winners}{losers, select, none {} other { frente a {losers}}}{forfeit, select, true {, por incomparecencia} other {}}{score, select, none {} other {, {score}}}.',
  'event.battle.draw':
    '{place, select, none {} other {En {place}, }}{between} empataron{score, select, none {} other {, {score}}}.',
  'event.battle.lost':
    'La partida entre {between}{place, select, none {} other { en {place}}} fue una derrota para todos{forfeit, select, true {, por incomparecencia} other {}}.',
  'event.battle.void': 'La partida entre {between}{place, select, none {} other { en {place}}} no llegó a jugarse.',
  'event.battle.postponed': 'La partida entre {between}{place, select, none {} other { en {place}}} se aplazó.',
  'event.battle.played': '{place, select, none {Hubo} other {En {place} hubo}} partida para {between}.',
  'event.battle.pending': 'La partida entre {between}{place, select, none {} other { en {place}}} está por jugar.',
  'event.unworded': '{what}{facts, select, none {} other {: {facts}}}.',
  'event.passed': 'No hubo ninguna orden de {who}.',
  'event.rolled': '{question}: los dados dieron {answer}.',
  'event.chose': '{question}: {answer}{byDefault, select, true {, por defecto} other {}}.',
  'event.ruling': 'La organización decidió: «{why}»{stopped, select, true {} other {.}}',
  'event.waiver': 'En esta ronda se levantó una regla para {who}: {rule}.',
  'event.finished':
    '{winners, select, none {La campaña terminó sin vencedor.} other {La campaña terminó con la victoria de {winners}.}}',
  'rule.joining.title': 'Altas y bajas',
  'rule.joining':
    'Una facción puede entrar en cualquier ronda, y toma sus lugares iniciales si entonces son neutrales.\n\nCuando una facción se marcha, sus lugares quedan neutrales y sus piezas se retiran. Conserva su puntuación y su historia, pero no puede ganar por sí sola.',
  'rule.rulings.title': 'Decisiones de la organización',
  'rule.rulings':
    'La organización tiene la última palabra. Una decisión puede cambiar una puntuación, entregar un lugar o levantar una regla durante una ronda, y siempre dice el motivo.\n\nLas decisiones se aplican al empezar la ronda o, más a menudo, después de todo lo demás y antes de comprobar la victoria.',
  'rule.house-rules.title': 'Reglas de la casa',
  'rule.house-rules':
    'La organización puede cambiar una opción entre rondas. El cambio vale desde esa ronda, y las anteriores quedan tal como se jugaron.',
};

export const engineWords = { en, ca, es };
