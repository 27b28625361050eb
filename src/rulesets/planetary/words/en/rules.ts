export const rules = {
  'rules.name': 'Armies, fleets and spies',
  'rules.credit':
    'These rules follow the campaign system at tomshut.de, which expands Planetary Empires for Warhammer 40,000, retold in our own words.',
  'rules.our-table':
    '‡ Unless this campaign has typed in its own, this table is our stand-in for one that our copy of the rules lacks. It has not been playtested.',
  'rules.forbidden': 'Not allowed',
  'rules.otherwise': 'Otherwise, or if A is 0',
  'rules.share-from': '{share} from {tiles, plural, one {# tile} other {# tiles}}',
  'rules.losses-of': '{attacker} for the attacker, {defender} for the defender',
  'rules.recruit': 'a point of reserve',
  'rules.expand': 'a point of fleet',
  'rules.rough': 'Rough ground‡',
  'rules.major-battle.when': 'Always',
  'rules.custom.when': 'Always',
  'rules.kill-the-hq.when': 'Always; a defender may play it too',
  'rules.cut-supply-lines.when':
    'The target has no working manufactorum, spaceport or hive city within 2 tiles; a defender may play it too',
  'rules.spaceport-blockade.when':
    'A defending army comes 2 tiles or more, helped by a spaceport within 4 of one of the attacker’s armies or working spaceports',
  'rules.secure-retreat.when': 'The attacker holds nothing beside the tile',
  'head.die': 'Die',
  'head.scout': 'Scouting',
  'head.spy-army': 'Spying on an army',
  'head.spy-tile': 'Spying on a tile',
  'head.sabotage': 'Sabotage',
  'head.mission': 'Mission',
  'head.condition': 'When it can be played',
  'head.stakes': 'What is at stake',
  'head.tiles-held': 'Tiles held',
  'head.share': 'Share of the reserve',
  'head.lead': 'Attacker less defender',
  'head.when': 'First that holds',
  'head.attacker-loses': 'The attacker loses',
  'head.defender-loses': 'Each defender loses',
  'head.purchase': 'Purchase',
  'head.price': 'Support',
  'head.neutral': 'Neutral',
  'head.held': 'Another faction’s',
  'finding.nothing': 'Nothing',
  'finding.mishap': 'A mishap',
  'finding.blunder': 'A blunder',
  'finding.five': 'Whether its strength is 5 or more',
  'finding.strength': 'Its exact strength',
  'finding.one': 'One of its characters',
  'finding.all': 'All its characters',
  'finding.reserve': 'The reserve',
  'finding.reserve-in-full': 'The reserve and its characters',
  'finding.disabled': 'Disabled',
  'rule.round.title': 'A round',
  'rule.round':
    'A round has three stages: preparation, offence and consolidation. In each, every faction writes its orders in secret, and nothing happens until all are in.†\n\nIn preparation and consolidation, orders run in the sequence given below, however they are written. Where turns matter, factions go in the listed order, starting one faction later each round.† Other ties go by board order for tiles, and by the alphabet for names.\n\nOur copy of the original lacks several of its tables, so those marked ‡ are ours, and have not been playtested.',
  'rule.forces.title': 'Forces and installations',
  'rule.forces':
    'A faction keeps its troops in its reserve, in armies on the map, or on board its fleets. Armies and fleets have a strength of 1 to 10. At 0 they are gone, and their characters go missing,† unless they were stood down on purpose. A fleet carries no more troops than its strength.\n\nA tile has one installation at most.† A hive city holds a manufactorum, a power station, a shield generator and a command bastion, and works while any of them does. A faction with no tile plays on, but can only drop what it has on board. A shield generator wards off flyers, deep strikes and fire from orbit, and a bastion has guns; both matter only on the table.\n\nUnless the players settle on other figures, each faction begins with 10 in reserve and 10 points of fleet. Its named characters begin in the reserve. No two factions share one, though a double under another name is allowed. A character with an army fights only in that army’s battles.',
  'rule.mobilisation.title': 'Mobilising',
  'rule.mobilisation':
    'First a faction spends its reserve to raise armies on its own tiles and to reinforce them, and sends characters from the reserve to join them. Then each missing character returns to the reserve on a roll of 4 or more, and each dead one on a 6.\n\nNext, a faction with a spaceport may bring troops and characters down from its fleets to the reserve, and then send others up. Last, it may recall characters and demobilise troops to the reserve.',
  'rule.reconnaissance.title': 'Reconnaissance',
  'rule.reconnaissance':
    'A faction may scout enemy armies once for each spaceport, each hive city and† each full 3 of fleet strength. It may also play one recon mission: a win adds an attempt on that army, while a defeat or a draw† takes away the last attempt allowed.\n\nAfter a mishap, roll again. On a 1 the faction loses a point of its reserve or of its strongest fleet, as it chooses.\n\nOne army may be scouted several times, and a faction with no attempts may still play the mission.',
  'rule.espionage.title': 'Espionage and sabotage',
  'rule.espionage':
    'Spies and saboteurs share one attempt for each hive city and each full 3 in reserve. Their target is an enemy army, or another faction’s installation; a hive city is sabotaged a part at a time. A faction may also play one mission. Espionage wins or loses an attempt, as recon does. Sabotage disables its target if won, and costs nothing if lost.\n\nA covert character from the reserve may go on one attempt, unless it fought in a recon mission. It adds {bonus}‡ to the die, though a 1 stays a 1.\n\nAfter a blunder the victim learns the spy’s reserve, or the strength of one army, as it chooses. A character on that attempt is dead on a roll of 1 or 2, and missing on 3 or 4.\n\nWhat is disabled does nothing until the round ends,† but still counts for storage and victory.\n\nA character is covert if it can infiltrate, scout or deep strike, or has a rule of that sort. Several attempts may have the same target.',
  'rule.offence.title': 'Offensives',
  'rule.offence':
    'An army with no battle marker may attack any tile that is not its faction’s, and a fleet may drop what it carries on one as a new army. Either must arrive with some strength left.†\n\nEvery faction’s first order is opened in turn, then every second, and so on.† An order lapses if its tile is already contested or its army already defends. The attacker takes two markers. Other factions’ armies on the tile defend it, those within 3 tiles may join them, and the owner may add a share of its reserve.\n\nA character in the owner’s reserve that made no attempt this round may fight on a roll of {needed} or more.‡',
  'rule.missions.title': 'Missions',
  'rule.missions':
    'Where anything defends, the players agree on the games to play, each kind once at most, or leave it all to the dice. By default they play what the order proposed, or else a major battle.† A mission whose condition is not met is dropped.\n\nA draw changes nothing,† except as the table says. Characters killed in a game are presumed dead.†\n\nAny game system will do, from a skirmish to Epic. Against a drop, Warhammer 40,000 is played with Planetstrike.',
  'rule.strength.title': 'Effective strength',
  'rule.strength':
    'An army loses 2 for each tile of its march beyond the first, or 1 if its faction has a working spaceport within 3 tiles of the battle. A dropped army loses 2 instead.\n\nThe rest goes to each faction’s lead force,† which is its nearest army, and then its strongest: the results of missions; 1 if the tile is defended and its fleets are more than twice all the others’ in the battle; and for the owner, its share of the reserve, rounded down{limit, select, none {} other { and at most {limit}‡}}. With no army there, that share fights alone. No total is below 0.',
  'rule.resolution.title': 'Taking a tile',
  'rule.resolution':
    'Once every game is in, offensives are resolved in the order in which they were opened, each on the board as it then stands.†\n\nThe attacker rolls a die against each defending force, and must wound them all to take the tile and move there. An undefended tile falls with no roll. An attacker at 0 fails, and a defender at 0 is wounded without a die.† Each defending army takes a battle marker.',
  'rule.losses.title': 'Losses and retreats',
  'rule.losses':
    'There are no losses at an undefended tile.† Otherwise compare A, the attacker’s effective strength, with D, the sum of the defenders’. A force loses 1 more if its faction holds neither the tile nor one beside it. What an army cannot bear comes off the reserve, and an attacker that succeeds keeps at least 1.\n\nA dropped army that fails is lost, unless it secured its retreat.† Beaten armies on the tile fall back to their faction’s nearest, and are lost if it has none.',
  'rule.support.title': 'Support, mutiny and upkeep',
  'rule.support':
    'In consolidation each army sheds one marker. A faction then gains support: 2 for each tile, 2 for each working manufactorum paired with a working power station, 2 for each point of fleet that carries nothing, and 1 for each manufactorum, power station or shield generator that it scraps. It adds what it stored, as far as it still has room.\n\nA hive city needs 5, less the strength of its owner’s strongest army there, and gets it unless an order says otherwise.† If it goes short, add a die: on a total of 5 or less it turns neutral, and its garrison flees to a neighbouring tile of its own or is lost.\n\nThe faction may then disband forces, and pays 1 for each point of army and fleet. What it cannot pay wastes away from its strongest army, and then its strongest fleet.†\n\nAfter construction and bribery the rest is stored, up to 1 for each installation and 4 for a hive city.',
  'rule.construction.title': 'Construction',
  'rule.construction':
    'What is left after upkeep may buy recruits for the reserve, ships for an old fleet or a new one, and installations for the faction’s empty tiles.',
  'rule.bribery.title': 'Bribery',
  'rule.bribery':
    'A bribe takes a tile that has an installation and no army, and lies beside one of the faction’s own.‡ It is priced as the stage starts. If the tile has since changed hands, been scrapped or stopped meeting those terms, the bribe lapses unpaid.',
  'rule.victory.title': 'Victory',
  'rule.victory':
    'After the last round, the faction with the most tiles wins.† A tie goes to the most installations, a hive city counting as one, and is otherwise shared.',
  'rule.fog.title': 'The fog of war',
  'rule.fog':
    '{fog, select, true {Everyone sees the map, where armies stand and their markers, the strength of fleets, the offensives and their games.†\n\nOnly a faction knows its reserve and support, the strength of its armies, what its fleets carry, where its characters are, and its orders for preparation and consolidation. A covert mission is known to its two players; strengths, dice and losses to those in the battle. Intelligence is dated, and never brought up to date.\n\nWhen the campaign ends, everything is revealed.} other {This campaign is played in the open. Only orders in a stage that is still waiting are hidden.}}',
  'rule.battlefield.title': 'Setting up a table',
  'rule.battlefield':
    'Divide the table into 12-inch squares. Each has a piece of scenery on a roll of 4 or more, found by a second die and the tile’s terrain; roll again for a piece that has run out. An installation stands in its owner’s deployment zone, or in the centre of a neutral tile. Every briefing can draw this for you.\n\nSupply lines are cut on the neighbouring tile that leads to the target’s nearest supplies, and a retreat is secured on the one that leads home.\n\nLike pieces on touching squares may be one large piece. An installation covers from one square to a block of four. A recon mission is fought on the ground where the army stands.',
};
