import { addAll, attempt, attemptWith, fail, isError, type Diagnostic } from '../../model/diagnostic.ts';
import {
  THEMES,
  type About,
  type Faction,
  type Names,
  type Place,
  type Side,
  type Track,
} from '../../model/entities.ts';
import { LIMITS } from '../../model/limits.ts';
import { entryOf, isEmpty, locate, startOf, valueUnder, type Located, type Mapping } from '../../model/node.ts';
import type { Language } from '../../model/phrase.ts';
import { MAIN_FILE, type SourceFile } from '../../model/source-file.ts';
import { hours } from '../../schema/date.ts';
import { pace, timeZone } from '../../schema/deadline.ts';
import { isDecoration, readForgiving, type Dispensable } from '../../schema/forgiving.ts';
import { read, type Output, type Schema } from '../../schema/read.ts';
import { anything, name, parsed, text, word } from '../../schema/scalars.ts';
import { fields, names as listOf } from '../../schema/structures.ts';
import { namesOf } from '../name-index.ts';
import type { RuleSet } from '../rule-set.ts';
import { factionsFrom, factionsSchema, roundNumber } from './factions.ts';
import { joinEntries, setUpFileSchema, type KeyedFile } from './file-keys.ts';
import { optionEntries } from './options.ts';
import { builtInFor, checkBuiltIn, languageTag, ownWords, terms } from './words.ts';

/** A campaign before its first die is rolled. */
export interface Definition {
  readonly rules: RuleSet;
  readonly about: About;
  readonly factions: ReadonlyMap<string, Faction>;
  /** The ledger keeps this up to date as factions change sides. */
  readonly sides: ReadonlyMap<string, Side>;
  readonly places: ReadonlyMap<string, Place>;
  readonly tracks: readonly Track[];
  readonly names: Names;
  readonly setting: unknown;
  readonly state: unknown;
  readonly files: readonly KeyedFile[];
  readonly options: object;
  readonly writtenOptions: Mapping;
}

const setUpFiles = (files: readonly SourceFile[]) => files.filter(({ role }) => role.kind === 'set-up');
const topOf = (files: readonly SourceFile[]) =>
  startOf(files.find(({ path }) => MAIN_FILE.test(path))?.path ?? 'campaign.md');

function setUpValue<T>(files: readonly SourceFile[], key: string, schema: Schema<T>): T | undefined {
  const node = setUpFiles(files)
    .map(({ data }) => valueUnder(data, key))
    .find((value) => value && !isEmpty(value));
  return node && read(node, schema);
}

/** The value of `rules:`, which is needed before anything else can be read. */
export function rulesNamed(files: readonly SourceFile[]): Located<string> {
  const hint = 'Add a line such as "rules: freeform" between the two "---" lines.';
  return (
    setUpValue(files, 'rules', name) ?? fail('missing-key', topOf(files), '"rules" is missing from the set-up.', hint)
  );
}

/** The value of `seal:`, which is needed before sealed files can be read. `readSetUp` reports a faulty one. */
export const sealNamed = (files: readonly SourceFile[]): Located<string> | undefined =>
  attempt([], () => setUpValue(files, 'seal', name));

/** English where the set-up's word is faulty, which `readSetUp` reports. */
export const languageOf = (files: readonly SourceFile[]): Language =>
  builtInFor(attempt([], () => setUpValue(files, 'language', languageTag)) ?? 'en');

const repository = parsed(
  'a GitHub repository',
  'Write its owner and name, such as our-club/campaigns.',
  (typed) => /^(?:https?:\/\/github\.com\/)?([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(typed)?.[1],
);

export function setUpKeys(rules: RuleSet) {
  return {
    ...rules.keys.setUp,
    rules: name,
    rounds: roundNumber.optional(),
    ...(rules.takesUnlistedGames && { 'first-round': roundNumber.optional() }),
    language: languageTag.default('en'),
    terms: terms.optional(),
    words: ownWords.default([]),
    theme: word(THEMES).default('plain'),
    repository: repository.optional(),
    seal: name.optional(),
    revealed: anything.optional(),
    organisers: listOf(text).default([]),
    dice: word(['by-hand', 'automatic']).default('automatic'),
    patience: hours.default(48),
    'time-zone': timeZone.default('UTC'),
    every: pace.optional(),
    factions: factionsSchema(rules.keys.faction),
  };
}

function mergeOtherKeys(files: readonly KeyedFile[], stages: readonly string[], diagnostics: Diagnostic[]): Mapping {
  const entries = files.flatMap(({ keys }) => keys.rest.entries).filter(({ id }) => !stages.includes(id));
  const alsoKnown = [...(files[0]?.keys.rest.alsoKnown ?? []), ...stages];
  return {
    kind: 'map',
    at: topOf(files.map(({ source }) => source)),
    entries: joinEntries(entries, diagnostics),
    alsoKnown,
  };
}

const byTheirIds = <T extends { id: string }>(things: readonly T[]) =>
  new Map(things.map((thing) => [thing.id, thing]));

interface SetUpSoFar extends Pick<Definition, 'files' | 'writtenOptions'> {
  readonly node: Mapping;
  readonly own: Output<ReturnType<typeof setUpKeys>> | undefined;
  readonly options: object | undefined;
}

function defineCampaign(
  rules: RuleSet,
  { files, node, writtenOptions, own, options }: SetUpSoFar,
  report: (diagnostic: Diagnostic) => void,
): Definition | undefined {
  if (!own || !options) return undefined;
  const [firstRound, length] = [(own['first-round'] as number | undefined) ?? 1, own.rounds ?? rules.rounds];
  if (length !== undefined && length < firstRound)
    fail(
      'illegal-setup',
      locate(node, 'rounds'),
      `"rounds" is ${length}, but "first-round" is ${firstRound}.`,
      '"rounds" is the number of the last round, not how many are left.',
    );
  const factions = factionsFrom(own.factions, locate(node, 'factions'), firstRound);
  const language = builtInFor(own.language);
  if (own.words.length === 0) checkBuiltIn(own.language, locate(node, 'language'), report);
  const {
    places = [],
    sides = [],
    ...prepared
  } = rules.prepare({
    node,
    own,
    options,
    writtenOptions,
    firstRound,
    factions,
    language,
    names: namesOf(factions),
    report,
    attempt: attemptWith(report),
  });
  if (places.length > LIMITS.places)
    fail(
      'too-large',
      locate(node, 'map'),
      `The map has ${places.length} places; the limit is 5,000.`,
      'Keep it to 5000 places or fewer.',
    );
  const names = namesOf(factions, sides, places);
  rules.checkOptions?.(options, prepared.setting, names, writtenOptions);
  const titled = files.filter(({ keys }) => keys.title);
  const title = (
    titled.find(({ source }) => MAIN_FILE.test(source.path)) ?? titled.find(({ keys }) => entryOf(keys.rest, 'rules'))
  )?.keys.title;
  const about = {
    title,
    language,
    locale: own.language,
    terms: own.terms ?? {},
    words: own.words,
    theme: own.theme,
    firstRound,
    length,
    repository: own.repository,
    seal: own.seal,
    organisers: own.organisers,
    rollsByHand: own.dice === 'by-hand',
    patience: own.patience,
    timeZone: own['time-zone'],
    pace: own.every,
  };
  // The rule set's own keys of a faction may be secret, so they go no further.
  const publicFactions = factions.map((faction) => ({ ...faction, own: undefined }));
  return {
    ...prepared,
    tracks: prepared.tracks.length > 0 ? prepared.tracks : [{ id: 'points' }],
    rules,
    about,
    factions: byTheirIds(publicFactions),
    sides: byTheirIds(sides),
    places: byTheirIds(places),
    names,
    files,
    options,
    writtenOptions,
  };
}

/** A key of one faction or of one place, which the rest of the set-up seldom hangs on. */
const isDetail: Dispensable = (path, fault) => isDecoration(path, fault) || path.length >= (path[0] === 'map' ? 4 : 3);

/** Reads the set-up files, adding their faults to `diagnostics`. Gives nothing if replay cannot start. */
export function readSetUp(
  sources: readonly SourceFile[],
  rules: RuleSet,
  diagnostics: Diagnostic[],
): Definition | undefined {
  const schema = setUpFileSchema(languageOf(sources));
  const readable = setUpFiles(sources).filter(({ sealed }) => sealed?.opened !== false);
  const files = readable.flatMap((source) => {
    const { data } = source;
    const keys = data && readForgiving(data, schema, diagnostics);
    return keys ? [{ source, keys }] : [];
  });
  if (files.length < readable.length) return undefined;

  const clashes: Diagnostic[] = [];
  const node = mergeOtherKeys(files, Object.keys(rules.keys.setUpStages ?? {}), clashes);
  const optionsAt = files.find(({ keys }) => keys.options)?.keys.options?.at ?? node.at;
  const writtenOptions: Mapping = { kind: 'map', at: optionsAt, entries: optionEntries(files, clashes) };
  addAll(diagnostics, clashes);
  const keysSchema = fields(setUpKeys(rules));
  const optionsSchema = fields(rules.keys.options ?? {});
  const own = readForgiving(node, keysSchema, diagnostics);
  const options = attempt(diagnostics, () => read(writtenOptions, optionsSchema));
  if (clashes.length > 0) return undefined;

  // Past a faulty detail, the rest of the set-up is still searched for faults of its own.
  const draft = {
    files,
    node,
    writtenOptions,
    own: own ?? readForgiving(node, keysSchema, [], isDetail),
    options: options ?? readForgiving(writtenOptions, optionsSchema, [], () => true),
  };
  const found: Diagnostic[] = [];
  const definition = attempt(found, () => defineCampaign(rules, draft, (diagnostic) => void found.push(diagnostic)));
  const isWhole = own && options;
  addAll(diagnostics, isWhole ? found : found.filter((each) => isError(each) && each.code !== 'missing-key'));
  return isWhole && !found.some(isError) ? definition : undefined;
}
