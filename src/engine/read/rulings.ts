import { fail, mapAll, together } from '../../model/diagnostic.ts';
import { playingIn, type Track } from '../../model/entities.ts';
import { known, toId } from '../../model/id.ts';
import { hasKey, inline, isGiven, locate, type Located, type Mapping, type Node } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';
import { read } from '../../schema/read.ts';
import { anything, decimal, name, text, whole, word } from '../../schema/scalars.ts';
import { fields, filledIn, isNote, names, type Named } from '../../schema/structures.ts';
import { findFaction, findPlace, findSide, wholeNames } from '../names.ts';
import type { RuleSet } from '../rule-set.ts';
import type { Ruling } from '../rule-types.ts';
import { findPlaying } from './factions.ts';
import type { Definition } from './set-up.ts';

/** A ruling with the effects that the engine applies. */
export interface ReadRuling extends Ruling {
  readonly when: 'start' | 'end';
  readonly add: readonly { readonly track: Track; readonly amount: number }[];
  readonly waive: readonly string[];
  /** Each of its places, as typed. */
  readonly typedPlaces: ReadonlyMap<string, Located<string>>;
}

export function rulingSchema(rules: RuleSet) {
  return fields({
    why: text,
    when: word(['start', 'end']).optional(),
    faction: names(name).optional(),
    add: filledIn(anything, 'points: 2').default([]),
    place: names(name).default([]),
    owner: name.optional(),
    waive: names(name).default([]),
    ...rules.keys.ruling,
  });
}

type RulingContext = Pick<Definition, 'rules' | 'names' | 'factions' | 'tracks' | 'setting'>;

const SUBJECTS = new Set(['why', 'when', 'faction', 'side', 'place']);

/** Whether a ruling, even one with faults, plainly has no bearing on its round's orders and games. */
export function appliesOnlyAtTheEnd({ keys }: RuleSet, { entries }: Mapping): boolean {
  return entries.every(({ id, value }) =>
    id === 'when'
      ? toId(inline(value)) === 'end'
      : SUBJECTS.has(id) || id === 'add' || id === 'owner' || Object.hasOwn(keys.ruling ?? {}, id),
  );
}

/** The track that a key gives a figure for. */
export function findTrack<T extends Track>(tracks: readonly T[], key: Located<string>): T {
  const ids = tracks.map(({ id }) => id);
  const track =
    tracks[ids.indexOf(toId(key.value))] ??
    fail('unknown-key', key.at, `"${key.value}" is not something that this campaign counts.`, suggest(key.value, ids));
  if (track.isWorkedOut)
    fail(
      'illegal-change',
      key.at,
      `"${key.value}" is worked out by its formula, so it takes no figure.`,
      'Change the tracks that it is worked out from.',
    );
  return track;
}

function readAdditions({ tracks }: RulingContext, add: readonly Named<Node>[]) {
  const amounts = add.filter(({ key }) => !isNote(key.value));
  return mapAll(amounts, ({ key, value }) => {
    const track = findTrack(tracks, key);
    return { track, amount: read(value, track.whole ? whole() : decimal()) };
  });
}

function readWaiver({ rules: { waivable = [] } }: RulingContext, typed: Located<string>): string {
  const rule = toId(typed.value);
  return waivable.includes(rule)
    ? rule
    : fail(
        'illegal-ruling',
        typed.at,
        `"${typed.value}" is not a rule that can be waived.`,
        suggest(typed.value, waivable),
      );
}

function findSubject(
  context: RulingContext,
  typed: Located<string>,
  round: number,
  effects: readonly string[],
): string {
  const id = findFaction(context.names, typed);
  const servesLeavers = effects.every(
    (key) =>
      key === 'add' || key === 'owner' || context.rules.rulings?.some((kind) => kind.name === key && kind.forLeavers),
  );
  return servesLeavers && known(context.factions, id).joins <= round ? id : findPlaying(context, typed, round);
}

/** One faction, or for `add` and `set` a list of them, or all that are playing. */
function findSubjects(
  context: RulingContext,
  typed: readonly Located<string>[],
  round: number,
  effects: readonly string[],
): string[] {
  const [first, ...more] = wholeNames(context.names, typed, 'faction');
  if (!first) return [];
  const isAll = more.length === 0 && toId(first.value) === 'all' && !context.names.faction.has('all');
  const other = effects.find((key) => key !== 'add' && key !== 'set');
  if ((isAll || more.length > 0) && other)
    fail('illegal-ruling', first.at, `A ruling with "${other}" is for one faction.`, 'Write a ruling for each.');
  if (isAll) return playingIn(context.factions, round);
  return [...new Set(mapAll([first, ...more], (each) => findSubject(context, each, round, effects)))];
}

/** Fails at `key`, for a ruling that "does not say" `what`. */
export function rulingLacks({ node }: Pick<Ruling, 'node'>, key: string, what: string, hint: string): never {
  fail('illegal-ruling', locate(node, key), `This ruling does not say ${what}.`, hint);
}

function checkComplete(ruling: ReadRuling, effects: readonly string[]): void {
  if (ruling.factions.length > 0 && ruling.side)
    fail(
      'illegal-ruling',
      ruling.node.at,
      'This ruling names both a faction and a side.',
      'Write one ruling for each.',
    );
  if (ruling.add.length > 0 && !hasKey(ruling.node, 'faction') && !ruling.side)
    rulingLacks(ruling, 'add', 'who gets this', 'Add "faction:".');
  if (ruling.waive.length > 0 && !ruling.faction)
    rulingLacks(ruling, 'waive', 'for whom the rule is waived', 'Add "faction:".');
  if (ruling.owner !== undefined && ruling.places.length === 0)
    rulingLacks(ruling, 'owner', 'which place changes hands', 'Add "place:".');
  if (ruling.places.length > 0 && effects.every((key) => key === 'add' || key === 'waive'))
    rulingLacks(ruling, 'place', 'what happens to the place', 'Add "owner:" with a faction, or none.');
  if ((ruling.factions[0] ?? ruling.side) && effects.length === 0)
    rulingLacks(ruling, 'faction', 'what happens to them', 'Add an effect, such as "add:" with a number.');
}

export function rulingReader(context: RulingContext): (node: Mapping, round: number) => ReadRuling {
  const schema = rulingSchema(context.rules);
  return (node, round) => {
    const keys = read(node, schema);
    const { side: typedSide } = keys as { side?: Located<string> };
    const effects = node.entries.filter((entry) => isGiven(entry) && !SUBJECTS.has(entry.id)).map(({ id }) => id);
    const [factions = [], side, places, owner, add, waive] = together(
      () => keys.faction && findSubjects(context, keys.faction, round, effects),
      () => typedSide && findSide(context.names, typedSide),
      () =>
        new Map(
          mapAll(wholeNames(context.names, keys.place, 'place'), (typed) => [findPlace(context.names, typed), typed]),
        ),
      () => keys.owner && (toId(keys.owner.value) === 'none' ? null : findPlaying(context, keys.owner, round)),
      () => readAdditions(context, context.rules.addsItself?.(node) ? [] : keys.add),
      () => mapAll(keys.waive, (typed) => readWaiver(context, typed)),
    );
    const ruling = {
      node,
      why: keys.why,
      when: keys.when ?? (effects.join() === 'waive' ? 'start' : 'end'),
      faction: factions.length === 1 ? factions[0] : undefined,
      factions,
      side,
      places: [...places.keys()],
      typedPlaces: places,
      owner,
      add,
      waive,
      own: keys,
    } as const;
    checkComplete(ruling, effects);
    for (const kind of context.rules.rulings ?? []) kind.check?.(ruling, context.setting, context.names);
    return ruling;
  };
}
