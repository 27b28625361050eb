import { askOutcome } from '../../engine/outcome.ts';
import { trackName, type Names, type Track } from '../../model/entities.ts';
import { Groups } from '../../model/groups.ts';
import { byId } from '../../model/id.ts';
import type { Written, WrittenKeys } from '../../model/node.ts';
import type { Option } from '../../model/option.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';
import {
  askOrStop,
  askPick,
  askSeveral,
  askTextIfAny,
  factionOptions,
  placeOptions,
  sideOptions,
  stopOption,
  type Steps,
} from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import type { GameEntry } from './keys.ts';
import { gradeOf, type Tariff } from './rewards.ts';

interface RoundContext {
  readonly tracks: readonly Track[];
  readonly sideOf: ReadonlyMap<string, string>;
  readonly tariff: Tariff;
  /** Whether a winner can take the place fought over. */
  readonly captures: boolean;
}

interface GameContext extends RoundContext {
  readonly between: readonly string[];
  readonly at?: string | undefined;
}

const judge = (entry: GameEntry, { tariff }: RoundContext): void => void gradeOf(entry, tariff.grades);

const placesIn = (names: Names): string[] => [...new Set(names.place.values())];

/** Adds to `chosen` from `among` until the player has had enough, or `most` is reached. */
export function* askMore(
  label: Fact,
  chosen: readonly string[],
  among: readonly Option[],
  most = Infinity,
): Steps<string[]> {
  const others = among.filter(({ value }) => !chosen.includes(value));
  const stop = (_: number, left: number) => stopOption(say('step.nobody-else'), left * 5);
  return [...chosen, ...(yield* askSeveral(label, others, stop, most - chosen.length))];
}

function* askWhoWon({ between, sideOf }: GameContext): Steps<WrittenKeys> {
  const sides = between.flatMap((faction) => sideOf.get(faction) ?? []);
  const teams = new Set(sides.filter((side, index) => sides.indexOf(side) < index));
  const outcome = yield* askOutcome(
    [...sideOptions(teams), ...factionOptions(between)],
    ['draw', 'lost', 'played', 'void', 'postponed'],
  );
  const first = between.find((faction) => faction === outcome['winner']);
  if (first === undefined) return outcome;
  const winners = yield* askMore(say('step.another-winner'), [first], factionOptions(between), between.length - 1);
  return { ...outcome, winner: winners.length > 1 ? winners : first };
}

function* askGrade({ grades }: Tariff): Steps<string | undefined> {
  if (grades.size === 0) return undefined;
  const among = Array.from(grades, ([id, { name }]) => ({ value: id, label: name }));
  return yield* askOrStop(say('step.grade'), [stopOption(say('step.no-grade'), grades.size), ...among]);
}

function* askFigures(between: readonly string[], what: Fact): Steps<WrittenKeys> {
  const figures: [string, Written][] = [];
  for (const [index, faction] of between.entries()) {
    const typed = yield* askTextIfAny(say('step.figure', { what, who: factionRef(faction) }), String(index + 1));
    if (typed.trim()) figures.push([faction, typed.trim()]);
  }
  return byId(figures);
}

function* askTakes(between: readonly string[], places: readonly string[]): Steps<WrittenKeys> {
  const takes = new Groups<string, string>();
  const left = new Set(places);
  const takers = [...factionOptions(between), { value: 'none', label: say('step.neutral') }];
  while (left.size > 0) {
    const finish = stopOption(say(takes.size > 0 ? 'step.no-more-places' : 'step.no-places'), left.size);
    const place = yield* askOrStop(say('step.changes-hands'), [finish, ...placeOptions(left)]);
    if (place === undefined) break;
    const taker = yield* askPick(say('step.taker', { place: placeRef(place) }), takers);
    takes.add(taker, place);
    left.delete(place);
  }
  return byId(takes);
}

/** The optional keys of a game that counts, each at most once. */
function* askDetails({ between, tracks, at, captures }: GameContext, isWon: boolean, names: Names): Steps<WrittenKeys> {
  const details = new Map<string, Written>();
  const menu: Option[] = [
    ...tracks.map((track) => ({ value: track.id, label: say('step.extra', { track: trackName(track) }) })),
    ...(names.place.size > 0 ? [{ value: 'takes', label: say('step.takes') }] : []),
    ...(isWon && captures && at !== undefined
      ? [{ value: 'capture', label: say('step.no-capture', { place: placeRef(at) }) }]
      : []),
  ];
  for (;;) {
    const left = menu.filter(({ value }) => !details.has(value) && !(value === 'capture' && details.has('takes')));
    const key =
      left.length > 0
        ? yield* askOrStop(say('step.anything-else'), [stopOption(say('step.done'), 12), ...left])
        : undefined;
    if (key === undefined) return byId(details);
    const track = tracks.find(({ id }) => id === key);
    if (track) details.set(key, yield* askFigures(between, trackName(track)));
    else details.set(key, key === 'takes' ? yield* askTakes(between, placesIn(names)) : false);
  }
}

function* askResult(context: GameContext, names: Names): Steps<WrittenKeys> {
  const outcome = yield* askWhoWon(context);
  const { result } = outcome;
  if (result === 'void' || result === 'postponed') return outcome;
  const grade = result === 'played' ? undefined : yield* askGrade(context.tariff);
  return {
    ...outcome,
    grade,
    ...(yield* askDetails(context, result === undefined && outcome['winner'] !== 'none', names)),
  };
}

export const gameKind: Kind<GameContext, void, GameEntry> = { name: 'game', judge, compose: askResult };

function* askPlace(names: Names): Steps<string | undefined> {
  const places = placesIn(names);
  if (places.length === 0) return undefined;
  const nowhere = stopOption(say('step.nowhere'), Math.ceil(places.length / 8));
  return yield* askOrStop(say('step.place'), [...placeOptions(places), nowhere]);
}

export const unlistedKind: Kind<RoundContext & { readonly playing: readonly string[] }, void, GameEntry> = {
  name: 'unlisted-game',
  judge,
  *compose(context, names) {
    const players = factionOptions(context.playing);
    const attacker = yield* askPick(say('step.attacker'), players);
    const defender = yield* askPick(
      say('step.defender'),
      players.filter(({ value }) => value !== attacker),
    );
    const between = yield* askMore(say('step.another-player'), [attacker, defender], players);
    const at = yield* askPlace(names);
    return { at, between, ...(yield* askResult({ ...context, between, at }, names)) };
  },
};
