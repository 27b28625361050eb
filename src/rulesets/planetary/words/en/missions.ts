export const missions = {
  'brief.major-battle':
    'The main forces meet in the offensive by {who} on {place}. It suits a large game, of Apocalypse or Epic.',
  'brief.major-battle.forces':
    'Agree on the points of the weakest force. Every other has 5% more for each point of effective strength above it.',
  'brief.major-battle.deployment': 'As the players agree.',
  'brief.major-battle.length': 'As the players agree.',
  'brief.major-battle.victory': 'By the scenario that you choose. Note what percentage of its units each faction lost.',
  'brief.major-battle.stakes':
    'The winner gains 2 effective strength, and takes D2 fewer losses if it lost under 25% of its units. Any other faction that lost over 75% takes 1 more.',
  'brief.kill-the-hq':
    'A strike at the commanders, during the offensive by {who} on {place}. Roll off for whose mission it is; the lower effective strength adds 1.',
  'brief.kill-the-hq.forces': 'Choose armies as for Purge the Alien.',
  'brief.kill-the-hq.deployment':
    'The mission’s player sets up first, and the opponent may try to seize the initiative.',
  'brief.kill-the-hq.length': 'The usual length for that scenario.',
  'brief.kill-the-hq.victory': 'The mission’s player must destroy every enemy HQ unit. Anything less is a defeat.',
  'brief.kill-the-hq.stakes':
    'A win costs the target D3 effective strength. Otherwise the target is forewarned, and gains D3.',
  'brief.cut-supply-lines': 'A raid on an overstretched supply route, during the offensive by {who} on {place}.',
  'brief.cut-supply-lines.forces': 'Choose armies as for Crusade. The mission’s player brings no fortifications.',
  'brief.cut-supply-lines.deployment':
    'The mission’s player sets up first, and the opponent may try to seize the initiative.',
  'brief.cut-supply-lines.length': 'The usual length for that scenario.',
  'brief.cut-supply-lines.victory': 'As in Crusade.',
  'brief.cut-supply-lines.stakes':
    'A win costs the target 1 effective strength. A defeat costs the mission’s player 1.',
  'brief.spaceport-blockade': 'An attempt by {who} to close the spaceport through which help is flown to {place}.',
  'brief.spaceport-blockade.forces':
    'Choose armies as for The Scouring. The attacker brings no fortifications; the defender has a landing pad at no cost.',
  'brief.spaceport-blockade.deployment':
    'The mission’s player sets up first, and the opponent may try to seize the initiative.',
  'brief.spaceport-blockade.length': 'The usual length for that scenario.',
  'brief.spaceport-blockade.victory': 'As in The Scouring.',
  'brief.spaceport-blockade.stakes':
    'After a win, the target’s armies march as if it had no spaceport. A defeat costs the attacker 1 effective strength.',
  'brief.secure-retreat': 'An attempt by {who}, far from home, to keep a way open from {place}.',
  'brief.secure-retreat.forces': 'Choose armies as for Big Guns Never Tire.',
  'brief.secure-retreat.deployment': 'As in that scenario.',
  'brief.secure-retreat.length': 'The usual length for that scenario.',
  'brief.secure-retreat.victory': 'As in Big Guns Never Tire.',
  'brief.secure-retreat.stakes':
    'A win spares the attacker D2 losses, and lets the survivors of a failed drop return to their fleet. A defeat costs it 1 effective strength.',
  'brief.custom': 'A game of your own devising, as part of the offensive by {who} on {place}.',
  'brief.custom.forces': 'Any game and any forces that the players agree on.',
  'brief.custom.deployment': 'As the players agree.',
  'brief.custom.length': 'As the players agree.',
  'brief.custom.victory': 'Settle beforehand how it is won, and what each outcome is worth.',
  'brief.custom.stakes': 'Each faction’s effective strength changes as the report says, even after a draw.',
  'brief.recon': 'Outriders of {by} close in on {target}, an army of {against}. Any scenario will serve; here is one.',
  'brief.recon.forces':
    'The scouts have half their opponent’s points, with no heavy support and no fortifications, and up to six fast attack choices.',
  'brief.recon.deployment': 'Deploy as usual, with no primary objectives. The scouts take the first turn.',
  'brief.recon.length': 'Three turns, with night fighting and reserves.',
  'brief.recon.victory': 'The scouts win if any of their fast attack units is still on the table at the end.',
  'brief.recon.stakes':
    'A win earns {by} one more attempt on {target}; a defeat or a draw costs one attempt. Report which characters fought: they cannot help spies or saboteurs this round.',
  'brief.espionage':
    'Agents of {by} are after the secrets of {against} at {target}. This is the place for odd games, indoors or out; here is one.',
  'brief.espionage.forces': 'The spies bring no heavy support and no fortifications, and up to four elite choices.',
  'brief.espionage.deployment':
    'The defender sets up first, and puts a small counter for the secrets anywhere on the table. The spies take the first turn.',
  'brief.espionage.length': 'Variable game length, with night fighting and reserves.',
  'brief.espionage.victory':
    'The spies win by seizing the counter, which is carried like a relic. Only infantry or characters that can deep strike, infiltrate or scout may take it. Whoever puts it beyond the other’s reach loses.',
  'brief.espionage.stakes': 'A win earns {by} one more attempt on {target}; a defeat or a draw costs one attempt.',
  'brief.sabotage':
    'Saboteurs of {by} make for the {part} of {against} at {target}. Any scenario will serve, indoors or out; here is one.',
  'brief.sabotage.forces': 'The saboteurs bring no fortifications, and up to four elite choices.',
  'brief.sabotage.deployment':
    'The defender sets up first, and marks a weak spot inside the installation with a small counter. The saboteurs take the first turn.',
  'brief.sabotage.length': 'Variable game length, with night fighting and reserves.',
  'brief.sabotage.victory':
    'The saboteurs win by wrecking the weak spot, which has armour 13 on every side and 3 hull points.',
  'brief.sabotage.stakes': 'A win puts it out of action until the round ends. A defeat costs nothing.',
};
