import type { Key } from '../../../engine/game.ts';
import type { Located, Location } from '../../../model/node.ts';
import { factionRef, placeRef, say, type Fact, type Phrase } from '../../../model/phrase.ts';
import type { Events } from '../events.ts';
import { secretTo } from '../forces.ts';
import type { Intelligence } from '../pieces.ts';
import type { PlanetaryGame } from '../types.ts';
import type { Attempt } from './turn.ts';

export interface Rolled extends Attempt {
  readonly die: Located<number>;
}

export const keyOf = ({ verb, by, number }: Attempt): Key => [verb, factionRef(by), number];

const describe = ({ verb, by, target, character }: Attempt): Phrase =>
  say(`attempt.${verb}`, {
    who: factionRef(by),
    target: target.army?.name ?? placeRef(target.at),
    character: character?.name ?? null,
  });

export const secretDie = (
  game: PlanetaryGame,
  faction: string,
  key: Key,
  title: Fact,
  quiet = false,
): Located<number> => game.die({ key, sides: 6, title, by: faction, audience: [faction], quiet });

export const rollAttempts = (game: PlanetaryGame, attempts: readonly Attempt[]): Rolled[] =>
  game.all(attempts, (attempt) => ({
    ...attempt,
    die: secretDie(game, attempt.by, keyOf(attempt), describe(attempt), true),
  }));

export function report(game: PlanetaryGame, attempt: Rolled, result: Events['attempt']['result']): void {
  const facts = { who: factionRef(attempt.by), what: describe(attempt), die: attempt.die.value, result };
  game.emit('attempt', facts, secretTo(attempt.by, attempt.die.at));
}

/** What an entry of intelligence says, given a way to name what it tells of. */
export function sayIntelligence(entry: Omit<Intelligence, 'round'>, nameOf: (id: string) => string): Phrase {
  const { about, strength, reserve } = entry;
  const characters = entry.characters?.map(nameOf) ?? [];
  if (reserve !== undefined)
    return say(entry.characters ? 'news.reserve-in-full' : 'news.reserve', {
      who: factionRef(about),
      reserve,
      characters,
    });
  const army = nameOf(about);
  if (entry.characters) return say('news.characters', { army, characters });
  return strength === undefined
    ? say('news.five-or-more', { army, large: entry['five-or-more'] })
    : say('news.strength', { army, strength });
}

export function learn(game: PlanetaryGame, entry: Omit<Intelligence, 'round'>, cause: Location): void {
  const { armies, characters, intelligence } = game.state;
  intelligence.push({ round: game.round, ...entry });
  const news = sayIntelligence(entry, (id) => (armies.get(id) ?? characters.get(id))?.name ?? id);
  game.emit('learnt', { who: factionRef(entry.to), news }, secretTo(entry.to, cause));
}
