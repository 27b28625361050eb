import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import type { RuleSet } from '../engine/rule-set.ts';
import type { Keys } from '../engine/rule-types.ts';
import { toId } from '../model/id.ts';
import { LANGUAGES } from '../model/phrase.ts';
import { suggest } from '../model/suggest.ts';

// A club's file is never type-checked on its way here, so what the engine and the site rely on is checked as it runs.

const callable = z.custom((value) => typeof value === 'function', 'expected a function');
const texts = z.array(z.string());
const id = z
  .string()
  .refine((text) => text !== '' && toId(text) === text, 'expected lower-case words joined by hyphens');
const given = z.custom((value) => value !== undefined, 'expected text, a number, a reference or a message');
const schema = z.custom((value) => value instanceof z.ZodType, 'expected a schema, such as text or whole()');
const schemas = z.record(id, schema, {
  error: ({ code }) => (code === 'invalid_key' ? 'expected a key of lower-case words joined by hyphens' : undefined),
});

/** An unknown key is most likely a slip, so its message offers the nearest. */
function only<Shape extends z.ZodRawShape>(shape: Shape) {
  const hintFor = ([key = '']: readonly string[]) => suggest(key, Object.keys(shape));
  return z
    .strictObject(shape, { error: (issue) => (issue.code === 'unrecognized_keys' ? hintFor(issue.keys) : undefined) })
    .partial();
}

const keys = {
  setUp: schemas,
  faction: schemas,
  options: schemas,
  round: schemas,
  battle: schemas,
  ruling: schemas,
  stages: schemas,
  setUpStages: schemas,
} satisfies Record<keyof Keys, z.ZodType>;

const parts = {
  id: z.string(),
  rounds: z.int().positive(),
  keys: only(keys),
  waivable: texts,
  mapEdges: texts,
  postpones: z.boolean(),
  takesUnlistedGames: z.boolean(),
  kinds: z.array(z.object({ name: z.string(), judge: callable, compose: callable })),
  prepare: callable,
  asksForOrders: callable,
  checkOptions: callable,
  checkEntry: callable,
  checkFile: callable,
  renamings: callable,
  settingAmong: callable,
  workOut: callable,
  addsItself: callable,
  join: callable,
  leave: callable,
  begin: callable,
  round: callable,
  beforeBattle: callable,
  afterBattle: callable,
  ownerChanged: callable,
  end: callable,
  workings: callable,
  register: callable,
  winners: callable,
  applyRuling: callable,
  handOver: callable,
  rulings: z.array(
    z.object({ name: z.string(), check: callable.optional(), apply: callable.optional(), compose: callable }),
  ),
  secrets: z.object({ lifted: callable }),
  show: callable,
  table: callable,
  league: callable,
  draw: callable,
  pictures: callable,
  symbols: z.record(z.string(), only({ fill: z.string(), stroke: z.string() })),
  briefing: callable,
  panel: callable,
  tools: z.record(z.string(), callable),
  forms: z.array(z.object({ name: z.string(), by: z.enum(['faction', 'organiser']), compose: callable })),
  askAfterGame: callable,
  rulebook: callable,
  optionsInWords: callable,
  words: z.partialRecord(z.enum(LANGUAGES), z.record(z.string(), z.string())),
  starter: z.object({ factions: texts, make: callable }),
} satisfies Record<keyof RuleSet, z.ZodType>;

export const ruleSetShape = only(parts).extend({ round: callable });

const location = z.object({ file: z.string(), line: z.number(), column: z.number() });
const thing = z.object({ id: z.string(), name: z.string(), at: location });
const point = z.object({ x: z.number(), y: z.number() });
const kind = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.object({ kind: z.literal(name), ...shape });

const outline = z.discriminatedUnion('kind', [
  kind('hex', { centre: point }),
  kind('circle', { centre: point, radius: z.number() }),
  kind('box', { centre: point, width: z.number(), height: z.number() }),
  kind('polygon', { centre: point, points: z.array(point) }),
]);

const scene = z.object({
  regions: z.array(z.object({ id: z.string(), shape: outline, details: z.array(given).optional() })),
  lines: z.array(z.object({ style: z.string(), points: z.array(point) })).optional(),
  arrows: z.array(z.object({ style: z.string(), through: texts })).optional(),
  markers: z.array(z.object({ region: z.string(), label: given })).optional(),
  captions: z.array(z.object({ at: point, text: given })).optional(),
});

const facts = z.array(given);
const terms = z.array(z.object({ label: given, amount: z.number() }));

const blocks = z.array(
  z.discriminatedUnion('kind', [
    kind('heading', { text: given }),
    kind('paragraph', { text: given }),
    kind('list', { items: facts }),
    kind('values', { rows: z.array(facts) }),
    kind('table', { head: facts, rows: z.array(facts) }),
    kind('sum', { title: given, terms, total: z.number() }),
    kind('race', { title: given, runners: terms }),
    kind('scene', { title: given, scene }),
    kind('tool', { title: given, tool: z.string() }),
  ]),
);

/** What each function that gives something must give. */
export const RESULT_SHAPES = new Map<string, z.ZodType>(
  Object.entries({
    prepare: z.object({
      tracks: z.array(z.object({ id })),
      places: z.array(thing).optional(),
      sides: z.array(thing.extend({ factions: texts })).optional(),
    }),
    winners: texts.optional(),
    show: z.object({}),
    table: z.object({
      columns: texts,
      counts: z.record(z.string(), z.enum(['holdings', 'battles'])).optional(),
      ranking: z.array(z.object({ key: z.string() })),
    }),
    draw: scene.optional(),
    pictures: z.array(z.object({ value: z.string(), at: location })),
    briefing: blocks,
    panel: blocks,
    rulebook: z.array(z.object({ id: z.string(), blocks: blocks.optional() })),
  } satisfies Partial<Record<keyof RuleSet, z.ZodType>>),
);

/** One of zod's findings in plain words: "regions[2].shape: expected object, received undefined". */
export function tellIssue({ path, message }: z.core.$ZodIssue): string {
  const problem = message.replace(/^Invalid input: /, '');
  return path.length > 0 ? `${toDotPath(path)}: ${problem}` : problem;
}
