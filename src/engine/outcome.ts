import type { BattleEntry, Outcome } from '../model/battle.ts';
import { fail, mapAll } from '../model/diagnostic.ts';
import { fightersOf, type Side } from '../model/entities.ts';
import { inline, locate, valueUnder, type Located, type WrittenKeys } from '../model/node.ts';
import { say } from '../model/phrase.ts';
import { askPick, type Option, type Steps } from '../model/prompt.ts';
import type { BattleSlot } from '../model/question.ts';

/** Who won an entry's game, checked against who played it. */
export function outcomeOf(
  entry: BattleEntry,
  { between, winning = 'one' }: Pick<BattleSlot, 'between' | 'winning'>,
  sides: ReadonlyMap<string, Side>,
): Outcome | undefined {
  function membersThere({ value, at }: Located<string>, typed: string): string[] {
    const side = sides.get(value);
    const meant = side ? fightersOf(side) : [value];
    const there = between.filter((faction) => meant.includes(faction));
    if (there.length > 0) return there;
    const hint = `Name one of those who play it: ${between.join(', ')}.`;
    fail('illegal-result', at, `"${typed}" cannot stand: ${value} is not in this game.`, hint);
  }

  const asTyped = (key: string) => `${key}: ${inline(valueUnder(entry.node, key) ?? entry.node)}`;
  mapAll(entry.score, ([value, { at }]) => membersThere({ value, at }, asTyped('score')));
  if (!entry.result) return undefined;
  const typed = asTyped('winner');
  const named = new Set(mapAll(entry.named, (winner) => membersThere(winner, typed)).flat());
  const [first] = entry.named;
  const theirSide =
    winning === 'side' ? [...sides.values()].find(({ factions }) => factions.some((id) => named.has(id))) : undefined;
  const side = theirSide ?? (entry.named.length === 1 && first ? sides.get(first.value) : undefined);
  const winners = between.filter((faction) => named.has(faction) || theirSide?.factions.includes(faction));
  const tooMany = theirSide
    ? winners.some((id) => !theirSide.factions.includes(id))
    : winning === 'one' && winners.length > 1;
  if (tooMany)
    fail(
      'illegal-result',
      locate(entry.node, 'winner'),
      `"${typed}" names more than one winner.`,
      'Name one, or write "result: draw".',
    );
  return { result: entry.result, winners, side: side?.id, forfeit: entry.forfeit };
}

type Result = Exclude<Outcome['result'], 'won'>;

/** The outcomes that have no winner. No faction's id has a colon, so these cannot be taken for one. */
export const resultOptions = (results: readonly Result[]): Option[] =>
  results.map((result) => ({
    value: `result:${result}`,
    label: say(result === 'played' ? 'played.unwon' : `result.${result}`),
  }));

/** The steps that ask how a game ended, giving its entry's `winner` and `forfeit`, or its `result`. */
export function* askOutcome(
  winners: readonly Option[],
  results: readonly Result[] = ['draw', 'void'],
): Steps<WrittenKeys> {
  const others = resultOptions(results);
  const reply = yield* askPick(say('ask.winner'), [...winners.map((winner) => ({ weight: 6, ...winner })), ...others]);
  if (reply.startsWith('result:') && reply !== 'result:lost') return { result: reply.slice('result:'.length) };
  const wasPlayed = yield* askPick(say('ask.played'), [
    { value: 'yes', label: say('played.yes'), weight: 9 },
    { value: 'no', label: say('played.no') },
  ]);
  return { winner: reply === 'result:lost' ? 'none' : reply, forfeit: wasPlayed === 'yes' ? undefined : true };
}
