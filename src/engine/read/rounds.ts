import type { BattleEntry } from '../../model/battle.ts';
import type { Deadline } from '../../model/deadline.ts';
import { addAll, attempt, givenTwice, type Diagnostic } from '../../model/diagnostic.ts';
import type { Entry, Mapping } from '../../model/node.ts';
import { onceEach } from '../../model/once.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { nearestTo } from '../../model/suggest.ts';
import { readForgiving } from '../../schema/forgiving.ts';
import { read } from '../../schema/read.ts';
import { fields, isNote } from '../../schema/structures.ts';
import type { RuleSet } from '../rule-set.ts';
import { readAnswers, type Answers } from './answers.ts';
import { entryReader } from './entries.ts';
import { roundFileOf, roundFileSchema, stagesOf, type KeyedFile } from './file-keys.ts';
import { readGames } from './games.ts';
import { inputOf, type Input } from './input.ts';
import { narrativesOf, type Narrative } from './narrative.ts';
import { changeOptions, optionEntries } from './options.ts';
import type { DefinitionIn } from './places-over-time.ts';
import { appliesOnlyAtTheEnd, rulingReader, type ReadRuling } from './rulings.ts';
import { sealersOf } from './senders.ts';
import { languageOf, type Definition } from './set-up.ts';

/** `unreadable`: replay cannot enter a round. `faulty`: replay may look for more faults in it, but not go past it. */
type Health = 'sound' | 'faulty' | 'unreadable';

const worstOf = (...healths: Health[]): Health =>
  healths.includes('unreadable') ? 'unreadable' : healths.includes('faulty') ? 'faulty' : 'sound';

/** All that is written for one round. Round 0 is the set-up. */
export interface Round {
  readonly number: number;
  /** With the places and names of this round. */
  readonly definition: Definition;
  readonly files: readonly KeyedFile[];
  readonly answers: Answers;
  readonly entries: Input<BattleEntry>[];
  readonly rulings: readonly Input<ReadRuling>[];
  readonly narratives: readonly Narrative[];
  readonly houseRules: readonly Entry[];
  /** Set if this round changes them. */
  readonly options: object | undefined;
  readonly phase: string | undefined;
  readonly deadline: Deadline | undefined;
  readonly health: Health;
  /** It has a sealed file that there is no key for. */
  readonly locked: boolean;
  /** The faction that sealed a file, by path. */
  readonly sealers: ReadonlyMap<string, string>;
}

interface RoundFiles {
  readonly files: KeyedFile[];
  health: Health;
  locked: boolean;
}

const NOTHING_ELSE = fields({});

/** Reports a file's unknown keys. A round cannot be judged if they may hold its rulings or house rules. */
function checkOtherKeys(rest: Mapping, stages: readonly string[], diagnostics: Diagnostic[]): Health {
  const entries = rest.entries.filter(({ id }) => !stages.includes(id));
  const alsoKnown = [...(rest.alsoKnown ?? []), ...stages];
  if (entries.length === 0 || readForgiving({ ...rest, entries, alsoKnown }, NOTHING_ELSE, diagnostics)) return 'sound';
  const mayBendRules = ({ key, value }: Entry) =>
    value.kind !== 'text' && !isNote(key) && ['rulings', 'options', undefined].includes(nearestTo(key, alsoKnown));
  return entries.some(mayBendRules) ? 'unreadable' : 'faulty';
}

/** The files of each round, in order, read as far as that needs no set-up. */
export function readRoundFiles(
  sources: readonly SourceFile[],
  rules: RuleSet,
  diagnostics: Diagnostic[],
): Map<number, RoundFiles> {
  const schema = roundFileSchema(languageOf(sources), rules);
  const stages = Object.keys(rules.keys.stages ?? {});
  const rounds = new Map<number, RoundFiles>();
  for (const source of sources) {
    const { role, data } = source;
    if (role.kind !== 'round') continue;
    const round = rounds.get(role.round) ?? { files: [], health: 'sound', locked: false };
    rounds.set(role.round, round);
    const keys = data && readForgiving(data, schema, diagnostics);
    if (keys) round.files.push({ source, keys });
    const health = keys ? checkOtherKeys(keys.rest, stages, diagnostics) : 'unreadable';
    if (source.sealed?.opened === false) round.locked = true;
    else round.health = worstOf(round.health, health);
  }
  return new Map([...rounds].sort(([a], [b]) => a - b));
}

/** A key that only one of a round's files may give. */
function soleValue<Key extends 'phase' | 'deadline'>(key: Key, files: readonly KeyedFile[], diagnostics: Diagnostic[]) {
  const [first, second] = files.map(({ keys }) => keys[key]).filter((each) => each !== undefined);
  if (first && second) diagnostics.push(givenTwice(`"${key}"`, first.at, second.at));
  return first;
}

/** Gives a function that reads rounds, which must be taken in order, since house rules carry on. */
export function roundReader(
  definitionIn: DefinitionIn,
  diagnostics: Diagnostic[],
): (number: number, written?: RoundFiles) => Round {
  const { rules } = definitionIn(0);
  const readersOf = onceEach((definition: Definition) => [entryReader(definition), rulingReader(definition)] as const);
  const optionsSchema = fields(rules.keys.options ?? {});
  let writtenOptions = definitionIn(0).writtenOptions;

  function readOptions(definition: Definition, houseRules: readonly Entry[]): object {
    const changed = changeOptions(rules, writtenOptions, houseRules);
    const options = read(changed, optionsSchema);
    rules.checkOptions?.(options, definition.setting, definition.names, { ...changed, entries: houseRules });
    writtenOptions = changed;
    return options;
  }

  return (number, written = { files: [], health: 'sound', locked: false }) => {
    const { files, locked } = written;
    const definition = definitionIn(number);
    const [readEntry, readRuling] = readersOf(definition);
    // A round cannot be judged without its house rules and opening rulings, but it can without an order or a result.
    const [grave, slight]: [Diagnostic[], Diagnostic[]] = [[], []];
    const houseRules = number === 0 ? [] : optionEntries(files, grave);
    const options = houseRules.length > 0 ? attempt(grave, () => readOptions(definition, houseRules)) : undefined;
    const rulings = files
      .flatMap(({ keys }) => keys.rulings ?? [])
      .flatMap(
        (node) =>
          attempt(appliesOnlyAtTheEnd(rules, node) ? slight : grave, () => inputOf(node, readRuling(node, number))) ??
          [],
      );
    const stages = Object.keys(stagesOf(rules, number));
    const answers = readAnswers(definition, number, stages, files, slight);
    const entries = readGames(definition, readEntry, number, files, slight);
    for (const file of number > 0 ? files : [])
      attempt(slight, () => rules.checkFile?.(roundFileOf(file), { ...definition, round: number }));
    const phase = soleValue('phase', files, diagnostics)?.value;
    addAll(diagnostics, grave, slight);
    const health = worstOf(written.health, grave.length > 0 ? 'unreadable' : slight.length > 0 ? 'faulty' : 'sound');
    return {
      number,
      definition,
      files,
      answers,
      entries,
      rulings,
      narratives: narrativesOf(definition, answers, entries, rulings),
      houseRules,
      options,
      phase,
      deadline: soleValue('deadline', files, diagnostics)?.value,
      health,
      locked,
      sealers: sealersOf(files.map(({ source }) => source)),
    };
  };
}
