import type { missions as en } from '../en/missions.ts';

export const missions: typeof en = {
  'brief.major-battle':
    'El grueso de las fuerzas se encuentra en la ofensiva de {who} sobre {place}. Pide una partida grande, de Apocalypse o de Epic.',
  'brief.major-battle.forces':
    'Acordad los puntos de la fuerza más débil. Cada una de las demás tiene un 5% más por cada punto de fuerza efectiva por encima.',
  'brief.major-battle.deployment': 'Como acuerden los jugadores.',
  'brief.major-battle.length': 'Como acuerden los jugadores.',
  'brief.major-battle.victory':
    'Según el escenario que elijáis. Anotad qué porcentaje de unidades pierde cada facción.',
  'brief.major-battle.stakes':
    'Quien gana suma 2 de fuerza efectiva, y sufre 1D2 bajas menos si ha perdido menos del 25% de sus unidades. Cualquier otra facción que haya perdido más del 75% sufre 1 más.',
  'brief.kill-the-hq':
    'Un golpe contra los comandantes, durante la ofensiva de {who} sobre {place}. Tirad un dado para ver de quién es la misión; la fuerza efectiva más baja suma 1.',
  'brief.kill-the-hq.forces': 'Elegid los ejércitos como en Purge the Alien.',
  'brief.kill-the-hq.deployment':
    'Quien hace la misión despliega primero, y el rival puede intentar robar la iniciativa.',
  'brief.kill-the-hq.length': 'La duración habitual del escenario.',
  'brief.kill-the-hq.victory':
    'Quien hace la misión debe destruir todas las unidades de mando enemigas. Cualquier otra cosa es una derrota.',
  'brief.kill-the-hq.stakes':
    'Una victoria resta 1D3 de fuerza efectiva al objetivo. Si no, el objetivo queda avisado y gana 1D3.',
  'brief.cut-supply-lines':
    'Una incursión contra una ruta de suministro demasiado larga, durante la ofensiva de {who} sobre {place}.',
  'brief.cut-supply-lines.forces':
    'Elegid los ejércitos como en Crusade. Quien hace la misión no lleva fortificaciones.',
  'brief.cut-supply-lines.deployment':
    'Quien hace la misión despliega primero, y el rival puede intentar robar la iniciativa.',
  'brief.cut-supply-lines.length': 'La duración habitual del escenario.',
  'brief.cut-supply-lines.victory': 'Como en Crusade.',
  'brief.cut-supply-lines.stakes':
    'Una victoria resta 1 de fuerza efectiva al objetivo. Una derrota resta 1 a quien hace la misión.',
  'brief.spaceport-blockade': 'Un intento de {who} de cerrar el puerto espacial por el que llega la ayuda a {place}.',
  'brief.spaceport-blockade.forces':
    'Elegid los ejércitos como en The Scouring. El atacante no lleva fortificaciones; el defensor tiene una plataforma de aterrizaje gratis.',
  'brief.spaceport-blockade.deployment':
    'Quien hace la misión despliega primero, y el rival puede intentar robar la iniciativa.',
  'brief.spaceport-blockade.length': 'La duración habitual del escenario.',
  'brief.spaceport-blockade.victory': 'Como en The Scouring.',
  'brief.spaceport-blockade.stakes':
    'Con una victoria, los ejércitos del objetivo marchan como si no tuviera puerto espacial. Una derrota resta 1 de fuerza efectiva al atacante.',
  'brief.secure-retreat': 'Un intento de {who}, lejos de casa, de mantener abierta una salida de {place}.',
  'brief.secure-retreat.forces': 'Elegid los ejércitos como en Big Guns Never Tire.',
  'brief.secure-retreat.deployment': 'Como en ese escenario.',
  'brief.secure-retreat.length': 'La duración habitual del escenario.',
  'brief.secure-retreat.victory': 'Como en Big Guns Never Tire.',
  'brief.secure-retreat.stakes':
    'Una victoria ahorra 1D2 bajas al atacante, y deja volver a la flota a los supervivientes de un descenso fallido. Una derrota le resta 1 de fuerza efectiva.',
  'brief.custom': 'Una partida de vuestra invención, dentro de la ofensiva de {who} sobre {place}.',
  'brief.custom.forces': 'Cualquier juego y las fuerzas que acuerden los jugadores.',
  'brief.custom.deployment': 'Como acuerden los jugadores.',
  'brief.custom.length': 'Como acuerden los jugadores.',
  'brief.custom.victory': 'Decidid antes cómo se gana y cuánto vale cada resultado.',
  'brief.custom.stakes': 'La fuerza efectiva de cada facción cambia según el informe, incluso con un empate.',
  'brief.recon':
    'Una avanzadilla de {by} se acerca a {target}, un ejército de {against}. Sirve cualquier escenario; aquí tenéis uno.',
  'brief.recon.forces':
    'Los exploradores tienen la mitad de puntos que el rival, sin apoyo pesado ni fortificaciones, y hasta seis opciones de ataque rápido.',
  'brief.recon.deployment':
    'Desplegad como siempre, sin objetivos principales. Los exploradores tienen el primer turno.',
  'brief.recon.length': 'Tres turnos, con combate nocturno y reservas.',
  'brief.recon.victory': 'Los exploradores ganan si al final les queda en la mesa alguna unidad de ataque rápido.',
  'brief.recon.stakes':
    'Una victoria da a {by} un intento más sobre {target}; una derrota o un empate cuesta uno. Informad de qué personajes luchan: esta ronda no podrán ayudar a espías ni saboteadores.',
  'brief.espionage':
    'Agentes de {by} buscan los secretos de {against} en {target}. Es la ocasión para partidas raras, bajo techo o al aire libre; aquí tenéis una.',
  'brief.espionage.forces':
    'Los espías no llevan apoyo pesado ni fortificaciones, y pueden elegir hasta cuatro opciones de élite.',
  'brief.espionage.deployment':
    'El defensor despliega primero y pone donde quiera una ficha pequeña para los secretos. Los espías tienen el primer turno.',
  'brief.espionage.length': 'Duración variable, con combate nocturno y reservas.',
  'brief.espionage.victory':
    'Los espías ganan si se apoderan de la ficha, que se lleva como una reliquia. Solo puede cogerla infantería o personajes con despliegue rápido, infiltración o exploración. Quien la ponga fuera del alcance del rival pierde.',
  'brief.espionage.stakes': 'Una victoria da a {by} un intento más sobre {target}; una derrota o un empate cuesta uno.',
  'brief.sabotage':
    'Saboteadores de {by} van hacia una instalación de {against} en {target}: {part}. Sirve cualquier escenario; aquí tenéis uno.',
  'brief.sabotage.forces':
    'Los saboteadores no llevan fortificaciones, y pueden elegir hasta cuatro opciones de élite.',
  'brief.sabotage.deployment':
    'El defensor despliega primero y marca con una ficha pequeña un punto débil dentro de la instalación. Los saboteadores tienen el primer turno.',
  'brief.sabotage.length': 'Duración variable, con combate nocturno y reservas.',
  'brief.sabotage.victory':
    'Los saboteadores ganan si destruyen el punto débil, que tiene blindaje 13 por todos lados y 3 puntos de casco.',
  'brief.sabotage.stakes':
    'Una victoria la deja fuera de servicio hasta el final de la ronda. Una derrota no cuesta nada.',
};
