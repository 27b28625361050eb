import type { Game } from '../engine/game.ts';
import { rulingLacks } from '../engine/read/rulings.ts';
import type { RulingKind, Sight } from '../engine/rule-set.ts';
import type { RuleTypes, Ruling } from '../engine/rule-types.ts';
import { mapAll } from '../model/diagnostic.ts';
import type { Names } from '../model/entities.ts';
import type { Note } from '../model/event.ts';
import { hasKey, inline, valueUnder, type WrittenKeys } from '../model/node.ts';
import type { Steps } from '../model/prompt.ts';
import { refusing, type NextField, type FieldReply, type VerbValues, type VerbField } from './orders/verb.ts';

/** What a ruling's fields look at. */
export interface RulingView<T extends RuleTypes> {
  readonly names: Names;
  readonly setting: T['setting'];
  /** For a form alone: `find` runs whether or not replay reaches the ruling. `openStage` is set while orders are awaited. */
  readonly sight: Sight<T> & { readonly openStage?: string | undefined };
}

/** One with no `schema` is asked for but not read. `faction` and `place` are read as in any ruling. */
type RulingFields<T extends RuleTypes> = Readonly<
  Record<string, Partial<VerbField<RulingView<T>>> & Pick<VerbField<RulingView<T>>, 'ask'>>
>;

/** One thing that a ruling can do. It applies when the key that it is listed under is given. */
interface RulingVerb<T extends RuleTypes, F = RulingFields<T>> {
  /** In the order in which the form asks. With `place` among them, the verb runs once for each place named. */
  readonly fields: F;
  /** It may name a faction that has left. */
  readonly forLeavers?: boolean;
  /** Calls `refuse` if the ruling cannot be applied as the campaign stands. */
  check?(game: Game<T>, values: VerbValues<F>): void;
  effect?(game: Game<T>, values: VerbValues<F>, note: Note, ruling: Ruling<T>): void;
}

/** Gives a `ruling` function that types each record for one rule set. */
export const rulingsFor =
  <T extends RuleTypes>() =>
  <F extends RulingFields<T>>(verb: RulingVerb<T, F>) =>
    verb;

/** How a form fills in a field that it need not ask about. */
export const unasked = <View>(reply: (turn: View, keys: WrittenKeys) => FieldReply) => ({
  *ask({ turn, keys }: NextField<View>): Steps<FieldReply> {
    yield* [];
    return reply(turn, keys);
  },
});

const SUBJECTS = ['faction', 'place'];

const isNeeded = ({ schema }: Partial<VerbField<never>>): boolean => schema?.safeParse(undefined).success === false;

const viewOf = <T extends RuleTypes>(sight: Sight<T>, names: Names) => ({ names, setting: sight.setting, sight });

function kindOf<T extends RuleTypes>(name: string, verb: RulingVerb<T>, siblings: readonly string[]): RulingKind<T> {
  if (verb.effect && !(name in verb.fields))
    throw new Error(`The ruling "${name}" needs a field called "${name}", which is the key that organisers write.`);
  const fields = Object.entries(verb.fields);

  function located<Result>({ node }: Ruling<T>, work: () => Result): Result {
    const value = valueUnder(node, name) ?? node;
    return refusing('illegal-ruling', { typed: `${name}: ${inline(value)}`, at: value.at }, work);
  }

  function valuesIn(ruling: Ruling<T>, setting: T['setting'], names: Names) {
    const own = ruling.own as Readonly<Record<string, unknown>>;
    const view = { names, setting } as RulingView<T>;
    const values = mapAll(fields, ([key, field]) => {
      if (isNeeded(field) && !hasKey(ruling.node, key))
        rulingLacks(ruling, name, `which ${key} its "${name}" is for`, `Add "${key}:".`);
      return [key, SUBJECTS.includes(key) ? ruling.faction : field.find?.(own[key], view)] as const;
    });
    return Object.fromEntries(values);
  }

  return {
    name,
    forLeavers: verb.forLeavers,
    check(ruling, setting, names) {
      if (hasKey(ruling.node, name)) return void located(ruling, () => valuesIn(ruling, setting, names));
      const [idle] =
        fields.find(([key, field]) => !SUBJECTS.includes(key) && isNeeded(field) && hasKey(ruling.node, key)) ?? [];
      if (idle !== undefined && !siblings.some((key) => hasKey(ruling.node, key)))
        rulingLacks(
          ruling,
          idle,
          `what happens to its "${idle}"`,
          `Add ${siblings.map((key) => `"${key}:"`).join(' or ')}.`,
        );
    },
    apply(game, ruling, note) {
      if (!hasKey(ruling.node, name)) return;
      const found = valuesIn(ruling, game.setting, game.names);
      for (const values of 'place' in found ? ruling.places.map((place) => ({ ...found, place })) : [found]) {
        located(ruling, () => verb.check?.(game, values as never));
        verb.effect?.(game, values as never, note, ruling);
      }
    },
    applies: (sight, names) => fields[0]?.[1].trials?.(viewOf(sight, names), {}).length !== 0,
    *compose(sight, names) {
      let keys: WrittenKeys = {};
      for (const [key, field] of fields)
        keys = { ...keys, [key]: yield* field.ask({ turn: viewOf(sight, names), key, keys, isLegal: () => true }) };
      return keys;
    },
  };
}

/** A feature: rulings of a rule set's own, each under its key. The form calls it by the message `ruling.<key>`. */
export function rulings<T extends RuleTypes>(verbs: Readonly<Record<string, RulingVerb<T>>>) {
  const keys = Object.values(verbs)
    .flatMap(({ fields }) => Object.entries(fields))
    .flatMap(([key, { schema }]) => (schema && !SUBJECTS.includes(key) ? [[key, schema.optional()] as const] : []));
  const ruling = Object.fromEntries(keys);
  const triggers = Object.keys(verbs).filter((name) => name in ruling);
  return { keys: { ruling }, rulings: Object.entries(verbs).map(([name, verb]) => kindOf(name, verb, triggers)) };
}
