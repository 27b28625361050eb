import { sightOf, type Asked, type History } from '../../engine/history.ts';
import type { Block } from '../../model/block.ts';
import { passes } from '../../model/diagnostic.ts';
import { playsIn } from '../../model/entities.ts';
import { firstFree, pathIn, stemOf } from '../../model/file-names.ts';
import { mappingOf, NOWHERE } from '../../model/node.ts';
import { say, sideOrFactionRef, type Fact } from '../../model/phrase.ts';
import { frontMatterFor } from '../../model/question.ts';
import { judgeAnswer } from './judge.ts';

interface Common {
  /** Unique in the campaign, and fit for an address. */
  readonly id: string;
  readonly title: Fact;
  readonly round: number;
  /** Its file's name. Where several people may send the same form, a random suffix follows. */
  readonly stem: string;
  readonly isRepeatable?: boolean;
  /** Its file is already there, and is to be replaced. */
  readonly exists?: boolean;
}

export interface QuestionTask extends Common {
  readonly kind: 'question';
  readonly group: 'pending' | 'offered';
  readonly asked: Asked;
  /** It is the round's first file, which must keep the round open for the games still to come. */
  readonly opens: boolean;
}

/** What the organiser does besides answering. */
export type Chore = Common & { readonly group: 'chores' } & (
    | { readonly kind: 'postpone'; readonly games: readonly QuestionTask[] }
    | { readonly kind: 'pass'; readonly stage: string; readonly factions: readonly string[] }
    | { readonly kind: 'ruling' | 'open' | 'close' }
  );

export interface ToolTask extends Pick<Common, 'id' | 'title'> {
  readonly kind: 'tool';
  readonly group: 'tools';
  readonly block: Extract<Block, { kind: 'tool' }>;
  /** Who plays the game that it is for, if it is for one. */
  readonly between: readonly string[] | undefined;
}

/** One of the rule set's `forms`. */
export interface OwnTask extends Common {
  readonly kind: 'own';
  readonly group: 'offered' | 'chores';
  /** Those who may send it from this page. */
  readonly senders: readonly string[];
  readonly takesStory: boolean;
  readonly recalled: unknown;
}

/** One form. It is plain data. */
export type Task = QuestionTask | Chore | OwnTask | ToolTask;

export const POSTPONED = { result: 'postponed' };

function titleOf({ sides }: History, { slot, title, by }: Asked): Fact {
  return slot.kind === 'orders' && by !== undefined
    ? say('form.orders', { stage: title, who: sideOrFactionRef(sides, by) })
    : title;
}

/** A form for each question that is pending or offered. */
export function questionTasks(history: History): QuestionTask[] {
  const named = new Set<string>();
  function taskOf(group: QuestionTask['group'], asked: Asked): QuestionTask {
    const { round, slot } = asked;
    // Two games may be alike, and the report of one must never replace the other's.
    const isTaken = (stem: string) =>
      named.has(pathIn(round, stem)) || (slot.kind === 'battle' && history.hasFile(pathIn(round, stem)));
    const stem = firstFree(stemOf(slot), isTaken);
    named.add(pathIn(round, stem));
    const isRepeatable = slot.kind === 'unlisted';
    const exists = !isRepeatable && history.hasFile(pathIn(round, stem));
    return {
      kind: 'question',
      group,
      id: `${round}-${stem}`,
      title: titleOf(history, asked),
      round,
      stem,
      isRepeatable,
      exists,
      asked,
      opens: isRepeatable && history.hasNoGame,
    };
  }
  return [
    ...history.pending.map((asked) => taskOf('pending', asked)),
    ...history.offered.map((asked) => taskOf('offered', asked)),
  ];
}

export function ownTasks(history: History): OwnTask[] {
  const { rules, latest, viewer, factions } = history;
  const round = latest.number;
  if (latest.state.status !== 'waiting' || round === 0 || history.partial) return [];
  const sight = sightOf(history, latest);
  const playing = [...factions.values()].filter((faction) => playsIn(faction, round)).map(({ id }) => id);
  return (rules.forms ?? []).flatMap((form) => {
    const senders = (form.by === 'organiser' ? ['organiser'] : playing)
      .filter((sender) => sender === viewer || !factions.has(viewer))
      .filter((sender) => form.applies?.(sight, sender) ?? true);
    if (senders.length === 0) return [];
    return {
      kind: 'own',
      group: form.by === 'organiser' ? 'chores' : 'offered',
      id: `${round}-${form.name}`,
      title: say(`form.${form.name}`, { round }),
      round,
      stem: form.name,
      isRepeatable: true,
      senders,
      takesStory: form.takesStory ?? false,
      recalled: form.recall?.(history.rounds.map((each) => sightOf(history, each))),
    };
  });
}

function canBePostponed(history: History, { asked }: QuestionTask): boolean {
  if (asked.slot.kind !== 'battle' || !history.rules.postpones) return false;
  return passes(() => judgeAnswer(history, asked, mappingOf(frontMatterFor(asked.slot, POSTPONED), NOWHERE)));
}

export function choresOf(history: History, questions: readonly QuestionTask[]): Chore[] {
  const { rules, latest, openedBy, hasNoGame } = history;
  const round = latest.number;
  if (latest.state.status !== 'waiting' || round === 0 || history.partial) return [];
  const chore = <Kind extends Chore['kind']>(kind: Kind, name: string = kind) => {
    const stem = firstFree(name, (each) => history.hasFile(pathIn(round, each)));
    return {
      kind,
      group: 'chores',
      id: `${round}-${kind}`,
      title: say(`form.${kind}`, { round }),
      round,
      stem,
    } as const;
  };

  const games = questions.filter((task) => canBePostponed(history, task));
  const silent = history.pending.flatMap(({ slot, compulsory }) =>
    slot.kind === 'orders' && !compulsory ? [slot] : [],
  );
  const stage = silent[0]?.stage;
  const isOpen = openedBy.length > 0;
  return [
    ...(stage === undefined
      ? []
      : [{ ...chore('pass', `pass-${stage}`), stage, factions: silent.map(({ faction }) => faction) }]),
    ...(games.length > 0 ? [{ ...chore('postpone'), games }] : []),
    ...(rules.takesUnlistedGames && !isOpen && !history.hasFile(pathIn(round, 'close')) ? [chore('open')] : []),
    ...(rules.takesUnlistedGames && (isOpen || hasNoGame) ? [chore('close')] : []),
    { ...chore('ruling'), stem: 'ruling', isRepeatable: true },
  ];
}
