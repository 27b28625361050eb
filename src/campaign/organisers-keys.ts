import { OTHERS } from '../engine/read/answers.ts';
import { HEADING_KEYS } from '../engine/read/file-keys.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { lacking } from '../model/groups.ts';
import { entriesOf, entryOf, inline, isGiven, type Entry, type Node } from '../model/node.ts';
import type { SourceFile } from '../model/source-file.ts';

/** Besides orders. Every other key is the organiser's, so a new one is pointed out until it is listed here. */
const PLAYERS_KEYS = [...HEADING_KEYS, 'battle', 'battles', 'choices', 'log', 'done'];

/** A line to each value within a node, such as `options: fog: false`, or to each item of a list. */
function linesOf(lead: string, node: Node): string[] {
  if (node.kind === 'list') return node.items.map((item) => `${lead}: ${inline(item)}`);
  if (node.kind === 'text') return [`${lead}: ${node.text}`.trimEnd()];
  return node.entries.length > 0 ? node.entries.flatMap(({ key, value }) => linesOf(`${lead}: ${key}`, value)) : [lead];
}

/** What a file says, and how the public is told of it. */
interface Statement {
  readonly said: string;
  readonly told: string;
}

function statementsOf({ id, key, value }: Entry, file: SourceFile, rules: RuleSet | undefined): Statement[] {
  const openly = (lines: readonly string[]) => lines.map((said) => ({ said, told: said }));
  if (Object.hasOwn({ ...rules?.keys.stages, ...rules?.keys.setUpStages }, id))
    return openly(entriesOf(value).flatMap((entry) => (entry.id === OTHERS ? [`${key}: ${entry.key}: pass`] : [])));
  if (id === 'options') return openly(linesOf(id, value));

  const secretKeys = rules?.secrets ? ['rolls', ...(rules.secrets.setUpKeys ?? [])] : [];
  const isHidden = !rules || file.sealed !== undefined || secretKeys.includes(id);
  const items = id === 'rulings' ? (value.kind === 'list' ? value.items : [value]) : undefined;
  const statement = (said: string, isSecret: boolean) => ({ said, told: isSecret ? `${key} (not shown)` : said });
  return (
    items?.map((item) => statement(`${key}: ${inline(item)}`, isHidden || entryOf(item, 'secret') !== undefined)) ??
    linesOf(key, value).map((said) => statement(said, isHidden))
  );
}

function statementsIn(file: SourceFile | undefined, rules: RuleSet | undefined): Statement[] {
  const entries = entriesOf(file?.data).filter((entry) => isGiven(entry) && !PLAYERS_KEYS.includes(entry.id));
  return file ? entries.flatMap((entry) => statementsOf(entry, file, rules)) : [];
}

/** Those of `statements` that `others` lack. A second copy of a ruling counts. */
function toldOnlyIn(statements: readonly Statement[], others: readonly Statement[]): string[] {
  return [...new Set(lacking(statements, others, ({ said }) => said).map(({ told }) => told))];
}

interface KeyChanges {
  readonly added: readonly string[];
  readonly removed: readonly string[];
  /** Sealed as the organiser's, and there was no key to look inside. */
  readonly isShut: boolean;
}

/** The options, rulings and other keys of the organiser's by which two versions of a file differ. It needs no replay. */
export function organisersKeysChanged(
  versions: readonly (SourceFile | undefined)[],
  rules: RuleSet | undefined,
): KeyChanges {
  const [before = [], after = []] = versions.map((file) => statementsIn(file, rules));
  const isShut = versions.some((file) => file?.sealed?.from === 'organiser' && !file.sealed.opened);
  return { added: toldOnlyIn(after, before), removed: toldOnlyIn(before, after), isShut };
}
