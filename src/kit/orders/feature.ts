import type { Game } from '../../engine/game.ts';
import type { RuleTypes } from '../../engine/rule-types.ts';
import type { Names } from '../../model/entities.ts';
import type { Facts } from '../../model/phrase.ts';
import type { Dialect } from '../../schema/orders.ts';
import { settingAmong } from '../board/sites.ts';
import type { Board } from '../board/types.ts';
import type { Feature, Types } from '../feature.ts';
import { ownersFrom, ownersIn } from './owners.ts';
import { orderStage } from './stage.ts';
import { verbsFor, type Cited, type VerbFields, type Turn, type VerbValues, type Verb } from './verb.ts';

/** An order that has passed its check, with the value of each of its fields. */
export interface Given<F = VerbFields> extends Cited {
  readonly verb: string;
  readonly faction: string;
  readonly values: VerbValues<F>;
}

/** What a check may look at: the campaign as the stage opened, as far as everyone knows it. */
export interface Checking<T extends RuleTypes = RuleTypes, Known = unknown> extends Turn {
  readonly game: Pick<Game<T>, 'setting' | 'options' | 'round' | 'playing' | 'ownerOf' | 'placesOf' | 'figure'>;
  /** What the stage's `knows` gave. */
  readonly known: Known;
  /** The faction's orders before this one. */
  readonly earlier: Given[];
}

export interface Acting<T extends RuleTypes = RuleTypes> extends Turn {
  readonly game: Game<T>;
}

/** The types that a club's file sees, unless it names its own. */
type OnABoard = Board & Types<{ events: Record<string, Facts> }>;

/** One thing that a faction can order, for `orders`. */
export const verb = verbsFor<Checking<OnABoard>, Acting<OnABoard>>();

type AnyGiven<V> = {
  [Id in keyof V]: Given<V[Id] extends { readonly fields?: infer F } ? F : unknown> & { readonly verb: Id };
}[keyof V];

interface OrdersRules<T extends RuleTypes, Known, V> extends Dialect<string> {
  /** Its key in the files: `orders` by default. */
  readonly stage?: string;
  readonly verbs: V;
  /** How many orders a faction may give. */
  readonly most?: number;
  /** Who is asked. By default, all who are playing. */
  factions?(game: Game<T>): readonly string[];
  /** Plain data that checks need besides, as `known`. It is published with the form. */
  knows?(game: Game<T>, faction: string): Known;
  /** Runs after every effect, for what the orders come to together. */
  resolve?(game: Game<T>, orders: readonly AnyGiven<V>[]): void;
}

const hasBoard = (setting: unknown): setting is Board['setting'] =>
  setting instanceof Object && 'layout' in setting && 'sites' in setting;

function publicPart<T extends RuleTypes>(game: Game<T>) {
  const { options, round, playing } = game;
  const setting = hasBoard(game.setting) ? settingAmong(game.setting, (id) => game.places.has(id)) : game.setting;
  const figuresOf = (track: string) =>
    new Map([...game.joined, ...game.sides.keys()].map((who) => [who, game.figure(who, track)]));
  const figures = new Map(game.tracks.filter(({ secret }) => !secret).map(({ id }) => [id, figuresOf(id)]));
  return { setting, options, round, playing, figures, owners: ownersIn(game) };
}

interface Context {
  readonly campaign: ReturnType<typeof publicPart>;
  readonly faction: string;
  readonly known: unknown;
}

function begin({ campaign: { owners, figures, ...rest }, faction, known }: Context, names: Names): Checking {
  function figure(who: string, track: string): number {
    const byHolder = figures.get(track);
    if (!byHolder) throw new Error(`A check cannot see the track "${track}": it is secret, or there is none`);
    return byHolder.get(who) ?? 0;
  }
  return { game: { ...rest, ...ownersFrom(owners), figure }, faction, names, known, earlier: [] };
}

/** A feature: each round, the factions give orders in secret. Once all are in, their effects run in listed order. */
export function orders<V extends object, T extends RuleTypes = OnABoard, Known = unknown>(
  rules: OrdersRules<T, Known, V>,
): Feature<T> {
  const { stage: id = 'orders' } = rules;
  const verbs = rules.verbs as Readonly<Record<string, Verb<Checking, VerbFields<Checking>, unknown, Acting<T>>>>;
  // Effects need the campaign itself, which a form lacks. Until the stage closes, an order is only noted.
  const noting = Object.entries(verbs).map(([verb, record]): [string, Verb<Checking>] => [
    verb,
    {
      ...record,
      effect: ({ earlier, faction }, values, { typed, at }) => void earlier.push({ typed, at, verb, faction, values }),
    },
  ]);
  const stage = orderStage({ ...rules, id, verbs: Object.fromEntries(noting), begin });

  function round(game: Game<T>): void {
    const campaign = publicPart(game);
    game.phase(id);
    const answers = game.stage({
      stage: id,
      factions: rules.factions?.(game) ?? game.playing,
      kind: stage.kind,
      context: (faction) => ({ campaign, faction, known: rules.knows?.(game, faction) }),
    });
    const given = [...answers.values()].flatMap(({ value }) => value.turn.earlier);
    for (const order of given)
      verbs[order.verb]?.effect?.({ game, faction: order.faction, names: game.names }, order.values, order);
    rules.resolve?.(game, given as never);
  }

  return { ...stage.feature, round };
}
