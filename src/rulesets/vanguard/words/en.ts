export const en = {
  'rules.name': 'Vanguard',
  'rules.credit':
    'After a mini campaign for two armies by Klaus Herrmanns, who holds the copyright in the original rules.',

  'figure.points': 'Campaign points',
  'stage.armies': 'Army list',
  'amount.points': '{amount, plural, one {# campaign point} other {# campaign points}}',
  'option.size': 'Army size',
  'option.decisive-margin': 'Lead for a decisive victory',
  'option.count-unused-rearguard': 'An unused rearguard counts',
  'waivable.pursuit': 'the limits of worth and speed on a pursuit',

  'symbol.vanguard': 'Vanguard',
  'symbol.main': 'Main body',
  'symbol.rearguard': 'Rearguard',
  'symbol.pursuers': 'Pursuers',
  'enters.start': 'there from the start',
  'enters.own-edge': 'reinforcing from its own edge',
  'enters.flank': 'reinforcing from a flank',
  'enters.enemy-edge': 'reinforcing from the enemy’s edge',
  'edge.own-edge': 'the army’s own edge',
  'edge.flank': 'a flank',
  'edge.enemy-edge': 'behind the enemy',
  'enters.chase': 'running down the beaten vanguard',

  'battle.vanguards': 'The vanguards',
  'battle.stray': 'The stray vanguard',
  'battle.main': 'The main battle',
  'battle.retreat': 'The retreat',
  'phase.vanguards': 'The vanguards',
  'phase.chase': 'The chase',
  'phase.stray': 'The way back',
  'phase.main': 'The main battle',
  'phase.pursuit': 'After the battle',
  'phase.retreat': 'The retreat',
  'phase.count': 'The count',

  part: '{unit}{single, select, true {} other { ×{models}}}',
  roll: '{die} (needing {number, plural, =1 {1} other {# or less}})',
  item: '{item} ({unit})',
  wound: '{wounds, plural, one {# wound} other {# wounds}} on {unit}',

  'event.mustered': '{who} mustered up to {size} points each, and drew up their orders of march in secret.',
  'event.listed':
    '{who} put {units} in the {section, select, main {main body} vanguard {vanguard} other {rearguard}}: {worth} points.',
  'event.deployed':
    '{who} fielded {force, select, vanguard {the vanguard} main {the main body} rearguard {the rearguard} other {the pursuers}}, worth {worth} points: {units}.',
  'event.arrived': '{who} brought on {unit} from {edge}{rolls, select, none {} other {, rolling {rolls}}}.',
  'event.never-came': '{who} sent for {unit} in vain, rolling {rolls}.',
  'event.lost': '{who} lost {units}, worth {worth} points.',
  'event.wounded': '{who} came away with {units}.',
  'event.used': '{who} used up {items}.',
  'chronicle.actor': '{who}',
  'event.too-weak': '{who} had {worth} points left against the {needed} of {foe}: too few to give chase.',
  'event.let-go': '{who} let the beaten vanguard of {foe} go.',
  'event.chased': '{who} sent {units}, worth {worth} points, in pursuit. {foe} lost all that had fled: {destroyed}.',
  'event.stray-roll':
    'The die showed {die}: the vanguard of {who} {strays, select, true {lost its way and ran into the rearguard of {foe}} other {kept clear of the enemy on its way back}}.',
  'event.quiet-night': 'No vanguard strayed, so there was no second battle.',
  'event.scattered':
    'The beaten {force, select, vanguard {vanguard} other {rearguard}} of {who} took no further part in the fighting.',
  'event.stalemate': 'Neither army gave way, so there was no retreat to cover.',
  'event.routed': '{who} had no rearguard left to cover the retreat, which became a rout.',
  'event.unpursued':
    '{foe} had nobody left on the field to pursue, so the rearguard of {who} covered the retreat without a fight.',
  'event.pursued':
    '{who} sent {units}, worth {worth} points, in pursuit, and the rearguard of {foe} turned to meet them.',
  'event.counted': '{who} brought home troops worth {count} points.',
  // The verdict has said it already.
  'event.finished': '',
  'event.verdict':
    '{verdict, select, draw {The campaign ended level, at {most} each.} decisive {It was a decisive victory for {who}, by {most} to {least}.} other {It was a close victory for {who}, by {most} to {least}.}}',

  'why.vanguards': 'Winning the battle of the vanguards',
  'why.stray': 'Winning the battle of the stray vanguard',
  'why.main': 'Winning the main battle',
  'why.retreat': 'Winning the battle of the retreat',
  'why.unfought': 'Covering the retreat without a fight',
  'why.rout': 'Routing the enemy',
  'why.count': 'The higher count, {count} to {other}',
  'why.double': 'A count over twice the enemy’s',

  'counted.chased': '{part}, back from the chase',
  'counted.rallied': '{part}, rallied after battle 2',
  'counted.held': '{part}, holding the field',
  'counted.unused': '{part}, never committed',
  'counted.withdrew': '{part}, saved by the rearguard',
  'counted.last-battle': '{part}, alive after the retreat',
  'counted.recovered': 'Recovered after the last battle',

  'box.vanguards': 'Vanguards',
  'box.chase': 'The chase',
  'box.stray': 'Stray vanguard',
  'box.main': 'Main battle',
  'box.retreat': 'Retreat',
  'box.count': 'The count{first, select, none {} other {: {first}–{second}}}',
  'board.numbered': '{number}. {name}',
  'map.badge': 'Points for the winner',
  'board.ahead': 'Not reached yet',
  'board.passed': 'Not fought',
  'board.pending': 'To be played',
  'board.fought': '{who, select, none {Drawn} other {Won by {who}}}',
  'board.unfought': 'Won by {who} without a fight',
  'board.stakes': '{points, plural, one {# campaign point} other {# campaign points}} for the winner',
  'board.no-chase': 'Nobody gave chase',
  'board.chase': '{who} ran down the beaten vanguard',
  'board.count': '{who}: troops worth {count}',
  'board.force': '{who}: {force}, {enters}',

  'column.unit': 'Unit',
  'column.points': 'Points',
  'column.models': 'Models',
  'column.notes': 'Notes',
  'unit.title':
    '{unit}{fortification, select, true { (fortification)} other {}}{commander, select, none {} other {, under {commander}}}',
  'unit.wounds': '{wounds, plural, one {# wound} other {# wounds}}',
  'unit.pursuers': '{pursuers} sent in pursuit',
  'unit.left': '{models} of {strength}',
  'panel.secret':
    'A unit is listed here once it has been on the table in a finished battle. The whole army is shown when the campaign ends.',
  'panel.count': 'The count: {who}',

  'briefing.vanguards':
    'The two vanguards meet on the road. Set up and find the winner by your game’s usual rules. The winner gets {points} campaign points and may be able to chase the loser down.',
  'briefing.stray':
    'The victorious vanguard has run into the enemy’s rearguard, which has no fortifications here. Set up and find the winner by your game’s usual rules. The winner gets {points} campaign point, and the losing force fights no more.',
  'briefing.main':
    'The main bodies start on the table, set up by your game’s usual rules. Before the game, name the flank from which each returning vanguard will come. The winner gets {points} campaign points. Only rearguard troops that never came on can cover the loser’s retreat.',
  'briefing.retreat':
    'The rearguard makes its stand, with its fortifications. It chooses the ground and its edge, within reason; the pursuers come on from the opposite edge in turn 1. The winner gets {points} campaign points, and if that is the rearguard, its beaten army is saved for the count.',
  'briefing.record':
    'Note the models lost, the wounds taken and the one-use items used: they carry over to later battles.',
  'briefing.worn-off':
    'Losses and wounds carry over, and an item that has been used is gone. Spells and all other effects of earlier battles have worn off.',
  'briefing.secret': 'Any of its units that have yet to fight are secret. Its player brings their list to the table.',
  'briefing.arrival':
    'Calling a unit gives it arrival number 1. Before each turn, roll a D6 for every unit whose number is above 0: on that number or less it comes on, wanted or not. After a miss, move the number up or down by 1, or leave it. To track the rolls on a phone, press “{button}” before turn 1: the form keeps the numbers, and then writes the battle’s entry.',

  'army.next':
    '{section, select, vanguard {Vanguard} main {Main body} other {Rearguard}}: {spent} points so far, with room for {room} more. What next?',
  'army.next.unit': 'Add a unit',
  'army.next.individual': 'Add an individual, such as a hero',
  'army.next.fortification': 'Add a fortification',
  'army.next.item': 'Give {unit} a one-use item',
  'army.next.commander': 'Name the commander of {unit}',
  'army.next.done': 'The {section, select, vanguard {vanguard} main {main body} other {rearguard}} is complete',
  'army.name': 'What is the {sort, select, individual {individual} fortification {fortification} other {unit}} called?',
  'army.other-name': 'That name is blank, or your army already has it. Give another.',
  'army.points': '{unit}: how many points in all?',
  'army.models': '{unit}: how many models?',
  'army.speed': '{unit}: what is its normal move?',
  'army.item': '{unit}: what is the item called?',
  'army.commander': '{unit}: who commands it?',

  'tracker.how': 'Reinforcements: is the game about to start, or over?',
  'tracker.track': 'Track the arrival rolls, turn by turn',
  'tracker.list': 'It is over: list the units that came',
  'tracker.turn':
    'Before turn {turn}.{arrived, select, none {} other { Arrived: {arrived}.}}{coming, select, none { Nobody is on the way.} other { On the way: {coming}.}}',
  'tracker.coming': '{unit} (number {number})',
  'tracker.call': 'Call {unit} ({who})',
  'tracker.call-secret': 'Call a secret unit ({who})',
  'tracker.next':
    '{dice, plural, =0 {Play turn {turn} with no rolls} one {Roll # die for turn {turn}} other {Roll # dice for turn {turn}}}',
  'tracker.over': 'The game is over',
  'tracker.roll':
    'Turn {turn}: {unit} will arrive on {number, plural, =1 {a 1} other {# or less}}. What does the die show?',
  'tracker.missed': 'No sign of {unit}. What is its number for the next turn?',
  'tracker.number':
    '{change, plural, =1 {Raise it to {number}} =0 {Keep it at {number}} other {{number, plural, =0 {Call it off} other {Lower it to #}}}}',
  'tracker.who-came': 'Which reinforcements came on?{arrived, select, none {} other { So far: {arrived}.}}',
  'tracker.came': '{unit} ({who})',
  'tracker.came-secret': 'A secret unit ({who})',
  'tracker.nobody-else': 'No others',

  'report.which': '{who}: which unit lost models, took wounds or used an item?',
  'report.unit':
    '{unit}{destroyed, select, true { (destroyed)} other {{lost, plural, =0 {} other { (# lost)}}}}{wounds, plural, =0 {} one { (# wound)} other { (# wounds)}}',
  'report.secret': 'A unit that is not listed',
  'report.secret-name': '{who}: what is the unit called? Type it as it stands in the army list.',
  'report.done': 'No more for this army',
  'report.what': '{unit}: what happened?',
  'report.lost': 'Lost some models',
  'report.destroyed': 'Destroyed',
  'report.wounded': 'Took wounds',
  'report.item': 'Used {item}',
  'report.unnamed-item': 'Used an item',
  'report.nothing': 'Nothing more',
  'report.how-many': '{unit}: how many models were lost in this battle?',
  'report.how-many-wounds': '{unit}: how many wounds were taken in this battle?',
  'report.item-name': '{unit}: what is the item called? Type it as it stands in the army list.',
  'report.recovery':
    '{last, select, true {Did a recovery roll bring any troops back?} other {Did a recovery roll bring any troops back? Answer no if a fourth battle follows.}}',
  'report.recovered': '{who}: how many points were recovered?',

  'stray.title': 'Whether the vanguard of {who} strays, on a 1 or 2',
  'pursuit.title': 'The pursuit by {who}',
  'pursuit.at-least':
    'Pursuers worth at least {quarry} points destroy the beaten vanguard, but fight no more. Who goes?',
  'pursuit.at-most': 'The fastest pursue, up to {half} points. Who goes?',
  'pursuit.free': 'A ruling frees this pursuit from its limits. Who goes?',
  'pursuit.fastest': '{units}: {worth} points',
  'pursuit.choose': 'Choose unit by unit',
  'pursuit.none': 'Nobody: let them go',
  'pursuit.how-many': '{unit} (speed {speed}, {models} left): how many go? So far the pursuers are worth {worth}.',

  'rule.set-up.title': 'The armies',
  'rule.set-up': `Two armies fight up to four linked battles, in a campaign devised by Klaus Herrmanns. Each is worth {size} points at most. Your game’s list limits apply to the army as a whole, not to its sections.

Each player divides their army into a vanguard, a main body and a rearguard. Vanguard and rearguard may each be worth {third} points at most, fortifications included†, and each needs a unit that is neither an individual nor a fortification. The main body may not be empty†.

Fortifications belong to the rearguard and appear only in battle 4. They are not troops: they never arrive, survive or count.

Several players may share an army, a section each, and its sections may be allies from different lists.`,
  'rule.secrets.title': 'Secrets',
  'rule.secrets': `Only its own player knows of a unit until a battle ends with it on the table. One that was called and never came stays secret, with its rolls. When the campaign ends, everything is shown.`,
  'rule.toll.title': 'From one battle to the next',
  'rule.toll': `Lost models stay lost and wounds add up, but spells and other passing effects wear off. A one-use item works in one battle of the campaign, and stays with the unit that was given it.

Models are worth their share of their unit’s points, rounded down†; wounds change nothing in that. A pursuit may split a unit, and each part is then valued by itself.

A drawn battle has neither winner nor loser, and gives no points†. A game that nobody turned up for is a draw.`,
  'rule.vanguards.title': 'Battle 1: the vanguards',
  'rule.vanguards': `The two vanguards fight by your game’s usual rules. The winner gets 2 campaign points.`,
  'rule.chase': `If both vanguards have survivors, and the winner’s are worth at least as much as the loser’s, the winner may give chase with a force of at least that worth. The beaten vanguard is destroyed. The pursuers fight no more, but they are safe for the count.`,
  'rule.stray.title': 'Battle 2: the stray vanguard',
  'rule.stray': `If the winner of battle 1 has survivors that did not give chase, roll a D6. On a 1 or 2 they lose their way and fight the troops of the enemy’s rearguard; otherwise there is no second battle.

The winner gets 1 campaign point. The losing force fights no more.`,
  'rule.main.title': 'Battle 3: the main battle',
  'rule.main': `The main bodies start on the table. The winner gets 4 campaign points.

Each rearguard’s survivors may reinforce from their army’s own edge. Each vanguard’s survivors that did not give chase may reinforce from a flank, named before the game; that includes the loser of battle 1, whether or not battle 2 was fought†. A vanguard that won battle 2 comes from the enemy’s edge instead. The force that lost battle 2 cannot come at all.`,
  'rule.arrival.title': 'Calling reinforcements',
  'rule.arrival': `Reinforcements come unit by unit. Each has an arrival number, which is 0 until its player calls it and so makes it 1.

Before each turn, a D6 must be rolled for every unit whose number is above 0. On that number or less the unit arrives, whether or not it is still wanted. After a miss, its player may move the number up or down by 1.`,
  'rule.pursuit.title': 'After the main battle',
  'rule.pursuit': `After a draw there is no fourth battle†. Nor is there one if the loser has no rearguard troops that could have come and did not; a single individual is enough†. That is a rout, and the winner gets 1 more campaign point.

Otherwise the winner must pursue, with at least one model and at most half the worth of its survivors on the table†. The fastest go first: a model may stay while a slower one goes only if it would take the pursuers at least as fast as itself over the half. A lone survivor goes all the same†.

If the winner has nobody left on the table, the rearguard wins battle 4 unfought†, with its 2 campaign points.`,
  'rule.retreat.title': 'Battle 4: the retreat',
  'rule.retreat': `The rearguard troops that stayed out of the main battle face the pursuers, with their army’s fortifications. The rearguard chooses the ground and its edge, within reason. The pursuers come on from the opposite edge in turn 1. The winner gets 2 campaign points.

The defender is meant to have the better of the ground. If its works would be impossible to storm, let the pursuers pick the scenery on offer, or the defender’s edge.`,
  'rule.count': `After the last battle each army adds up the troops that it brings home. A model counts once, as it last stood†.

Those that gave chase after battle 1 count, and so do all survivors of battle 4. The survivors of the force that lost battle 2 count if their army won battle 3 or 4.

The winner of battle 3 counts its survivors on that table{unused, select, true {, and its rearguard troops that were never on any table†} other {, but not its rearguard troops that were never on any table†}}. After a draw, both armies count in that way†. The loser of battle 3 counts its survivors on that table only if it won battle 4.

If your game has a recovery roll, make it once, after the last battle, for the units that count, less the force that lost battle 2, and add what it brings back. Everything else is lost, such as a vanguard that never reached the main battle.

The higher count gets 1 campaign point, and 1 more if it is over twice the other.`,
  'rule.victory.title': 'Victory',
  'rule.victory': `The army with more campaign points wins: decisively with a lead of {margin} or more†, and otherwise closely. Level armies share the result.`,
};
