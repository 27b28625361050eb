import type { History } from '../../engine/history.ts';
import { playingIn } from '../../model/entities.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { askPick, factionOptions, type Option, type Steps } from '../../model/prompt.ts';

/** Whether a round is being played, and so can take more than the answers that it waits for. */
export const isUnderWay = ({ latest, partial }: History): boolean =>
  latest.state.status === 'waiting' && latest.number > 0 && !partial;

/** The factions in whose name this viewer's page sends: a private link's own, or else all that are playing. */
export function sendersFor(history: History): string[] {
  const { viewer, factions, latest } = history;
  return isUnderWay(history)
    ? playingIn(factions, latest.number).filter((id) => id === viewer || !factions.has(viewer))
    : [];
}

/** A pick that gives the whole option, with whatever else it carries. */
export function* askOneOf<Item extends Option>(label: Fact, among: readonly Item[]): Steps<Item> {
  const reply = yield* askPick(label, among);
  return among.find(({ value }) => value === reply) as Item;
}

/** Asks who is sending, unless only one can be. */
export function* askSender(senders: readonly string[]): Steps<string> {
  return senders.length > 1 ? yield* askPick(say('form.ask-sender'), factionOptions(senders)) : senders.join();
}

/** A form with nothing to ask still takes a tap, so that it never opens as ready to send. */
export function* askToGoOn(message: string, round?: number): Steps<void> {
  yield* askPick(say(message, { round }), [{ value: 'yes', label: say('answer.yes') }]);
}

export function* askRound(message: string, rounds: readonly number[]): Steps<number> {
  const among = rounds.map((round) => ({ value: String(round), label: say('form.round', { round }) }));
  return Number(yield* askPick(say(message), among));
}

/** The next round comes first, since a change to one under way may undo what has been played in it. */
export function roundsAhead(history: History): readonly number[] | undefined {
  const { latest, about } = history;
  const rounds = [latest.number + 1, latest.number].filter((round) => round <= (about.length ?? Infinity));
  return isUnderWay(history) ? rounds : undefined;
}

/** A file for the next round would end this one, while this has no game and nothing keeps it open. */
export function roundsTakingFiles(history: History): readonly number[] | undefined {
  const { rules, hasNoGame, openedBy, latest } = history;
  const wouldEnd = rules.takesUnlistedGames && hasNoGame && openedBy.length === 0;
  return roundsAhead(history)?.filter((round) => round === latest.number || !wouldEnd);
}
