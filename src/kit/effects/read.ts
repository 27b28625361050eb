import { findTrack } from '../../engine/read/rulings.ts';
import { fail, mapAll, noTwice, together } from '../../model/diagnostic.ts';
import type { Track } from '../../model/entities.ts';
import type { Located, Location } from '../../model/node.ts';
import { converter, read, type Output } from '../../schema/read.ts';
import { name, word, yesNo } from '../../schema/scalars.ts';
import { fields, filledIn, idOf, list, wordOr } from '../../schema/structures.ts';
import { checkFormula, type Vocabulary } from '../formulas/check.ts';
import { diceIn, type Formula } from '../formulas/formula.ts';
import { formula } from '../formulas/parse.ts';

const amounts = filledIn(formula, 'credits: 10').default([]);

const effect = fields({
  why: name,
  after: word(['game', 'round']),
  for: word(['factions', 'units']).default('factions'),
  if: formula.optional(),
  set: amounts,
  add: amounts,
  victory: yesNo.default(false),
});

/** Each is read later, with the tracks, so that all their faults are found together. */
export const effectsKey = wordOr('none', list(converter((node) => node, { anyOf: [effect] }))).default('none');

/** A house rule that runs by itself. */
export interface Effect extends Pick<Output<typeof effect>, 'after' | 'for' | 'if' | 'victory'> {
  readonly why: string;
  readonly at: Location;
  /** Every `set`, then every `add`. */
  readonly amounts: readonly { readonly how: 'set' | 'add'; readonly track: Track; readonly formula: Formula }[];
}

function trackFor(
  written: Output<typeof effect>,
  key: Located<string>,
  { tracks, unitTracks = [] }: Vocabulary,
): Track {
  const track = findTrack([...tracks, ...unitTracks], key);
  if (unitTracks.includes(track) === (written.for === 'units')) return track;
  const [whose, hint] =
    written.for === 'units'
      ? ['a faction', 'Give it an effect of its own, with no "for".']
      : ['a unit', 'Add "for: units".'];
  fail('illegal-setup', key.at, `"${key.value}" belongs to ${whose}, and this effect is for ${written.for}.`, hint);
}

function effectFrom(written: Output<typeof effect>, vocabulary: Vocabulary): Effect {
  const {
    why: { value: why, at },
    after,
    victory,
  } = written;
  const refuse = (cause: string, hint: string) => fail('illegal-setup', at, `The effect "${why}" ${cause}.`, hint);
  const isOfRounds = after === 'round' && written.for === 'factions';
  const position = { of: written.for, afterGame: after === 'game' };
  const given = (['set', 'add'] as const).flatMap((how) => written[how].map((each) => ({ how, ...each })));
  if (given.length === 0 && !victory) refuse('does nothing', 'Give it "add", "set" or "victory: true".');
  if (victory && !isOfRounds) refuse('cannot end the campaign', '"victory" needs "after: round", and no "for".');
  if (given.filter(({ value }) => diceIn(value).length > 0).length > 1)
    refuse('has dice in more than one amount', 'Give each an effect of its own.');
  const [amounts] = together(
    () =>
      mapAll(given, ({ how, key, value }) => {
        checkFormula(value, vocabulary, { ...position, mayRoll: isOfRounds });
        return { how, track: trackFor(written, key, vocabulary), formula: value };
      }),
    () => written.if && checkFormula(written.if, vocabulary, position),
  );
  return { ...written, why, at, amounts };
}

/** The effects in force under a round's options. Fails with the faults of them all. */
export function effectsOf(written: Output<typeof effectsKey>, vocabulary: Vocabulary): Effect[] {
  const once = noTwice();
  return mapAll(written === 'none' ? [] : written, (node) => {
    const each = read(node, effect);
    once(idOf(each.why.value, each.why.at), `The effect "${each.why.value}"`, each.why.at);
    return effectFrom(each, vocabulary);
  });
}
