import { resultOptions } from '../../engine/outcome.ts';
import { trackName, type Names, type Track } from '../../model/entities.ts';
import { field, type GroupField, type Values } from '../../model/field.ts';
import { groupBy } from '../../model/groups.ts';
import { byId } from '../../model/id.ts';
import { keysOrNothing, type WrittenKeys } from '../../model/node.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';
import { askScreen, factionOptions, placeOptions, sideOptions, type Steps } from '../../model/prompt.ts';
import type { Tariff } from './rewards.ts';

export interface RoundContext {
  readonly tracks: readonly Track[];
  readonly sideOf: ReadonlyMap<string, string>;
  readonly tariff: Tariff;
  /** Whether a winner can take the place fought over. */
  readonly captures: boolean;
}

export interface GameContext extends RoundContext {
  readonly between: readonly string[];
  readonly at?: string | undefined;
}

export const placesIn = (names: Names): string[] => [...new Set(names.place.values())];

const UNWON = resultOptions(['draw', 'lost', 'played', 'void', 'postponed']);

/** The score that a bot enters for everyone, since a winner with the lower score would get a warning. */
const USUAL_SCORE = { min: 2, max: 2 };

/** What few games need, folded away. */
function rareFields({ between, tracks, at, captures }: GameContext, places: readonly string[]) {
  const takers = [...factionOptions(between), { value: 'none', label: say('step.neutral') }];
  return {
    forfeit: field.tick(say('step.forfeit')),
    spared: captures && at !== undefined ? field.tick(say('step.no-capture', { place: placeRef(at) })) : undefined,
    ...earningFields(
      between,
      tracks.filter(({ id }) => id === 'points'),
    ),
    takes:
      places.length > 0
        ? field.rows(say('step.takes'), {
            place: field.pick(say('step.changes-hands'), placeOptions(places), { needed: true }),
            by: field.pick(say('step.taker'), takers, { needed: true }),
          })
        : undefined,
  };
}

/** For each track, what each faction earned of it. */
function earningFields(between: readonly string[], tracks: readonly Track[]) {
  const amounts = byId(between.map((who) => [who, field.number(factionRef(who), { decimals: true })]));
  const groups = tracks.map((track) => [
    `+${track.id}`,
    field.group(say('step.extra', { track: trackName(track) }), amounts),
  ]);
  return Object.fromEntries(groups) as Record<`+${string}`, GroupField<typeof amounts>>;
}

function resultFields(context: GameContext, names: Names) {
  const { between, sideOf, tracks, tariff } = context;
  const sides = between.flatMap((faction) => sideOf.get(faction) ?? []);
  const teams = new Set(sides.filter((side, index) => sides.indexOf(side) < index));
  const winners = [...sideOptions(teams), ...factionOptions(between)].map((each) => ({ ...each, weight: 6 }));
  const grades = Array.from(tariff.grades, ([id, { name }]) => ({ value: id, label: name }));
  const earned = tracks.filter(({ id }) => id !== 'points');
  const scores = between.map(
    (who) => [who, field.number(factionRef(who), { decimals: true, usual: USUAL_SCORE })] as const,
  );
  return {
    result: field.pick(say('step.winner'), [...winners, ...UNWON], { needed: true }),
    sharers: between.length > 2 ? field.several(say('step.another-winner'), factionOptions(between)) : undefined,
    grade: grades.length > 0 ? field.pick(say('step.grade'), grades) : undefined,
    score: field.group(say('step.score'), byId(scores)),
    ...earningFields(between, earned),
    more: field.group(say('step.anything-else'), rareFields(context, placesIn(names)), { folded: true }),
  };
}

type Entered = Values<ReturnType<typeof resultFields>>;

function winnersIn({ result, sharers = [] }: Entered, between: readonly string[]): string[] {
  return between.includes(result) ? [...new Set([result, ...sharers])] : [result];
}

function faultIn(entered: Entered, between: readonly string[]): Fact | undefined {
  const places = entered.more.takes?.map(({ place }) => place) ?? [];
  if (new Set(places).size < places.length) return say('step.place-twice');
  return winnersIn(entered, between).length === between.length ? say('step.all-won') : undefined;
}

/** What each faction earned, under the tracks' names. */
function earningsIn(entered: Entered): WrittenKeys {
  const groups = Object.entries({ ...entered, ...entered.more }).filter(([key]) => key.startsWith('+'));
  const given = (amounts: object) => keysOrNothing(Object.entries(amounts).filter(([, amount]) => amount));
  return byId(groups.map(([key, amounts]) => [key.slice(1), given(amounts as object)]));
}

function entryFrom(entered: Entered, between: readonly string[]): WrittenKeys {
  const { result: picked, grade, score, more } = entered;
  const result = picked.startsWith('result:') ? picked.slice('result:'.length) : undefined;
  if (result === 'void' || result === 'postponed') return { result };
  const winners = winnersIn(entered, between);
  const winner = result === 'lost' ? 'none' : winners.length > 1 ? winners : picked;
  const takers = Array.from(groupBy(more.takes ?? [], ({ by }) => by));
  const takes = keysOrNothing(takers.map(([by, own]) => [by, own.map(({ place }) => place)]));
  return {
    ...(result === 'draw' || result === 'played' ? { result } : { winner, forfeit: more.forfeit || undefined }),
    grade: result === 'played' ? undefined : grade,
    score: keysOrNothing(Object.entries(score)),
    ...earningsIn(entered),
    takes,
    capture: more.spared && !takes ? false : undefined,
  };
}

export function* askResult(context: GameContext, names: Names): Steps<WrittenKeys> {
  const { between } = context;
  const entered = yield* askScreen(say('step.result'), resultFields(context, names), {
    check: (values) => faultIn(values, between),
  });
  return entryFrom(entered, between);
}
