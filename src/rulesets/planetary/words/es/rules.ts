import type { rules as en } from '../en/rules.ts';

export const rules: typeof en = {
  'rules.name': 'Ejércitos, flotas y espías',
  'rules.credit':
    'Estas reglas siguen el sistema de campaña de tomshut.de, que amplía Planetary Empires para Warhammer 40.000, contadas con nuestras palabras.',
  'rules.our-table':
    '‡ Si esta campaña no ha escrito una propia, esta tabla es nuestra y sustituye a una que falta en nuestra copia de las reglas. No se ha probado jugando.',
  'rules.forbidden': 'No se permite',
  'rules.otherwise': 'En otro caso, o si A es 0',
  'rules.share-from': '{share} desde {tiles, plural, one {# casilla} other {# casillas}}',
  'rules.losses-of': '{attacker} para quien ataca, {defender} para quien defiende',
  'rules.recruit': 'un punto de reserva',
  'rules.expand': 'un punto de flota',
  'rules.rough': 'Terreno abrupto‡',
  'rules.major-battle.when': 'Siempre',
  'rules.custom.when': 'Siempre',
  'rules.kill-the-hq.when': 'Siempre; también puede hacerla un defensor',
  'rules.cut-supply-lines.when':
    'El objetivo no tiene ningún manufactorum, puerto espacial ni ciudad colmena en servicio a 2 casillas o menos; también puede hacerla un defensor',
  'rules.spaceport-blockade.when':
    'Un ejército defensor viene de 2 casillas o más, ayudado por un puerto espacial a 4 o menos de un ejército o de un puerto en servicio del atacante',
  'rules.secure-retreat.when': 'El atacante no tiene nada junto a la casilla',
  'head.die': 'Dado',
  'head.scout': 'Exploración',
  'head.spy-army': 'Espiar un ejército',
  'head.spy-tile': 'Espiar una casilla',
  'head.sabotage': 'Sabotaje',
  'head.mission': 'Misión',
  'head.condition': 'Cuándo puede jugarse',
  'head.stakes': 'Qué está en juego',
  'head.tiles-held': 'Casillas',
  'head.share': 'Parte de la reserva',
  'head.lead': 'Atacante menos defensor',
  'head.when': 'La primera que se cumpla',
  'head.attacker-loses': 'El atacante pierde',
  'head.defender-loses': 'Cada defensor pierde',
  'head.purchase': 'Compra',
  'head.price': 'Apoyo',
  'head.neutral': 'Neutral',
  'head.held': 'De otra facción',
  'finding.nothing': 'Nada',
  'finding.mishap': 'Un accidente',
  'finding.blunder': 'Una pifia',
  'finding.five': 'Si tiene fuerza 5 o más',
  'finding.strength': 'La fuerza exacta',
  'finding.one': 'Uno de sus personajes',
  'finding.all': 'Todos sus personajes',
  'finding.reserve': 'La reserva',
  'finding.reserve-in-full': 'La reserva y sus personajes',
  'finding.disabled': 'Inutilizada',
  'rule.round.title': 'Una ronda',
  'rule.round':
    'Una ronda tiene tres etapas: preparación, ofensiva y consolidación. En cada una, cada facción escribe sus órdenes en secreto, y no pasa nada hasta que están todas.†\n\nEn la preparación y en la consolidación, las órdenes se ejecutan en la secuencia de más abajo, se escriban como se escriban. Cuando el turno importa, las facciones van en el orden de la lista, empezando una facción más allá cada ronda.† Los demás empates se deshacen por el orden del mapa para las casillas, y por el alfabeto para los nombres.\n\nA nuestra copia le faltan varias tablas: las marcadas con ‡ son nuestras y no se han probado jugando.',
  'rule.forces.title': 'Fuerzas e instalaciones',
  'rule.forces':
    'Una facción tiene sus tropas en la reserva, en ejércitos en el mapa o a bordo de sus flotas. Ejércitos y flotas tienen fuerza de 1 a 10. A 0 desaparecen, y sus personajes también,† salvo que se hayan retirado a propósito. Una flota no lleva más tropas que su fuerza.\n\nUna casilla tiene como mucho una instalación.† Una ciudad colmena contiene un manufactorum, una central de energía, un generador de escudo y un bastión de mando, y funciona mientras funcione alguno. Una facción sin casillas sigue jugando, pero solo puede lanzar lo que tiene a bordo. Un generador de escudo protege de voladores, despliegues rápidos y fuego orbital, y un bastión tiene armas; ambos solo cuentan en la mesa.\n\nSi los jugadores no acuerdan otras cifras, cada facción empieza con 10 en la reserva y 10 puntos de flota. Sus personajes con nombre empiezan en la reserva. Dos facciones no comparten ninguno, pero se admite un doble con otro nombre. Un personaje que va con un ejército solo lucha en las batallas de ese ejército.',
  'rule.mobilisation.title': 'Movilización',
  'rule.mobilisation':
    'Primero, una facción gasta reserva para formar ejércitos en sus casillas y reforzarlos, y les destina personajes de la reserva. Después, cada personaje desaparecido vuelve a la reserva con un 4 o más, y cada muerto con un 6.\n\nA continuación, una facción con puerto espacial puede bajar tropas y personajes de sus flotas a la reserva, y luego subir otros. Por último, puede hacer volver personajes y desmovilizar tropas a la reserva.',
  'rule.reconnaissance.title': 'Reconocimiento',
  'rule.reconnaissance':
    'Una facción puede explorar ejércitos enemigos una vez por cada puerto espacial, cada ciudad colmena y† cada 3 puntos enteros de flota. También puede jugar una misión de reconocimiento: una victoria añade un intento sobre ese ejército, y una derrota o un empate† quita el último intento permitido.\n\nTras un accidente, volved a tirar. Con un 1, la facción pierde un punto de la reserva o de su flota más fuerte, a su elección.\n\nUn mismo ejército puede explorarse varias veces, y una facción sin intentos puede jugar igualmente la misión.',
  'rule.espionage.title': 'Espionaje y sabotaje',
  'rule.espionage':
    'Espías y saboteadores comparten un intento por cada ciudad colmena y cada 3 puntos enteros de reserva. El objetivo es un ejército enemigo o una instalación de otra facción; una ciudad colmena se sabotea parte por parte. Una facción también puede jugar una misión. La de espionaje hace ganar o perder un intento, como la de reconocimiento. La de sabotaje inutiliza el objetivo si se gana, y no cuesta nada si se pierde.\n\nUn personaje encubierto de la reserva puede ir a un intento, si no ha luchado en una misión de reconocimiento. Suma {bonus}‡ al dado, pero un 1 siempre es un 1.\n\nTras una pifia, la víctima conoce la reserva del espía o la fuerza de un ejército, a su elección. Un personaje de ese intento muere con un 1 o un 2, y desaparece con un 3 o un 4.\n\nLo que queda inutilizado no hace nada hasta el final de la ronda,† pero aún cuenta para el almacén y la victoria.\n\nUn personaje es encubierto si puede infiltrarse, explorar o hacer un despliegue rápido, o tiene una regla parecida. Varios intentos pueden tener el mismo objetivo.',
  'rule.offence.title': 'Ofensivas',
  'rule.offence':
    'Un ejército sin marcador de batalla puede atacar cualquier casilla que no sea de su facción, y una flota puede lanzar sobre ella lo que lleva como ejército nuevo. En ambos casos debe llegar con algo de fuerza.†\n\nSe abre por turnos la primera orden de cada facción, luego la segunda, y así sucesivamente.† Una orden queda sin efecto si la casilla ya está en disputa o el ejército ya defiende. El atacante recibe dos marcadores. Los ejércitos de otras facciones que están en la casilla la defienden, los que están a 3 casillas o menos pueden unirse, y quien la tiene puede añadir una parte de su reserva.\n\nUn personaje de su reserva que no haya hecho ningún intento esta ronda puede luchar con un {needed} o más.‡',
  'rule.missions.title': 'Misiones',
  'rule.missions':
    'Si hay defensa, los jugadores acuerdan qué partidas juegan, como mucho una de cada clase, o lo dejan todo a los dados. Por defecto juegan lo que proponía la orden o, si no, una gran batalla.† Una misión que no cumple su condición se descarta.\n\nUn empate no cambia nada,† salvo lo que diga la tabla. Los personajes que caen en una partida se dan por muertos.†\n\nSirve cualquier juego, desde una escaramuza hasta Epic. Contra un desembarco, Warhammer 40.000 se juega con Planetstrike.',
  'rule.strength.title': 'Fuerza efectiva',
  'rule.strength':
    'Un ejército pierde 2 por cada casilla de marcha después de la primera, o 1 si su facción tiene un puerto espacial en servicio a 3 casillas o menos de la batalla. Un ejército lanzado desde la órbita pierde 2 en su lugar.\n\nEl resto va a la fuerza principal de cada facción,† que es su ejército más cercano y, después, el más fuerte: los resultados de las misiones; 1 si hay defensa y sus flotas superan el doble de todas las demás de la batalla; y, para quien tiene la casilla, su parte de la reserva, redondeada hacia abajo{limit, select, none {} other { y de {limit}‡ como máximo}}. Si no tiene allí ningún ejército, esa parte lucha sola. Ningún total baja de 0.',
  'rule.resolution.title': 'Conquistar una casilla',
  'rule.resolution':
    'Cuando están todas las partidas, las ofensivas se resuelven en el orden en que se abrieron, cada una con el mapa tal como esté.†\n\nEl atacante tira un dado contra cada fuerza defensora, y debe herirlas a todas para conquistar la casilla y entrar en ella. Una casilla sin defensa cae sin tirada. Un atacante a 0 fracasa, y un defensor a 0 queda herido sin dado.† Cada ejército defensor recibe un marcador de batalla.',
  'rule.losses.title': 'Bajas y retiradas',
  'rule.losses':
    'En una casilla sin defensa no hay bajas.† Si no, comparad A, la fuerza efectiva del atacante, con D, la suma de las de los defensores. Una fuerza pierde 1 más si su facción no tiene ni la casilla ni ninguna vecina. Lo que un ejército no puede absorber sale de la reserva, y un atacante que vence conserva al menos 1.\n\nUn ejército lanzado que fracasa se pierde, salvo que haya asegurado la retirada.† Los ejércitos vencidos de la casilla se repliegan a la más cercana de su facción, y se pierden si no tiene ninguna.',
  'rule.support.title': 'Apoyo, motines y mantenimiento',
  'rule.support':
    'En la consolidación, cada ejército pierde un marcador. Después, una facción gana apoyo: 2 por casilla, 2 por cada manufactorum en servicio emparejado con una central en servicio, 2 por cada punto de flota sin carga, y 1 por cada manufactorum, central o generador de escudo que desguace. Suma lo que había almacenado, hasta donde aún tenga espacio.\n\nUna ciudad colmena necesita 5, menos la fuerza del ejército propio más fuerte que haya en ella, y los recibe si ninguna orden dice otra cosa.† Si recibe menos, sumad un dado: con un total de 5 o menos se vuelve neutral, y su guarnición huye a una casilla vecina propia o se pierde.\n\nA continuación, la facción puede licenciar fuerzas, y paga 1 por cada punto de ejército y de flota. Lo que no puede pagar se pierde del ejército más fuerte y, después, de la flota más fuerte.†\n\nTras la construcción y los sobornos se almacena el resto, hasta 1 por instalación y 4 por ciudad colmena.',
  'rule.construction.title': 'Construcción',
  'rule.construction':
    'Lo que queda tras el mantenimiento puede comprar reclutas para la reserva, naves para una flota vieja o nueva, e instalaciones para las casillas vacías de la facción.',
  'rule.bribery.title': 'Sobornos',
  'rule.bribery':
    'Un soborno toma una casilla con instalación y sin ejército que toque una de la facción.‡ El precio se fija al empezar la etapa. Si desde entonces la casilla ha cambiado de manos, se ha desguazado o ya no cumple las condiciones, el soborno queda sin efecto y no se paga.',
  'rule.victory.title': 'Victoria',
  'rule.victory':
    'Tras la última ronda gana la facción con más casillas.† Un empate se deshace por instalaciones, contando una ciudad colmena como una, y si no se comparte.',
  'rule.fog.title': 'La niebla de guerra',
  'rule.fog':
    '{fog, select, true {Todos ven el mapa, dónde están los ejércitos y sus marcadores, la fuerza de las flotas, las ofensivas y sus partidas.†\n\nSolo cada facción conoce su reserva y su apoyo, la fuerza de sus ejércitos, qué llevan sus flotas, dónde están sus personajes y sus órdenes de preparación y consolidación. Una misión encubierta la conocen sus dos jugadores; las fuerzas, los dados y las bajas, los de la batalla. Los informes llevan fecha y nunca se actualizan.\n\nCuando la campaña termina, se revela todo.} other {Esta campaña se juega a la vista. Solo se ocultan las órdenes de una etapa que aún espera.}}',
  'rule.battlefield.title': 'Montar la mesa',
  'rule.battlefield':
    'Dividid la mesa en cuadros de 12 pulgadas. Cada uno tiene una pieza de escenografía con un 4 o más, elegida con un segundo dado según el terreno de la casilla; repetidlo si la pieza se ha agotado. Una instalación va en la zona de despliegue de quien la tiene, o en el centro si la casilla es neutral. Cada informe de misión puede dibujarla.\n\nLos suministros se cortan en la casilla vecina que lleva a los más cercanos del objetivo, y la retirada se asegura en la que lleva a casa.\n\nLas piezas iguales en cuadros vecinos pueden ser una sola pieza grande. Una instalación ocupa de un cuadro a un bloque de cuatro. Una misión de reconocimiento se juega en el terreno donde está el ejército.',
};
