import { factionRef, say } from '../../../model/phrase.ts';
import { wordOptions } from '../../../model/prompt.ts';
import { charactersInReserve, charactersWith, isLost, send } from '../forces.ts';
import { assetOptions } from '../picks.ts';
import type { Army, Target } from '../pieces.ts';
import { disable } from '../tiles.ts';
import type { PlanetaryGame } from '../types.ts';
import { keyOf, learn, report, rollAttempts, secretDie, type Rolled } from './attempts.ts';
import { spyAllowance } from './plans.ts';
import { goingAhead, playRaids } from './raids.ts';
import { goWithout } from './transport.ts';
import type { Attempt, Planner } from './turn.ts';

const scoreOf = ({ options }: PlanetaryGame, { die, character }: Rolled): number =>
  die.value + (character && die.value > 1 ? options['character-bonus'] : 0);

const isBlunder = (game: PlanetaryGame, attempt: Rolled): boolean =>
  scoreOf(game, attempt) <= (attempt.target.army ? 1 : 2);

function expose(game: PlanetaryGame, attempt: Rolled): void {
  const { by, die } = attempt;
  const victim = attempt.target.faction;
  const armies = game.state.armies.of(by);
  report(game, attempt, 'blunder');
  const { value } = game.choose({
    key: ['expose', ...keyOf(attempt)],
    title: say('choice.expose', { who: factionRef(by), victim: factionRef(victim) }),
    by: victim,
    audience: [victim],
    among: [...wordOptions('expose', ['reserve']), ...assetOptions(armies)],
    fallback: 'reserve',
    foregone: armies.length === 0,
  });
  const army = game.state.armies.get(value);
  const secret = army
    ? { about: army.id, strength: army.strength }
    : { about: by, reserve: game.figure(by, 'reserve') };
  learn(game, { to: victim, ...secret }, die.at);
}

/** The one character that the victim gives away, if the army has any. */
function giveAway(game: PlanetaryGame, attempt: Rolled, army: Army): string[] {
  const characters = charactersWith(game, army);
  const { value } = game.choose({
    key: ['name', ...keyOf(attempt)],
    title: say('choice.name', { who: factionRef(attempt.by), army: army.name }),
    by: army.faction,
    audience: [army.faction],
    among: characters.length > 0 ? assetOptions(characters) : wordOptions('pick', ['none']),
    fallback: characters[0]?.id ?? 'none',
    foregone: characters.length < 2,
  });
  return characters.length > 0 ? [value] : [];
}

function spyOnArmy(game: PlanetaryGame, attempt: Rolled, army: Army, score: number): void {
  const characters = score < 6 ? giveAway(game, attempt, army) : charactersWith(game, army).map(({ id }) => id);
  learn(game, { to: attempt.by, about: army.id, characters }, attempt.die.at);
}

function spyOnTile(game: PlanetaryGame, attempt: Rolled, score: number): void {
  const about = attempt.target.faction;
  const inFull = score >= 6 && { characters: charactersInReserve(game, about).map(({ id }) => id) };
  learn(game, { to: attempt.by, about, reserve: game.figure(about, 'reserve'), ...inFull }, attempt.die.at);
}

function sabotagePart(game: PlanetaryGame, { at, part }: Target): void {
  if (part) disable(game, at, part);
}

function resolve(game: PlanetaryGame, attempt: Rolled): void {
  const { verb, target } = attempt;
  const score = scoreOf(game, attempt);
  if (isBlunder(game, attempt)) return expose(game, attempt);
  const needed = verb === 'sabotage' ? 6 : target.army ? 4 : 5;
  report(game, attempt, score >= needed ? 'success' : 'nothing');
  if (score < needed) return;
  if (verb === 'sabotage') sabotagePart(game, target);
  else if (target.army) spyOnArmy(game, attempt, target.army, score);
  else spyOnTile(game, attempt, score);
}

function rollFates(game: PlanetaryGame, blunders: readonly Rolled[]): void {
  const fates = game.all(
    blunders.flatMap(({ character }) => character ?? []),
    (character) => {
      const title = say('roll.fate', { character: character.name });
      return { character, die: secretDie(game, character.faction, ['fate', character.id], title) };
    },
  );
  for (const { character, die } of fates)
    if (die.value <= 4) send(game, character, die.value <= 2 ? 'dead' : 'missing', die.at);
}

function withoutAbsentCharacter(turn: Planner, attempt: Attempt, fought: ReadonlySet<string>): Attempt {
  const { character } = attempt;
  if (!character || !(isLost(character) || fought.has(character.id))) return attempt;
  goWithout(turn, character, attempt.order);
  return { ...attempt, character: undefined };
}

/** `fought` holds the characters that are kept back by a recon mission. */
export function spyAndSabotage(game: PlanetaryGame, turns: readonly Planner[], fought: ReadonlySet<string>): void {
  const results = playRaids(game, turns, ({ spying }) => spying);
  const attempts = turns.flatMap((turn) =>
    goingAhead(game, turn, turn.spying, spyAllowance(turn), results.get(turn.faction)).map((attempt) =>
      withoutAbsentCharacter(turn, attempt, fought),
    ),
  );
  for (const { faction, spying } of turns)
    if (spying.raid && results.get(faction)?.end === 'won') sabotagePart(game, spying.raid.target);
  for (const { character } of attempts) if (character) game.state.thisRound.agents.add(character);

  const rolled = rollAttempts(game, attempts);
  for (const attempt of rolled) resolve(game, attempt);
  rollFates(
    game,
    rolled.filter((attempt) => isBlunder(game, attempt)),
  );
}
