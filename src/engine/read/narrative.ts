import type { BattleEntry } from '../../model/battle.ts';
import { groupBy, Groups } from '../../model/groups.ts';
import { lookUp } from '../../model/name-match.ts';
import { entriesOf, isGiven, type Entry } from '../../model/node.ts';
import { MAIN_FILE, type SourceFile, type Text } from '../../model/source-file.ts';
import type { RuleSet } from '../rule-set.ts';
import type { Ruling } from '../rule-types.ts';
import { OTHERS, type Answers } from './answers.ts';
import { HEADING_KEYS, type KeyedFile } from './file-keys.ts';
import type { Input } from './input.ts';
import type { Definition } from './set-up.ts';

/** A file's text, with the inputs that it is as secret as. */
export interface Narrative {
  readonly text: Text;
  readonly guards: readonly Input[];
  /** A sealed file with nothing but a story, which no rule will ever disclose. */
  readonly keptBy: string | undefined;
}

const SENDERS_KEYS = [...HEADING_KEYS, 'rolls', 'choices'];

export function textOf(
  { path, body, bodyLine }: SourceFile,
  { title, date, author }: Partial<Pick<Text, 'title' | 'date' | 'author'>>,
) {
  return { file: path, title, date, author, body, bodyLine };
}

/** Who may know a ruling is settled only as it is applied. Until then, only `secret: false` vouches for it. */
const mayBeSecret = ({ secrets }: RuleSet, { own }: Ruling): boolean =>
  secrets?.rulingAudience !== undefined && !('secret' in own && !own.secret);

/** Sorts a round's files, or the set-up's, into stories, dispatches and reports. */
export function narrativesOf(
  { rules, names }: Pick<Definition, 'rules' | 'names'>,
  answers: Answers,
  entries: readonly Input<BattleEntry>[],
  rulings: readonly Input<Ruling>[],
): Narrative[] {
  const others = new Groups<string, Input>();
  for (const entry of entries)
    for (const file of new Set([entry.node.at.file, ...entry.value.reports])) others.add(file, entry);
  for (const ruling of rulings) others.add(ruling.node.at.file, ruling);
  const secretRulings = groupBy(rulings, ({ node, value }) => (mayBeSecret(rules, value) ? node.at.file : null));

  /** The faction whose log a file holds, if that is all that it holds. */
  function loggerOf({ data }: SourceFile): string | undefined {
    const [log, more] = data?.entries.filter((entry) => isGiven(entry) && !HEADING_KEYS.includes(entry.id)) ?? [];
    const [first, second] = log?.id === 'log' && !more && rules.keys.round?.['log'] ? entriesOf(log.value) : [];
    return first && !second ? lookUp(names.faction, first.key) : undefined;
  }
  const tellerOf = ({ source, keys: { 'dispatch-of': typed } }: KeyedFile) =>
    typed ? lookUp(names.faction, typed.value) : loggerOf(source);

  function kindOf({ source, keys }: KeyedFile, senders: ReadonlySet<string>): Text['kind'] {
    if (keys.battle || (keys.retells && others.has(source.path))) return 'report';
    if (tellerOf({ source, keys })) return 'dispatch';
    const isOwnLog = ({ id, value }: Entry) =>
      id === 'log' && entriesOf(value).every(({ key }) => senders.has(lookUp(names.faction, key) ?? ''));
    const isSendersOwn = source.data?.entries
      .filter(isGiven)
      .every((entry) => SENDERS_KEYS.includes(entry.id) || answers.stages.has(entry.id) || isOwnLog(entry));
    if (isSendersOwn && senders.size === 1 && !senders.has(OTHERS)) return 'dispatch';
    return MAIN_FILE.test(source.path) ? 'introduction' : 'story';
  }

  return Array.from(answers.byFile, ([file, { inputs, senders }]) => {
    const { source, keys } = file;
    const kind = kindOf(file, senders);
    const [sender = tellerOf(file)] = senders;
    const guarded = kind === 'report' || kind === 'dispatch' || source.sealed;
    const guards = guarded ? [...inputs, ...others.of(source.path)] : secretRulings.of(source.path);
    const text = {
      kind,
      ...textOf(source, keys),
      ...(kind === 'dispatch' && sender !== undefined && { subject: sender }),
    };
    return { text, guards, keptBy: guards.length === 0 ? source.sealed?.from : undefined };
  });
}
