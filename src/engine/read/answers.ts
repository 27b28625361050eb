import { attempt, fail, Fault, givenTwice, type Diagnostic } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { inline, type Located, type Node } from '../../model/node.ts';
import { read } from '../../schema/read.ts';
import { anything } from '../../schema/scalars.ts';
import { withWholeNames } from '../../schema/orders.ts';
import { filledIn, isNote, type Named } from '../../schema/structures.ts';
import { idOfPhrase } from '../names.ts';
import { findPlaying, type KnownFactions } from './factions.ts';
import type { KeyedFile } from './file-keys.ts';
import { inputOf, type Input } from './input.ts';

/** An answer with the key that it stands under. */
export type KeyedInput = Input<Located<string>>;

export const OTHERS = 'others';

export const isPass = (node: Node): boolean =>
  node.kind === 'list'
    ? node.items.length === 1 && node.items.every(isPass)
    : node.kind === 'text' && toId(node.text) === 'pass';

interface StageAnswers {
  /** By faction, or `OTHERS`. */
  readonly entries: Map<string, KeyedInput>;
  /** Some entry could not be told whose it is, so the stage must not close. */
  faulty: boolean;
}

/** The orders, rolls and choices of a round or of the set-up. */
export interface Answers {
  readonly stages: ReadonlyMap<string, StageAnswers>;
  /** By the id of the key as typed. */
  readonly roll: ReadonlyMap<string, KeyedInput>;
  readonly choice: ReadonlyMap<string, KeyedInput>;
  /** For each file, its answers and whose orders it holds. */
  readonly byFile: ReadonlyMap<KeyedFile, { readonly inputs: Input[]; readonly senders: Set<string> }>;
}

function file(into: Map<string, KeyedInput>, id: string, answer: KeyedInput): KeyedInput {
  const earlier = into.get(id);
  if (earlier) throw new Fault([givenTwice(`"${answer.value.value}"`, earlier.value.at, answer.value.at)]);
  into.set(id, answer);
  return answer;
}

function senderOf(known: KnownFactions, { id, key, value }: Named<Node>, round: number): string {
  if (id !== OTHERS) return findPlaying(known, key, round);
  if (!isPass(value))
    fail(
      'illegal-order',
      value.at,
      `"${key.value}" can only pass, not "${inline(value)}".`,
      'Write "others: pass", and give each faction its own orders.',
    );
  return OTHERS;
}

const stageEntries = filledIn(anything);

export function readAnswers(
  known: KnownFactions,
  round: number,
  stageIds: readonly string[],
  files: readonly KeyedFile[],
  diagnostics: Diagnostic[],
): Answers {
  const stages = new Map(stageIds.map((id) => [id, { entries: new Map<string, KeyedInput>(), faulty: false }]));
  const [roll, choice] = [new Map<string, KeyedInput>(), new Map<string, KeyedInput>()];

  const isMeant = ({ id, key }: Named<Node>) => !isNote(key.value) || known.names.faction.has(id);

  function readFile({ keys }: KeyedFile) {
    const inputs: Input[] = [];
    const senders = new Set<string>();
    for (const [into, written] of [
      [roll, keys.rolls],
      [choice, keys.choices],
    ] as const)
      for (const { key, value } of written.filter(isMeant))
        attempt(diagnostics, () => inputs.push(file(into, idOfPhrase(known.names, key.value), inputOf(value, key))));
    for (const { id, value } of keys.rest.entries) {
      const stage = stages.get(id);
      if (!stage) continue;
      const before = diagnostics.length;
      for (const entry of attempt(diagnostics, () => read(value, stageEntries))?.filter(isMeant) ?? [])
        attempt(diagnostics, () => {
          const sender = senderOf(known, entry, round);
          senders.add(sender);
          const orders = withWholeNames(entry.value, known.names.withCommas);
          inputs.push(file(stage.entries, sender, inputOf(orders, entry.key, sender === OTHERS ? 'public' : [sender])));
        });
      stage.faulty ||= diagnostics.length > before;
    }
    return { inputs, senders };
  }

  return { stages, roll, choice, byFile: new Map(files.map((each) => [each, readFile(each)])) };
}
