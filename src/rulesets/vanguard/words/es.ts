import type { en } from './en.ts';

export const es: typeof en = {
  'rules.name': 'Vanguardia',
  'rules.credit':
    'Según una minicampaña para dos ejércitos de Klaus Herrmanns, titular de los derechos de las reglas originales.',

  'figure.points': 'Puntos de campaña',
  'stage.armies': 'Lista de ejército',
  'amount.points': '{amount, plural, one {# punto} other {# puntos}} de campaña',
  'option.size': 'Tamaño del ejército',
  'option.decisive-margin': 'Ventaja para una victoria decisiva',
  'option.count-unused-rearguard': 'La retaguardia sin usar cuenta',
  'waivable.pursuit': 'los límites de valor y velocidad de una persecución',

  'symbol.vanguard': 'Vanguardia',
  'symbol.main': 'Cuerpo principal',
  'symbol.rearguard': 'Retaguardia',
  'symbol.pursuers': 'Perseguidores',
  'enters.start': 'en la mesa desde el principio',
  'enters.own-edge': 'de refuerzo por su borde',
  'enters.flank': 'de refuerzo por un flanco',
  'enters.enemy-edge': 'de refuerzo por el borde enemigo',
  'edge.own-edge': 'el borde de su ejército',
  'edge.flank': 'un flanco',
  'edge.enemy-edge': 'detrás del enemigo',
  'enters.chase': 'a la caza de la vanguardia vencida',

  'battle.vanguards': 'Las vanguardias',
  'battle.stray': 'La vanguardia extraviada',
  'battle.main': 'La batalla principal',
  'battle.retreat': 'La retirada',
  'phase.vanguards': 'Las vanguardias',
  'phase.chase': 'La caza',
  'phase.stray': 'El camino de vuelta',
  'phase.main': 'La batalla principal',
  'phase.pursuit': 'Tras la batalla',
  'phase.retreat': 'La retirada',
  'phase.count': 'El recuento',

  part: '{unit}{single, select, true {} other { ×{models}}}',
  roll: '{die} (hacía falta {number, plural, =1 {1} other {# o menos}})',
  item: '{item} ({unit})',
  wound: '{wounds, plural, one {# herida} other {# heridas}} en {unit}',

  'event.mustered': '{who} reunieron hasta {size} puntos por ejército y decidieron el orden de marcha en secreto.',
  'event.listed':
    'El ejército de {who} puso {units} en {section, select, main {el cuerpo principal} vanguard {la vanguardia} other {la retaguardia}}: {worth} puntos.',
  'event.deployed':
    'El ejército de {who} desplegó {force, select, vanguard {la vanguardia} main {el cuerpo principal} rearguard {la retaguardia} other {a los perseguidores}}, por valor de {worth} puntos: {units}.',
  'event.arrived':
    'El ejército de {who} recibió el refuerzo de {unit} por {edge}{rolls, select, none {} other {, tras sacar {rolls}}}.',
  'event.never-came': 'El ejército de {who} llamó a {unit} en vano: sacó {rolls}.',
  'event.lost': 'El ejército de {who} perdió {units}, por valor de {worth} puntos.',
  'event.wounded': 'El ejército de {who} salió con {units}.',
  'event.used': 'El ejército de {who} gastó {items}.',
  'chronicle.actor': 'El ejército de {who}',
  'event.too-weak':
    'Al ejército de {who} le quedaban {worth} puntos frente a los {needed} de {foe}: muy pocos para dar caza.',
  'event.let-go': 'El ejército de {who} dejó marchar a la vanguardia vencida de {foe}.',
  'event.chased':
    'El ejército de {who} envió a la caza a {units}, por valor de {worth} puntos. El de {foe} perdió a todos los fugitivos: {destroyed}.',
  'event.stray-roll':
    'El dado sacó un {die}: la vanguardia de {who} {strays, select, true {se perdió y se topó con la retaguardia de {foe}} other {evitó al enemigo a la vuelta}}.',
  'event.quiet-night': 'Ninguna vanguardia se extravió, y no hubo segunda batalla.',
  'event.scattered':
    'La {force, select, vanguard {vanguardia} other {retaguardia}} vencida de {who} no volvió a combatir.',
  'event.stalemate': 'Ningún ejército cedió, y no hubo retirada que cubrir.',
  'event.routed': 'Al ejército de {who} no le quedaba retaguardia para cubrir la retirada, que acabó en desbandada.',
  'event.unpursued':
    'Al ejército de {foe} no le quedaba nadie en el campo para perseguir, y la retaguardia de {who} cubrió la retirada sin luchar.',
  'event.pursued':
    'El ejército de {who} envió en persecución a {units}, por valor de {worth} puntos, y la retaguardia de {foe} les plantó cara.',
  'event.counted': 'El ejército de {who} volvió a casa con tropas por valor de {count} puntos.',
  'event.finished': '',
  'event.verdict':
    '{verdict, select, draw {La campaña acabó en empate a {most}.} decisive {Fue una victoria decisiva para {who}, por {most} a {least}.} other {Fue una victoria ajustada para {who}, por {most} a {least}.}}',

  'why.vanguards': 'Victoria en la batalla de las vanguardias',
  'why.stray': 'Victoria en la batalla de la vanguardia extraviada',
  'why.main': 'Victoria en la batalla principal',
  'why.retreat': 'Victoria en la batalla de la retirada',
  'why.unfought': 'Retirada cubierta sin luchar',
  'why.rout': 'Desbandada del enemigo',
  'why.count': 'El recuento más alto, {count} a {other}',
  'why.double': 'Un recuento de más del doble que el enemigo',

  'counted.chased': '{part}, de vuelta de la caza',
  'counted.rallied': '{part}, de vuelta de la batalla 2',
  'counted.held': '{part}, en posesión del campo',
  'counted.unused': '{part}, sin entrar en combate',
  'counted.withdrew': '{part}, a salvo gracias a la retaguardia',
  'counted.last-battle': '{part}, con vida tras la retirada',
  'counted.recovered': 'Recuperados tras la última batalla',

  'box.vanguards': 'Vanguardias',
  'box.chase': 'La caza',
  'box.stray': 'La extraviada',
  'box.main': 'Batalla principal',
  'box.retreat': 'Retirada',
  'box.count': 'El recuento{first, select, none {} other {: {first}–{second}}}',
  'board.numbered': '{number}. {name}',
  'map.badge': 'Puntos para quien gana',
  'board.ahead': 'Aún no se ha llegado',
  'board.passed': 'No se libró',
  'board.pending': 'Pendiente de jugar',
  'board.fought': '{who, select, none {Empate} other {Victoria para {who}}}',
  'board.unfought': 'Victoria para {who} sin luchar',
  'board.stakes': '{points, plural, one {# punto de campaña} other {# puntos de campaña}} para quien gane',
  'board.no-chase': 'Nadie dio caza',
  'board.chase': 'El ejército de {who} dio caza a la vanguardia vencida',
  'board.count': '{who}: tropas por valor de {count}',
  'board.force': '{who}: {force}, {enters}',

  'column.unit': 'Unidad',
  'column.points': 'Puntos',
  'column.models': 'Miniaturas',
  'column.notes': 'Notas',
  'unit.title':
    '{unit}{fortification, select, true { (fortificación)} other {}}{commander, select, none {} other {, al mando de {commander}}}',
  'unit.wounds': '{wounds, plural, one {# herida} other {# heridas}}',
  'unit.pursuers': '{pursuers} en persecución',
  'unit.left': '{models} de {strength}',
  'panel.secret':
    'Una unidad aparece aquí cuando ha estado en la mesa en una batalla terminada. El ejército entero se muestra al final de la campaña.',
  'panel.count': 'El recuento: {who}',

  'briefing.vanguards':
    'Las dos vanguardias se encuentran en el camino. Desplegad y decidid quién gana con las reglas habituales de vuestro juego. Quien gana recibe {points} puntos de campaña y quizá pueda dar caza a quien pierde.',
  'briefing.stray':
    'La vanguardia victoriosa se ha topado con la retaguardia enemiga, que aquí no tiene fortificaciones. Desplegad y decidid quién gana con las reglas habituales de vuestro juego. Quien gana recibe {points} punto de campaña, y la fuerza que pierde no vuelve a combatir.',
  'briefing.main':
    'Los cuerpos principales empiezan en la mesa, desplegados con las reglas habituales de vuestro juego. Antes de la partida, decid por qué flanco volverá cada vanguardia. Quien gana recibe {points} puntos de campaña. Solo las tropas de retaguardia que no hayan entrado pueden cubrir la retirada de quien pierde.',
  'briefing.retreat':
    'La retaguardia planta cara, con sus fortificaciones. Elige el terreno y su borde, dentro de lo razonable; los perseguidores entran por el borde opuesto en el turno 1. Quien gana recibe {points} puntos de campaña y, si es la retaguardia, su ejército vencido se salva para el recuento.',
  'briefing.record':
    'Anotad las bajas, las heridas y los objetos de un solo uso gastados: pasan a las batallas siguientes.',
  'briefing.worn-off':
    'Las bajas y las heridas se mantienen, y un objeto gastado ya no está. Los hechizos y todos los demás efectos de batallas anteriores se han disipado.',
  'briefing.secret': 'Las unidades que aún no han combatido son secretas. Quien las juega lleva su lista a la mesa.',
  'briefing.arrival':
    'Llamar a una unidad le da el número de llegada 1. Antes de cada turno, tirad 1D6 por cada unidad con un número mayor que 0: con ese número o menos entra, se quiera o no. Si falla, subid o bajad el número en 1, o dejadlo igual. Para seguir las tiradas en el móvil, pulsad «{button}» antes del turno 1: el formulario guarda los números y luego escribe el resultado.',

  'army.next':
    '{section, select, vanguard {Vanguardia} main {Cuerpo principal} other {Retaguardia}}: {spent} puntos hasta ahora, y caben {room} más. ¿Y ahora?',
  'army.next.unit': 'Añadir una unidad',
  'army.next.individual': 'Añadir un individuo, como un héroe',
  'army.next.fortification': 'Añadir una fortificación',
  'army.next.item': 'Dar a {unit} un objeto de un solo uso',
  'army.next.commander': 'Decir quién manda {unit}',
  'army.next.done':
    '{section, select, vanguard {La vanguardia está completa} main {El cuerpo principal está completo} other {La retaguardia está completa}}',
  'army.name':
    '¿Cómo se llama {sort, select, individual {el individuo} fortification {la fortificación} other {la unidad}}?',
  'army.other-name': 'Ese nombre está vacío o ya está en tu ejército. Pon otro.',
  'army.points': '{unit}: ¿cuántos puntos en total?',
  'army.models': '{unit}: ¿cuántas miniaturas?',
  'army.speed': '{unit}: ¿cuál es su movimiento normal?',
  'army.item': '{unit}: ¿cómo se llama el objeto?',
  'army.commander': '{unit}: ¿quién está al mando?',

  'tracker.how': 'Refuerzos: ¿la partida va a empezar o ya ha terminado?',
  'tracker.track': 'Seguir las tiradas de llegada, turno a turno',
  'tracker.list': 'Ya ha terminado: decir qué unidades llegaron',
  'tracker.turn':
    'Antes del turno {turn}.{arrived, select, none {} other { Han llegado: {arrived}.}}{coming, select, none { No hay nadie en camino.} other { En camino: {coming}.}}',
  'tracker.coming': '{unit} (número {number})',
  'tracker.call': 'Llamar a {unit} ({who})',
  'tracker.call-secret': 'Llamar a una unidad secreta ({who})',
  'tracker.next':
    '{dice, plural, =0 {Jugar el turno {turn} sin tiradas} one {Tirar # dado para el turno {turn}} other {Tirar # dados para el turno {turn}}}',
  'tracker.over': 'La partida ha terminado',
  'tracker.roll':
    'Turno {turn}: {unit} llega con {number, plural, =1 {un 1} other {# o menos}}. ¿Qué ha salido en el dado?',
  'tracker.missed': 'Ni rastro de {unit}. ¿Qué número tiene para el turno siguiente?',
  'tracker.number':
    '{change, plural, =1 {Subirlo a {number}} =0 {Dejarlo en {number}} other {{number, plural, =0 {Anular la llamada} other {Bajarlo a #}}}}',
  'tracker.who-came': '¿Qué refuerzos entraron?{arrived, select, none {} other { Hasta ahora: {arrived}.}}',
  'tracker.came': '{unit} ({who})',
  'tracker.came-secret': 'Una unidad secreta ({who})',
  'tracker.nobody-else': 'Ninguno más',

  'report.which': '{who}: ¿qué unidad tuvo bajas o heridas, o gastó un objeto?',
  'report.unit':
    '{unit}{destroyed, select, true { (destruida)} other {{lost, plural, =0 {} one { (# baja)} other { (# bajas)}}}}{wounds, plural, =0 {} one { (# herida)} other { (# heridas)}}',
  'report.secret': 'Una unidad que no está en la lista',
  'report.secret-name': '{who}: ¿cómo se llama la unidad? Escríbelo como aparece en la lista de ejército.',
  'report.done': 'Nada más para este ejército',
  'report.what': '{unit}: ¿qué pasó?',
  'report.lost': 'Tuvo bajas',
  'report.destroyed': 'Fue destruida',
  'report.wounded': 'Recibió heridas',
  'report.item': 'Gastó {item}',
  'report.unnamed-item': 'Gastó un objeto',
  'report.nothing': 'Nada más',
  'report.how-many': '{unit}: ¿cuántas bajas tuvo en esta batalla?',
  'report.how-many-wounds': '{unit}: ¿cuántas heridas recibió en esta batalla?',
  'report.item-name': '{unit}: ¿cómo se llama el objeto? Escríbelo como aparece en la lista de ejército.',
  'report.recovery':
    '¿Alguna tirada de recuperación ha devuelto tropas?{last, select, true {} other { Responde que no si hay una cuarta batalla.}}',
  'report.recovered': '{who}: ¿cuántos puntos se han recuperado?',

  'stray.title': 'Si la vanguardia de {who} se extravía, con un 1 o un 2',
  'pursuit.title': 'La persecución de {who}',
  'pursuit.at-least':
    'Unos perseguidores de {quarry} puntos o más destruyen la vanguardia vencida, pero no vuelven a combatir. ¿Quién va?',
  'pursuit.at-most': 'Persiguen los más rápidos, hasta {half} puntos. ¿Quién va?',
  'pursuit.free': 'Una decisión de la organización quita los límites a esta persecución. ¿Quién va?',
  'pursuit.fastest': '{units}: {worth} puntos',
  'pursuit.choose': 'Elegir unidad por unidad',
  'pursuit.none': 'Nadie: dejarlos marchar',
  'pursuit.how-many':
    '{unit} (velocidad {speed}, quedan {models}): ¿cuántas miniaturas van? Hasta ahora los perseguidores valen {worth}.',

  'rule.set-up.title': 'Los ejércitos',
  'rule.set-up': `Dos ejércitos libran hasta cuatro batallas encadenadas, en una campaña ideada por Klaus Herrmanns. Cada uno vale {size} puntos como máximo. Los límites de lista de vuestro juego se aplican al ejército entero, no a sus secciones.

Cada jugador divide su ejército en vanguardia, cuerpo principal y retaguardia. La vanguardia y la retaguardia pueden valer {third} puntos cada una como máximo, fortificaciones incluidas†, y ambas necesitan una unidad que no sea un individuo ni una fortificación. El cuerpo principal no puede estar vacío†.

Las fortificaciones son de la retaguardia y solo aparecen en la batalla 4. No son tropas: no llegan, no sobreviven y no cuentan.

Varios jugadores pueden compartir un ejército, con una sección cada uno, y las secciones pueden ser aliados de listas distintas.`,
  'rule.secrets.title': 'Secretos',
  'rule.secrets': `Solo quien la juega conoce una unidad hasta que una batalla termina con ella en la mesa. La que fue llamada y no llegó sigue secreta, con sus tiradas. Al acabar la campaña se muestra todo.`,
  'rule.toll.title': 'De una batalla a la siguiente',
  'rule.toll': `Las bajas no vuelven y las heridas se acumulan, pero los hechizos y otros efectos pasajeros se disipan. Un objeto de un solo uso funciona en una sola batalla de la campaña, y no cambia de unidad.

Las miniaturas valen su parte de los puntos de la unidad, redondeando a la baja†; las heridas no cambian nada en eso. Una persecución puede dividir una unidad, y entonces cada parte se valora por separado.

Una batalla empatada no tiene ganador ni perdedor, y no da puntos†. Una partida a la que no se presenta nadie es un empate.`,
  'rule.vanguards.title': 'Batalla 1: las vanguardias',
  'rule.vanguards': `Las dos vanguardias combaten con las reglas habituales de vuestro juego. Quien gana recibe 2 puntos de campaña.`,
  'rule.chase': `Si ambas vanguardias tienen supervivientes, y los de quien ha ganado valen al menos tanto como los de quien ha perdido, puede darles caza con una fuerza de ese valor o más. La vanguardia vencida queda destruida. Los perseguidores no vuelven a combatir, pero se salvan para el recuento.`,
  'rule.stray.title': 'Batalla 2: la vanguardia extraviada',
  'rule.stray': `Si quien ha ganado la batalla 1 tiene supervivientes que no han salido a la caza, tirad 1D6. Con un 1 o un 2 se pierden y combaten contra las tropas de la retaguardia enemiga; si no, no hay segunda batalla.

Quien gana recibe 1 punto de campaña. La fuerza que pierde no vuelve a combatir.`,
  'rule.main.title': 'Batalla 3: la batalla principal',
  'rule.main': `Los cuerpos principales empiezan en la mesa. Quien gana recibe 4 puntos de campaña.

Los supervivientes de cada retaguardia pueden entrar de refuerzo por el borde de su ejército. Los de cada vanguardia que no han salido a la caza pueden entrar por un flanco, elegido antes de la partida; también los de quien perdió la batalla 1, se haya librado o no la batalla 2†. Una vanguardia que ha ganado la batalla 2 entra, en cambio, por el borde enemigo. La fuerza que la ha perdido no puede venir.`,
  'rule.arrival.title': 'Llamar a los refuerzos',
  'rule.arrival': `Los refuerzos vienen unidad por unidad. Cada una tiene un número de llegada, que es 0 hasta que quien la juega la llama y lo pone a 1.

Antes de cada turno hay que tirar 1D6 por cada unidad con un número mayor que 0. Con ese número o menos la unidad llega, haga falta todavía o no. Si falla, quien la juega puede subir o bajar el número en 1.`,
  'rule.pursuit.title': 'Tras la batalla principal',
  'rule.pursuit': `Tras un empate no hay cuarta batalla†. Tampoco la hay si quien ha perdido no tiene tropas de retaguardia que podían venir y no han venido; basta con un individuo†. Eso es una desbandada, y quien ha ganado recibe 1 punto de campaña más.

En otro caso, quien ha ganado debe perseguir, con una miniatura como mínimo y, como máximo, la mitad del valor de sus supervivientes en la mesa†. Primero van los más rápidos: una miniatura solo puede quedarse mientras va otra más lenta si, sumada a los perseguidores al menos tan rápidos como ella, pasaría de la mitad. Un superviviente único va de todos modos†.

Si a quien ha ganado no le queda nadie en la mesa, la retaguardia gana la batalla 4 sin luchar†, con sus 2 puntos de campaña.`,
  'rule.retreat.title': 'Batalla 4: la retirada',
  'rule.retreat': `Las tropas de retaguardia que no han entrado en la batalla principal se enfrentan a los perseguidores, con las fortificaciones de su ejército. La retaguardia elige el terreno y su borde, dentro de lo razonable. Los perseguidores entran por el borde opuesto en el turno 1. Quien gana recibe 2 puntos de campaña.

El terreno debe favorecer al defensor. Si sus defensas fueran inexpugnables, dejad que los perseguidores elijan la escenografía disponible o el borde del defensor.`,
  'rule.count': `Tras la última batalla, cada ejército suma las tropas con las que vuelve a casa. Cada miniatura cuenta una sola vez, tal como quedó la última vez†.

Cuentan las que salieron a la caza tras la batalla 1, y todos los supervivientes de la batalla 4. Los supervivientes de la fuerza que perdió la batalla 2 cuentan si su ejército ha ganado la 3 o la 4.

Quien ha ganado la batalla 3 cuenta sus supervivientes en esa mesa{unused, select, true {, y las tropas de retaguardia que no han estado en ninguna mesa†} other {, pero no las tropas de retaguardia que no han estado en ninguna mesa†}}. Tras un empate, ambos ejércitos cuentan así†. Quien ha perdido la batalla 3 solo cuenta sus supervivientes en ella si ha ganado la batalla 4.

Si vuestro juego tiene una tirada de recuperación, hacedla una sola vez, tras la última batalla, para las unidades que cuentan, salvo la fuerza que perdió la batalla 2, y sumad lo que devuelva. Todo lo demás se pierde, como una vanguardia que no ha llegado a la batalla principal.

El recuento más alto recibe 1 punto de campaña, y 1 más si pasa del doble del otro.`,
  'rule.victory.title': 'La victoria',
  'rule.victory': `Gana el ejército con más puntos de campaña: de forma decisiva con una ventaja de {margin} o más†, y ajustada si no. Si empatan, comparten el resultado.`,
};
