import type { en } from './en.ts';

export const ca: typeof en = {
  'rules.name': 'Avantguarda',
  'rules.credit':
    'Segons una minicampanya per a dos exèrcits de Klaus Herrmanns, titular dels drets de les regles originals.',

  'figure.points': 'Punts de campanya',
  'stage.armies': 'Llista d’exèrcit',
  'amount.points': '{amount, plural, one {# punt} other {# punts}} de campanya',
  'option.size': 'Mida de l’exèrcit',
  'option.decisive-margin': 'Avantatge per a una victòria decisiva',
  'option.count-unused-rearguard': 'La rereguarda sense fer servir compta',
  'waivable.pursuit': 'els límits de valor i velocitat d’una persecució',

  'symbol.vanguard': 'Avantguarda',
  'symbol.main': 'Cos principal',
  'symbol.rearguard': 'Rereguarda',
  'symbol.pursuers': 'Perseguidors',
  'enters.start': 'a taula des del principi',
  'enters.own-edge': 'de reforç per la seva vora',
  'enters.flank': 'de reforç per un flanc',
  'enters.enemy-edge': 'de reforç per la vora enemiga',
  'edge.own-edge': 'la vora del seu exèrcit',
  'edge.flank': 'un flanc',
  'edge.enemy-edge': 'darrere l’enemic',
  'enters.chase': 'a l’encalç de l’avantguarda vençuda',

  'battle.vanguards': 'Les avantguardes',
  'battle.stray': 'L’avantguarda extraviada',
  'battle.main': 'La batalla principal',
  'battle.retreat': 'La retirada',
  'phase.vanguards': 'Les avantguardes',
  'phase.chase': 'L’encalç',
  'phase.stray': 'El camí de tornada',
  'phase.main': 'La batalla principal',
  'phase.pursuit': 'Després de la batalla',
  'phase.retreat': 'La retirada',
  'phase.count': 'El recompte',

  part: '{unit}{single, select, true {} other { ×{models}}}',
  roll: '{die} (calia {number, plural, =1 {1} other {# o menys}})',
  item: '{item} ({unit})',
  wound: '{wounds, plural, one {# ferida} other {# ferides}} a {unit}',

  'event.mustered': '{who} van aplegar fins a {size} punts per exèrcit i van decidir l’ordre de marxa en secret.',
  'event.listed':
    'L’exèrcit {who} va posar {units} {section, select, main {al cos principal} vanguard {a l’avantguarda} other {a la rereguarda}}: {worth} punts.',
  'event.deployed':
    'L’exèrcit {who} va desplegar {force, select, vanguard {l’avantguarda} main {el cos principal} rearguard {la rereguarda} other {els perseguidors}}, per valor de {worth} punts: {units}.',
  'event.arrived':
    'L’exèrcit {who} va rebre el reforç de {unit} per {edge}{rolls, select, none {} other {, després de treure {rolls}}}.',
  'event.never-came': 'L’exèrcit {who} va cridar {unit} en va: va treure {rolls}.',
  'event.lost': 'L’exèrcit {who} va perdre {units}, per valor de {worth} punts.',
  'event.wounded': 'L’exèrcit {who} en va sortir amb {units}.',
  'event.used': 'L’exèrcit {who} va gastar {items}.',
  'chronicle.actor': 'L’exèrcit {who}',
  'event.too-weak':
    'A l’exèrcit {who} li quedaven {worth} punts contra els {needed} de {foe}: massa pocs per a l’encalç.',
  'event.let-go': 'L’exèrcit {who} va deixar marxar l’avantguarda vençuda de {foe}.',
  'event.chased':
    'L’exèrcit {who} va enviar a l’encalç {units}, per valor de {worth} punts. L’exèrcit {foe} va perdre tots els fugitius: {destroyed}.',
  'event.stray-roll':
    'El dau va treure un {die}: l’avantguarda de {who} {strays, select, true {es va perdre i va topar amb la rereguarda de {foe}} other {va evitar l’enemic de tornada}}.',
  'event.quiet-night': 'Cap avantguarda no es va extraviar, i no hi va haver segona batalla.',
  'event.scattered':
    '{force, select, vanguard {L’avantguarda} other {La rereguarda}} vençuda de {who} ja no va tornar a combatre.',
  'event.stalemate': 'Cap exèrcit no va cedir, i no hi va haver cap retirada per cobrir.',
  'event.routed': 'A l’exèrcit {who} no li quedava rereguarda per cobrir la retirada, que es va tornar desbandada.',
  'event.unpursued':
    'A l’exèrcit {foe} no li quedava ningú al camp per perseguir, i la rereguarda de {who} va cobrir la retirada sense lluitar.',
  'event.pursued':
    'L’exèrcit {who} va enviar en persecució {units}, per valor de {worth} punts, i la rereguarda de {foe} els va plantar cara.',
  'event.counted': 'L’exèrcit {who} va tornar a casa amb tropes per valor de {count} punts.',
  'event.finished': '',
  'event.verdict':
    '{verdict, select, draw {La campanya va acabar en empat a {most}.} decisive {Va ser una victòria decisiva per a {who}, per {most} a {least}.} other {Va ser una victòria ajustada per a {who}, per {most} a {least}.}}',

  'why.vanguards': 'Victòria a la batalla de les avantguardes',
  'why.stray': 'Victòria a la batalla de l’avantguarda extraviada',
  'why.main': 'Victòria a la batalla principal',
  'why.retreat': 'Victòria a la batalla de la retirada',
  'why.unfought': 'Retirada coberta sense lluitar',
  'why.rout': 'Desbandada de l’enemic',
  'why.count': 'El recompte més alt, {count} a {other}',
  'why.double': 'Un recompte de més del doble que l’enemic',

  'counted.chased': '{part}, de tornada de l’encalç',
  'counted.rallied': '{part}, de tornada de la batalla 2',
  'counted.held': '{part}, en possessió del camp',
  'counted.unused': '{part}, sense entrar en combat',
  'counted.withdrew': '{part}, fora de perill gràcies a la rereguarda',
  'counted.last-battle': '{part}, amb vida després de la retirada',
  'counted.recovered': 'Recuperats després de l’última batalla',

  'box.vanguards': 'Avantguardes',
  'box.chase': 'L’encalç',
  'box.stray': 'L’extraviada',
  'box.main': 'Batalla principal',
  'box.retreat': 'Retirada',
  'box.count': 'El recompte{first, select, none {} other {: {first}–{second}}}',
  'board.numbered': '{number}. {name}',
  'map.badge': 'Punts per a qui guanya',
  'board.ahead': 'Encara no s’hi ha arribat',
  'board.passed': 'No es va lliurar',
  'board.pending': 'Pendent de jugar',
  'board.fought': '{who, select, none {Empat} other {Victòria per a {who}}}',
  'board.unfought': 'Victòria per a {who} sense lluitar',
  'board.stakes': '{points, plural, one {# punt de campanya} other {# punts de campanya}} per a qui guanyi',
  'board.no-chase': 'Ningú no va sortir a l’encalç',
  'board.chase': 'L’exèrcit {who} va encalçar l’avantguarda vençuda',
  'board.count': '{who}: tropes per valor de {count}',
  'board.force': '{who}: {force}, {enters}',

  'column.unit': 'Unitat',
  'column.points': 'Punts',
  'column.models': 'Miniatures',
  'column.notes': 'Notes',
  'unit.title':
    '{unit}{fortification, select, true { (fortificació)} other {}}{commander, select, none {} other {, sota {commander}}}',
  'unit.wounds': '{wounds, plural, one {# ferida} other {# ferides}}',
  'unit.pursuers': '{pursuers} en persecució',
  'unit.left': '{models} de {strength}',
  'panel.secret':
    'Una unitat surt aquí quan ha estat a taula en una batalla acabada. L’exèrcit sencer es mostra al final de la campanya.',
  'panel.count': 'El recompte: {who}',

  'briefing.vanguards':
    'Les dues avantguardes es troben pel camí. Desplegueu i decidiu qui guanya amb les regles habituals del vostre joc. Qui guanya rep {points} punts de campanya i potser podrà encalçar qui perd.',
  'briefing.stray':
    'L’avantguarda victoriosa ha topat amb la rereguarda enemiga, que aquí no té fortificacions. Desplegueu i decidiu qui guanya amb les regles habituals del vostre joc. Qui guanya rep {points} punt de campanya, i la força que perd ja no combat més.',
  'briefing.main':
    'Els cossos principals comencen a taula, desplegats amb les regles habituals del vostre joc. Abans de la partida, digueu per quin flanc tornarà cada avantguarda. Qui guanya rep {points} punts de campanya. Només les tropes de rereguarda que no hagin entrat poden cobrir la retirada de qui perd.',
  'briefing.retreat':
    'La rereguarda planta cara, amb les seves fortificacions. Tria el terreny i la vora, dins del que és raonable; els perseguidors entren per la vora oposada al torn 1. Qui guanya rep {points} punts de campanya i, si és la rereguarda, el seu exèrcit vençut se salva per al recompte.',
  'briefing.record':
    'Apunteu les baixes, les ferides i els objectes d’un sol ús gastats: passen a les batalles següents.',
  'briefing.worn-off':
    'Les baixes i les ferides es mantenen, i un objecte gastat ja no hi és. Els encanteris i tots els altres efectes de batalles anteriors s’han esvaït.',
  'briefing.secret': 'Les unitats que encara no han combatut són secretes. Qui les juga en porta la llista a taula.',
  'briefing.arrival':
    'Cridar una unitat li dona el número d’arribada 1. Abans de cada torn, tireu 1D6 per cada unitat amb un número superior a 0: amb aquell número o menys entra, es vulgui o no. Si falla, pugeu o abaixeu el número en 1, o deixeu-lo igual. Per seguir les tirades al mòbil, premeu «{button}» abans del torn 1: el formulari guarda els números i després escriu el resultat.',

  'army.next':
    '{section, select, vanguard {Avantguarda} main {Cos principal} other {Rereguarda}}: {spent} punts fins ara, i n’hi caben {room} més. I ara?',
  'army.next.unit': 'Afegeix una unitat',
  'army.next.individual': 'Afegeix un individu, com ara un heroi',
  'army.next.fortification': 'Afegeix una fortificació',
  'army.next.item': 'Dona a {unit} un objecte d’un sol ús',
  'army.next.commander': 'Digues qui comanda {unit}',
  'army.next.done':
    '{section, select, vanguard {L’avantguarda està completa} main {El cos principal està complet} other {La rereguarda està completa}}',
  'army.name': 'Com es diu {sort, select, individual {l’individu} fortification {la fortificació} other {la unitat}}?',
  'army.other-name': 'Aquest nom és buit o ja és al teu exèrcit. Posa’n un altre.',
  'army.points': '{unit}: quants punts en total?',
  'army.models': '{unit}: quantes miniatures?',
  'army.speed': '{unit}: quin moviment normal té?',
  'army.item': '{unit}: com es diu l’objecte?',
  'army.commander': '{unit}: qui n’és al comandament?',

  'tracker.how': 'Reforços: la partida està a punt de començar o ja s’ha acabat?',
  'tracker.track': 'Segueix les tirades d’arribada, torn a torn',
  'tracker.list': 'Ja s’ha acabat: digues quines unitats van arribar',
  'tracker.turn':
    'Abans del torn {turn}.{arrived, select, none {} other { Han arribat: {arrived}.}}{coming, select, none { No hi ha ningú de camí.} other { De camí: {coming}.}}',
  'tracker.coming': '{unit} (número {number})',
  'tracker.call': 'Crida {unit} ({who})',
  'tracker.call-secret': 'Crida una unitat secreta ({who})',
  'tracker.next':
    '{dice, plural, =0 {Juga el torn {turn} sense tirades} one {Tira # dau per al torn {turn}} other {Tira # daus per al torn {turn}}}',
  'tracker.over': 'La partida s’ha acabat',
  'tracker.roll': 'Torn {turn}: {unit} arriba amb {number, plural, =1 {un 1} other {# o menys}}. Què ha sortit al dau?',
  'tracker.missed': 'Ni rastre de {unit}. Quin número té per al torn següent?',
  'tracker.number':
    '{change, plural, =1 {Puja’l a {number}} =0 {Deixa’l a {number}} other {{number, plural, =0 {Anul·la la crida} other {Abaixa’l a #}}}}',
  'tracker.who-came': 'Quins reforços van entrar?{arrived, select, none {} other { Fins ara: {arrived}.}}',
  'tracker.came': '{unit} ({who})',
  'tracker.came-secret': 'Una unitat secreta ({who})',
  'tracker.nobody-else': 'Cap més',

  'report.which': '{who}: quina unitat va tenir baixes o ferides, o va gastar un objecte?',
  'report.unit':
    '{unit}{destroyed, select, true { (destruïda)} other {{lost, plural, =0 {} one { (# baixa)} other { (# baixes)}}}}{wounds, plural, =0 {} one { (# ferida)} other { (# ferides)}}',
  'report.secret': 'Una unitat que no és a la llista',
  'report.secret-name': '{who}: com es diu la unitat? Escriu-ho com surt a la llista d’exèrcit.',
  'report.done': 'Res més per a aquest exèrcit',
  'report.what': '{unit}: què va passar?',
  'report.lost': 'Va tenir baixes',
  'report.destroyed': 'Va ser destruïda',
  'report.wounded': 'Va rebre ferides',
  'report.item': 'Va gastar {item}',
  'report.unnamed-item': 'Va gastar un objecte',
  'report.nothing': 'Res més',
  'report.how-many': '{unit}: quantes baixes va tenir en aquesta batalla?',
  'report.how-many-wounds': '{unit}: quantes ferides va rebre en aquesta batalla?',
  'report.item-name': '{unit}: com es diu l’objecte? Escriu-ho com surt a la llista d’exèrcit.',
  'report.recovery':
    'Alguna tirada de recuperació ha retornat tropes?{last, select, true {} other { Respon que no si hi ha una quarta batalla.}}',
  'report.recovered': '{who}: quants punts s’han recuperat?',

  'stray.title': 'Si l’avantguarda de {who} s’extravia, amb un 1 o un 2',
  'pursuit.title': 'La persecució de {who}',
  'pursuit.at-least':
    'Uns perseguidors de {quarry} punts o més destrueixen l’avantguarda vençuda, però ja no combaten més. Qui hi va?',
  'pursuit.at-most': 'Persegueixen els més ràpids, fins a {half} punts. Qui hi va?',
  'pursuit.free': 'Una decisió de l’organització treu els límits a aquesta persecució. Qui hi va?',
  'pursuit.fastest': '{units}: {worth} punts',
  'pursuit.choose': 'Tria unitat per unitat',
  'pursuit.none': 'Ningú: deixa’ls marxar',
  'pursuit.how-many':
    '{unit} (velocitat {speed}, en queden {models}): quantes miniatures hi van? Fins ara els perseguidors valen {worth}.',

  'rule.set-up.title': 'Els exèrcits',
  'rule.set-up': `Dos exèrcits lliuren fins a quatre batalles encadenades, en una campanya ideada per Klaus Herrmanns. Cadascun val {size} punts com a màxim. Els límits de llista del vostre joc s’apliquen a l’exèrcit sencer, no a les seves seccions.

Cada jugador divideix l’exèrcit en avantguarda, cos principal i rereguarda. L’avantguarda i la rereguarda poden valer {third} punts cadascuna com a màxim, fortificacions incloses†, i totes dues necessiten una unitat que no sigui un individu ni una fortificació. El cos principal no pot ser buit†.

Les fortificacions són de la rereguarda i només surten a la batalla 4. No són tropes: no arriben, no sobreviuen i no compten.

Diversos jugadors poden compartir un exèrcit, amb una secció cadascun, i les seccions poden ser aliats de llistes diferents.`,
  'rule.secrets.title': 'Secrets',
  'rule.secrets': `Només qui la juga coneix una unitat fins que una batalla s’acaba amb ella a taula. La que va ser cridada i no va arribar continua secreta, amb les seves tirades. En acabar la campanya es mostra tot.`,
  'rule.toll.title': 'D’una batalla a la següent',
  'rule.toll': `Les baixes no tornen i les ferides s’acumulen, però els encanteris i altres efectes passatgers s’esvaeixen. Un objecte d’un sol ús funciona en una sola batalla de la campanya, i no canvia d’unitat.

Les miniatures valen la seva part dels punts de la unitat, arrodonint a la baixa†; les ferides no hi canvien res. Una persecució pot dividir una unitat, i llavors cada part es valora per separat.

Una batalla empatada no té guanyador ni perdedor, i no dona punts†. Una partida on no es presenta ningú és un empat.`,
  'rule.vanguards.title': 'Batalla 1: les avantguardes',
  'rule.vanguards': `Les dues avantguardes combaten amb les regles habituals del vostre joc. Qui guanya rep 2 punts de campanya.`,
  'rule.chase': `Si totes dues avantguardes tenen supervivents, i els de qui ha guanyat valen almenys tant com els de qui ha perdut, pot encalçar-los amb una força d’aquest valor o més. L’avantguarda vençuda queda destruïda. Els perseguidors ja no combaten més, però se salven per al recompte.`,
  'rule.stray.title': 'Batalla 2: l’avantguarda extraviada',
  'rule.stray': `Si qui ha guanyat la batalla 1 té supervivents que no han sortit a l’encalç, tireu 1D6. Amb un 1 o un 2 es perden i combaten contra les tropes de la rereguarda enemiga; si no, no hi ha segona batalla.

Qui guanya rep 1 punt de campanya. La força que perd ja no combat més.`,
  'rule.main.title': 'Batalla 3: la batalla principal',
  'rule.main': `Els cossos principals comencen a taula. Qui guanya rep 4 punts de campanya.

Els supervivents de cada rereguarda poden entrar de reforç per la vora del seu exèrcit. Els de cada avantguarda que no han sortit a l’encalç poden entrar per un flanc, triat abans de la partida; també els de qui va perdre la batalla 1, s’hagi lliurat o no la batalla 2†. Una avantguarda que ha guanyat la batalla 2 entra, en canvi, per la vora enemiga. La força que l’ha perduda no pot venir.`,
  'rule.arrival.title': 'Cridar els reforços',
  'rule.arrival': `Els reforços venen unitat per unitat. Cadascuna té un número d’arribada, que és 0 fins que qui la juga la crida i el posa a 1.

Abans de cada torn s’ha de tirar 1D6 per cada unitat amb un número superior a 0. Amb aquell número o menys la unitat arriba, tant si encara fa falta com si no. Si falla, qui la juga pot pujar o abaixar el número en 1.`,
  'rule.pursuit.title': 'Després de la batalla principal',
  'rule.pursuit': `Després d’un empat no hi ha quarta batalla†. Tampoc no n’hi ha si qui ha perdut no té tropes de rereguarda que podien venir i no han vingut; n’hi ha prou amb un individu†. Això és una desbandada, i qui ha guanyat rep 1 punt de campanya més.

Altrament, qui ha guanyat ha de perseguir, amb una miniatura com a mínim i, com a màxim, la meitat del valor dels seus supervivents a taula†. Primer hi van els més ràpids: una miniatura només es pot quedar mentre n’hi va una de més lenta si, sumada als perseguidors almenys tan ràpids com ella, passaria de la meitat. Un supervivent únic hi va igualment†.

Si a qui ha guanyat no li queda ningú a taula, la rereguarda guanya la batalla 4 sense lluitar†, amb els seus 2 punts de campanya.`,
  'rule.retreat.title': 'Batalla 4: la retirada',
  'rule.retreat': `Les tropes de rereguarda que no han entrat a la batalla principal s’enfronten als perseguidors, amb les fortificacions del seu exèrcit. La rereguarda tria el terreny i la vora, dins del que és raonable. Els perseguidors entren per la vora oposada al torn 1. Qui guanya rep 2 punts de campanya.

El terreny ha d’afavorir el defensor. Si les seves defenses fossin inexpugnables, deixeu que els perseguidors triïn l’escenografia disponible o la vora del defensor.`,
  'rule.count': `Després de l’última batalla, cada exèrcit suma les tropes amb què torna a casa. Cada miniatura compta una sola vegada, tal com va quedar l’últim cop†.

Compten les que van sortir a l’encalç després de la batalla 1, i tots els supervivents de la batalla 4. Els supervivents de la força que va perdre la batalla 2 compten si el seu exèrcit ha guanyat la 3 o la 4.

Qui ha guanyat la batalla 3 compta els seus supervivents en aquella taula{unused, select, true {, i les tropes de rereguarda que no han estat en cap taula†} other {, però no les tropes de rereguarda que no han estat en cap taula†}}. Després d’un empat, tots dos exèrcits compten així†. Qui ha perdut la batalla 3 només hi compta els supervivents si ha guanyat la batalla 4.

Si el vostre joc té una tirada de recuperació, feu-la un sol cop, després de l’última batalla, per a les unitats que compten, tret de la força que va perdre la batalla 2, i sumeu-hi el que retorni. Tota la resta es perd, com ara una avantguarda que no ha arribat a la batalla principal.

El recompte més alt rep 1 punt de campanya, i 1 més si passa del doble de l’altre.`,
  'rule.victory.title': 'La victòria',
  'rule.victory': `Guanya l’exèrcit amb més punts de campanya: de manera decisiva amb un avantatge de {margin} o més†, i ajustada si no. Si empaten, comparteixen el resultat.`,
};
