import type { Asked, History } from '../../engine/history.ts';
import { answerSteps } from '../../engine/kinds.ts';
import { mayAnswer } from '../../engine/read/senders.ts';
import { playingIn } from '../../model/entities.ts';
import { firstFree, pathIn, stemOf } from '../../model/file-names.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { say, sideOrFactionRef, type Fact } from '../../model/phrase.ts';
import { askPick, type Steps } from '../../model/prompt.ts';
import { likenessOf, meetingOf, playedIn, resultOf, type KnownGame } from './games.ts';
import type { Contents, QuestionTask, Surroundings } from './task.ts';

/** A form for each question that is pending or offered, and for orders that may still be changed. */
export function questionTasks(history: History): QuestionTask[] {
  const { sides, rules, latest, pending, offered, changeable, hasFile } = history;
  const played = rules.takesUnlistedGames ? playedIn(latest) : [];
  const named = new Set<string>();
  function taskOf(group: QuestionTask['group'], asked: Asked, ordersTitle = 'form.orders'): QuestionTask {
    const { round, slot, title } = asked;
    // Two games may be alike, and each needs a form of its own.
    const isTaken = (path: string) => named.has(path) || (slot.kind === 'battle' && hasFile(path));
    const stem = firstFree(stemOf(slot), (each) => isTaken(pathIn(round, each)));
    named.add(pathIn(round, stem));
    const isListed = (game: KnownGame) =>
      slot.kind === 'battle' && likenessOf(game) === likenessOf({ ...slot, place: slot.at });
    return {
      kind: 'question',
      group,
      id: `${round}-${stem}`,
      title:
        slot.kind === 'orders' ? say(ordersTitle, { stage: title, who: sideOrFactionRef(sides, slot.faction) }) : title,
      round,
      stem,
      isRepeatable: slot.kind === 'unlisted',
      asked,
      played: slot.kind === 'unlisted' ? played : played.filter(isListed),
    };
  }
  return [
    ...pending.map((asked) => taskOf('pending', asked)),
    ...changeable.map((asked) => taskOf('offered', asked, 'form.change-orders')),
    ...offered.map((asked) => taskOf('offered', asked)),
  ];
}

/** A faction has its own questions and games. The public's page and the organiser's have them all. */
export function isViewers(history: History, { asked, group }: QuestionTask): boolean {
  const [{ viewer, factions }, { slot }] = [history, asked];
  if (!factions.has(viewer)) return true;
  if (slot.kind === 'unlisted') return playingIn(history.factions, history.latest.number).includes(viewer);
  if (slot.kind === 'battle') return slot.between.includes(viewer);
  return (slot.kind !== 'roll' || group === 'offered') && mayAnswer(history, viewer, asked);
}

/** What tells the game that some front-matter reports from others, if it reports one. */
export function likenessIn({ battle }: WrittenKeys): string | undefined {
  const { between, at } = (battle ?? {}) as { between?: string[]; at?: string };
  return between && likenessOf({ between, place: at });
}

const sameAs = (game: KnownGame): Fact => say('form.same-game', { result: resultOf(game) });

/** A second account of a game must not count twice, and a second game must not be lost. */
function* askIfRematch(keys: WrittenKeys, played: readonly KnownGame[]): Steps<WrittenKeys> {
  const entry = keys['battle'] as WrittenKeys | undefined;
  const alike = played.filter((game) => likenessOf(game) === likenessIn(keys));
  if (!alike[0] || entry?.['result'] === 'postponed') return keys;
  const reply = yield* askPick(say('form.ask-rematch', { meeting: meetingOf(alike[0]) }), [
    ...alike.map((game) => ({ value: `same:${game.id}`, label: sameAs(game), weight: 0 })),
    { value: 'rematch', label: say('form.rematch') },
  ]);
  const same = alike.find(({ id }) => reply === `same:${id}`);
  const particulars = same ? { title: same.title, mission: same.mission, date: same.date } : { rematch: true };
  return { battle: { ...entry, ...particulars } };
}

export function* questionSteps({ definition, sight }: Surroundings, { asked, played }: QuestionTask): Steps<Contents> {
  const sender = definition.factions.has(sight.viewer) ? sight.viewer : undefined;
  const keys = yield* answerSteps(definition, sight, asked, sender);
  return { keys: yield* askIfRematch(keys, played), takesStory: asked.slot.kind === 'orders' || 'battle' in keys };
}
