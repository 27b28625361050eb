export const en = {
  'rules.name': 'Two sides at war over star systems',
  'rules.credit':
    'These rules follow the sub-sector map campaigns of Games Workshop’s Adeptus Titanicus, told in our own words.',

  'phase.initiative': 'The initiative',
  'phase.attack': 'The attack',
  'phase.defence': 'The defence',
  'phase.battles': 'Battles',
  'phase.conquest': 'The fate of the planets',
  'phase.income': 'Income',
  'phase.spending': 'Spending',
  'stage.spending': 'Spending',
  'figure.honour': 'Honour',
  'figure.armoury': 'Armoury',
  'figure.planets': 'Planets',
  'option.armoury': 'Starting armoury',
  'option.occupation': 'Occupation',
  'option.scorched-earth': 'Scorched earth',
  'option.fortifying': 'Fortifying',
  'option.variant': 'Variant',
  'option.defenders': 'Defending side',
  'waivable.home-world': 'the need for a foothold before attacking a Home World',

  'event.initiative':
    '{fixed, select, true {As the invaders, {side} attacked.} other {{chooser, select, none {{side} went on the attack.} other {The last offensive had stalled, which gave {chooser} the choice. {side} went on the attack.}}}}',
  'event.deployed':
    '{aim, select, attack {{who} attacked {place}.} defend {{who} moved to defend {place}.} contest {{who} contested {place}.} other {{who} laid claim to {place}.}}',
  'event.stake': '{there, select, true {The fighting there} other {On {place}, the fighting}} was for {ground}.',
  'event.unopposed': '{side} met no resistance at {place}.',
  'event.stalemate': 'Nothing was decided at {place}.',
  'event.held': '{side} held {place}{occupied, select, true {, but could not end its occupation} other {}}.',
  'event.occupied':
    '{side} occupied {there, select, true {it} other {{place}}}{landing, select, true {, seizing its spaceport} other {}}.',
  'event.ground': 'On {place}, {side} {kept, select, true {held on to} other {took}} {ground}.',
  'event.freed': '{side, select, none {The occupation of {place} ended.} other {{side} freed {place}.}}',
  'event.razed': '{side} razed {there, select, true {it} other {{place}}}, leaving {type}.',
  'headline.razed': '{sentence}',
  'headline.occupied': '{sentence}',
  'headline.freed': '{sentence}',
  'event.spared': '{side} spared {there, select, true {it} other {{place}}}.',
  'event.fortified': '{who} fortified {place}, raising its defence to {defence}.',
  'event.restored': '{who} rebuilt {place} as a fortress world.',
  'event.triumph':
    '{by, select, conquest {{side} took every planet.} forge {{side} took the forge world.} endurance {{side} held the forge world to the end.} other {{side} won the race for Honour.}}',
  'chronicle.actor': '{who}',

  'why.start': 'Starting armoury',
  'why.battle': 'The battle at {place}',
  'why.income': 'Income from {count, plural, one {# planet} other {# planets}}',
  'why.spend': 'Spending',
  'why.give': 'A gift to {to}',
  'why.gift': 'A gift from {who}',
  'why.fortify': 'Fortifying {place}',
  'why.restore': 'Rebuilding {place}',
  'term.occupied': '{place} (Occupied)',
  'a-world': '{type, select, war {a war world} other {a ravaged world}}',
  ground:
    '{feature, select, spaceport {the spaceport} city {the city} fortress {the fortress} ruins {the ruins} other {the wastes}} at {hex}',

  'ask.attacker':
    'Which side attacks ({chooser, select, none {the winner of a roll-off decides} other {the choice falls to {chooser}}})',
  'ask.planet':
    '{defending, select, true {Which planet do you defend, contest or claim?} other {Which planet do you attack?}}',
  'ask.hex': 'Which hex of {place} do you fight for?',
  'ask.honour': 'Honour earned by {who}',
  'ask.conqueror': 'Who takes {place}',
  'ask.raze': 'Whether to raze {place}',
  'step.any': 'You have {left, number} armoury. What next?',
  'ask.fortify': 'Which planet do you fortify?',
  'ask.restore': 'Which ravaged world do you rebuild?',
  'ask.recipient': 'Which of your factions gets it?',
  'ask.amount': 'How much armoury?',
  'ask.purpose': 'What is it for? (optional)',
  'order.spend': 'Spend on repairs or reinforcements',
  'order.give': 'Give to another of your factions',
  'order.fortify': 'Fortify a planet ({fortify, number})',
  'order.restore': 'Rebuild a ravaged world ({restore, number})',

  'map.occupied': 'Occupied',
  'symbol.forge-world': 'Forge world',
  'symbol.fortress-world': 'Fortress world',
  'symbol.knight-world': 'Knight world',
  'symbol.hive-world': 'Hive world',
  'symbol.armoury-world': 'Armoury world',
  'symbol.research-world': 'Research world',
  'symbol.war-world': 'War world',
  'symbol.agri-world': 'Agri-world',
  'symbol.ravaged-world': 'Ravaged world',
  'symbol.home-world': 'Home World',
  'symbol.stake': 'At stake',
  'symbol.spaceport': 'Spaceport',
  'symbol.city': 'City',
  'symbol.fortress': 'Fortress',
  'symbol.ruins': 'Ruins',
  'symbol.wastes': 'Wastes',
  'terrain.open': 'Open',
  'terrain.rugged': 'Rugged',
  'terrain.dense': 'Dense',

  'detail.home': 'Home of {who}',
  'detail.occupied': 'Occupied by {side}',
  'detail.armoury': '{amount, number} armoury a round',
  'detail.honour': '{amount, number} Honour a round',
  'detail.defence': 'Defence {defence}',
  'label.planet': 'Planet',
  'label.system': 'System',
  'label.type': 'Type',
  'label.side': 'Side',
  'label.home': 'Home World of',
  'label.occupier': 'Occupied by',
  'label.defence': 'Defence',
  'label.terrain': 'Terrain',
  'label.total': 'Total',
  'label.role': '{attacks, select, true {Attackers} other {Defenders}}',
  'panel.honour': 'The race for Honour',
  'panel.siege': '{forge, select, none {Planets taken by the invaders} other {Planets taken on the way to {forge}}}',
  'panel.undecided':
    '{chooser, select, none {The sides roll off, and the winner chooses who attacks.} other {The last offensive stalled, so it falls to {chooser} to choose who attacks.}}',
  'panel.attacker': 'On the attack this round: {side}.',
  'panel.income': 'Income each round',
  'panel.yield': '{amount, number} a round{occupied, select, true { (halved while Occupied)} other {}}',
  'panel.surface': 'The surface of {place}',

  'brief.forces': '{who} ({side})',
  'brief.terrain':
    '{terrain, select, open {Open: a few scattered pieces of scenery} rugged {Rugged: a fair amount of scenery, of mixed kinds} other {Dense: a crowded table, with much that blocks sight}}',
  'brief.neutral': 'The planet is neutral, so neither side has a bonus.',
  'brief.defence':
    '{defence, plural, =0 {The planet has no defences, so there is no bonus.} one {# extra Stratagem point {who, plural, one {} other {each }}for {who}. Their side may shift the deployment roll up or down by #.} other {# extra Stratagem points {who, plural, one {} other {each }}for {who}. Their side may shift the deployment roll up or down by as much as #.}}',
  'brief.stakes': 'At stake',
  'brief.prize':
    'Victory for {side} {prize, select, capture {captures {place}} occupy {leaves {place} Occupied} hold {keeps {place} safe} endure {keeps {place}, though it stays Occupied} keep {holds {ground}} take {takes {ground}} other {takes back {ground}, and frees {place}}}.',
  'brief.draw': 'A draw changes nothing.',
  'brief.honour': 'Note the Honour that each faction earns: it counts whoever wins.',

  'rule.set-up.title': 'The sub-sector',
  'rule.set-up':
    'Two sides, {sides}, fight over the planets of the map. Each faction is one army list, and a player may have several. One of a faction’s planets may be its Home World, which is harder to reach. A faction starts with {armoury, number} armoury, unless the organiser gives it a figure of its own.{variant, select, invasion { This is an Invasion: {defenders} must hold the map against {invaders}, whose factions start with {tripled, number} instead.} systemwar { This is a System War: {defenders} must hold {forge} against {invaders}. While no faction owns it, it belongs to the whole defending side.} other {}}\n\nA planet’s type sets what it pays, its defence and its terrain, though the organiser may give it figures of its own. A planet that changes type takes the new type’s figures, and loses any defence that was bought for it.',
  'rule.initiative':
    '{variant, select, systemwar {The invaders attack in every round.} other {Each round the sides roll off, and the winner says which side attacks. If last round’s attackers had more defeats than victories, there is no roll: the other side chooses. A forfeit counts as a battle; draws, void games and unopposed planets count for neither side.†}}{variant, select, invasion { While no planet is Occupied, the invaders attack.†} other {}}',
  'rule.attack':
    'Each attacking faction passes or goes to one planet: an enemy’s, a neutral one, or any that is Occupied. Several may go to the same one. Their orders are shown once all are in.\n\nTo attack a Home World that its own side still holds, a faction must itself† own another planet in that system. Once the Home World is Occupied, anyone may contest it.†{invaders, select, none {} other {\n\nNobody may choose a planet that the invaders own.}}{forge, select, none {} other { Unless it is Occupied, {forge} can be attacked only while the invaders hold {half} or more of the rest.}}',
  'rule.defence':
    'Knowing where the attackers went, each defending faction passes or goes to one planet: one that an attacker chose, a neutral one, or any that is Occupied.',
  'rule.battles':
    'Wherever both sides went, all the factions there fight one battle. The terrain says how much scenery to use: little if it is open, a fair mix if rugged, and a crowded table if dense.\n\nEach faction of the side that owns the planet adds its defence to its Stratagem points, whether that side attacks or defends this round.† The side may also shift the deployment roll up or down by as much. A neutral planet helps nobody.\n\nFactions keep the Honour that they earn at the table, whoever wins. A void game is a draw.',
  'rule.conquest':
    'When every battle is in, the planets are settled together. A draw changes nothing.† A neutral planet is captured by the side that wins there or comes alone. {occupation, select, true {An enemy planet becomes Occupied instead, and keeps its owner for now.} other {So is an enemy planet: in this campaign, none becomes Occupied.}}\n\nAn Occupied planet is captured if the occupiers’ side wins there or comes alone. It is freed if its owner’s side comes alone. It stays Occupied if its owner’s side has to fight and wins, and also if nobody comes.† An occupation also ends when the planet turns neutral, or a ruling hands it over.\n\nIf several factions capture a planet together, the one with most Honour says which of them takes it, and keeps it if it says nothing. Those that share the most Honour roll for it.',
  'rule.surfaces.title': 'Surfaces',
  'rule.surfaces':
    'Some planets have a surface of hexes, and their occupiers land at the spaceport. While such a planet is Occupied, an order for it names a hex.† The occupiers name any that they do not hold, near or far, but the city or fortress only while they hold {hexes} or more. The owner’s side names one that the occupiers hold. A defender who follows an attacker need name none.\n\nOne hex is at stake:† that of the first attacker there in the list of factions or, with none, of the first defender. It goes to the side that wins or comes alone. The planet is captured when its city or fortress falls, and freed when the occupiers hold nothing. A planet that is razed to a ravaged world loses its surface for good.',
  'rule.razing.title': 'Scorched earth',
  'rule.razing':
    '{razing, select, true {} other {This option is not in play at present. }}Attackers who find an enemy planet undefended and not yet Occupied† may raze it instead of taking it. What is left of a forge, fortress, knight or hive world is a war world; of any other, a ravaged world. It keeps its owner, and a Home World is still one.{forge, select, none {} other { {forge} cannot be razed.†}}',
  'rule.income':
    'Each planet pays its owner its armoury{variant, select, domination { and its Honour} other {}}, even if it has just been captured. An Occupied planet pays half, rounded down.{forge, select, none {} other { While nobody owns {forge}, it pays every defender as if each owned it.}}',
  'rule.spending':
    'After income, a faction may spend armoury on its forces, or give some to another faction of the same player, which can spend it at once. Nobody may end up below 0, and what is not spent is kept. The round does not wait for this.\n\nA player with several factions may also pass Titans and other units among them, so long as no maniple mixes Legios.',
  'rule.fortifying.title': 'Fortifying',
  'rule.fortifying':
    '{fortifying, select, true {} other {This option is not in play at present. }}For {fortify, number} armoury a faction adds 1 to the defence of one of its own planets, Occupied or not, as often as it likes up to {most}. The defence stays if the planet is captured.† Once a round, for {restore, number}, it may rebuild one of its ravaged worlds as a fortress world.',
  'rule.victory.title': 'Victory',
  'rule.victory':
    '{variant, select, systemwar {The invaders win if they own {forge} as a round ends. If they do not by the end of the last round, the defenders win.} other {{variant, select, invasion {The invaders win if they own every planet as a round ends.† Failing that, the} domination {A side wins if it has {goal, number} Honour as a round ends: 25 for each faction that played the first round.† If both have, the higher wins; if they are level, play goes on.† Failing that, the} other {The}} side with most Honour wins after the last round, and level sides share the victory.†}} A side’s Honour is the sum of its factions’, including any that have left.',
};
