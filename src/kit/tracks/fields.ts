import { trackName, type Track } from '../../model/entities.ts';
import { field, type NumberField } from '../../model/field.ts';
import { keysOrNothing, type WrittenKeys } from '../../model/node.ts';

/** A field for each of some tracks. The sign keeps their keys apart from a screen's others, whatever a track is called. */
type AmountFields<Sign extends '+' | '-'> = Readonly<Record<`${Sign}${string}`, NumberField>>;

export function amountFields<Sign extends '+' | '-', Some extends Track>(
  sign: Sign,
  tracks: readonly Some[],
  more: (track: Some) => Partial<Pick<NumberField, 'label' | 'note' | 'min' | 'max' | 'addsTo'>> = () => ({}),
): AmountFields<Sign> {
  const fields = tracks.map((track) => [
    sign + track.id,
    field.number(trackName(track), { decimals: true, ...more(track) }),
  ]);
  return Object.fromEntries(fields) as AmountFields<Sign>;
}

/** What was typed in the `amountFields` with that sign, by track. */
export const typedAmounts = (sign: '+' | '-', values: object): [track: string, amount: number][] =>
  Object.entries(values).flatMap(([key, amount]): [string, number][] =>
    key.startsWith(sign) && typeof amount === 'number' ? [[key.slice(1), amount]] : [],
  );

/** The `add` that those fields come to. What was typed under a minus is taken away. */
export function addOf(values: object, signs: readonly ('+' | '-')[] = ['+', '-']): WrittenKeys | undefined {
  const amounts = signs.flatMap((sign) =>
    typedAmounts(sign, values).map(([track, amount]) => [track, sign === '-' ? -amount : amount] as const),
  );
  return keysOrNothing(amounts.filter(([, amount]) => amount !== 0));
}
