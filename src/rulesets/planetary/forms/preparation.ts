import { wordOptions } from '../../../model/prompt.ts';
import { FULL_STRENGTH, PARTS } from '../nouns.ts';
import { scoutAllowance, spyAllowance } from '../preparation/plans.ts';
import { preparation } from '../preparation/procedure.ts';
import type { Planner } from '../preparation/turn.ts';
import { amount, newName, optional, pick, tile } from './fields.ts';
import { kindsOf } from './kinds.ts';
import { enemyArmies, installedTiles, ownArmies, ownCharacters, ownFleets, ownTiles } from './options.ts';

const points = { min: 1, max: FULL_STRENGTH };
const army = pick('army', 'army', ownArmies);
const character = pick('character', 'character', ownCharacters);
const load = [
  pick('fleet', 'fleet', ownFleets),
  amount('strength', 'points', { ...points, min: 0, omitsZero: true, leaning: 'high' }),
  optional('character', 'character', ownCharacters),
];
const enemy = pick('army', 'enemy', enemyArmies);
const site = tile('installation-tile', installedTiles);
const parts = () => wordOptions('installation', PARTS);
const part = optional('part', 'part', parts, parts);
const agent = optional('character', 'agent', ownCharacters);

const reserveOf = ({ game, faction }: Planner) => game.figure(faction, 'reserve');
const scoutsLeft = (turn: Planner) => scoutAllowance(turn) - turn.scouting.attempts.length;
const spiesLeft = (turn: Planner) => spyAllowance(turn) - turn.spying.attempts.length;
const spying = { weight: 3, isSpent: (turn: Planner) => spiesLeft(turn) === 0 };
const raiding = { weight: 1, isSpent: (turn: Planner) => turn.spying.raid !== undefined };

export const preparationKinds = kindsOf({
  procedure: preparation,
  left: (turn, step) => (step === 'scout' ? scoutsLeft : step === 'spy' ? spiesLeft : reserveOf)(turn),
  forms: [
    {
      verb: 'raise',
      weight: 5,
      isSpent: (turn) => reserveOf(turn) === 0,
      fields: [
        newName('army', 'army-name'),
        tile('own-tile', ownTiles),
        amount('strength', 'strength', { ...points, leaning: 'middle' }),
      ],
    },
    { verb: 'reinforce', weight: 2, fields: [army, amount('by', 'points', points)] },
    { verb: 'assign', weight: 2, fields: [character, army] },
    { verb: 'disembark', weight: 1, fields: load },
    { verb: 'embark', weight: 4, fields: load },
    { verb: 'recall', weight: 1, fields: [character] },
    { verb: 'demobilise', weight: 1, fields: [army, amount('by', 'points', { ...points, leaning: 'low' })] },
    { verb: 'scout', weight: 6, isSpent: (turn) => scoutsLeft(turn) === 0, fields: [enemy] },
    { verb: 'recon-mission', weight: 1, isSpent: (turn) => turn.scouting.raid !== undefined, fields: [enemy] },
    { id: 'spy-army', verb: 'spy', ...spying, fields: [enemy, agent] },
    { id: 'spy-tile', verb: 'spy', ...spying, fields: [site, agent] },
    { verb: 'sabotage', ...spying, fields: [site, part, agent] },
    { id: 'espionage-army', verb: 'espionage-mission', ...raiding, fields: [enemy] },
    { id: 'espionage-tile', verb: 'espionage-mission', ...raiding, fields: [site] },
    { verb: 'sabotage-mission', ...raiding, fields: [site, part] },
  ],
});
