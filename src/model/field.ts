import type { Option, Range } from './option.ts';
import type { Fact } from './phrase.ts';

interface Labelled {
  readonly label: Fact;
  /** Small print beside the label. */
  readonly note?: Fact | undefined;
}

interface Single<Value> extends Labelled {
  /** It may not be left blank. */
  readonly needed?: boolean | undefined;
  /** What it holds as the screen opens. */
  readonly start?: Value | undefined;
}

export interface NumberField extends Single<number>, Partial<Range> {
  readonly kind: 'number';
  /** It takes up to two decimals. */
  readonly decimals?: boolean | undefined;
  /** What a tap on + or − is worth: 1 by default. */
  readonly step?: number | undefined;
  /** Makes it a change to this figure, and shows what the figure becomes. */
  readonly addsTo?: number | undefined;
  /** The part of the range that a bot keeps to. */
  readonly usual?: Range | undefined;
}

export interface TextField extends Single<string> {
  readonly kind: 'text';
  /** `lines` is a story; `date` gives `2027-02-06`, and `time` gives `2027-02-06T19:30`. */
  readonly shape?: 'lines' | 'date' | 'time' | undefined;
  readonly suggestions?: readonly string[] | undefined;
  /** Its placeholder, and what a bot types. */
  readonly example?: string | undefined;
}

/** Any number of short texts. */
export interface TextsField extends Labelled, Pick<TextField, 'suggestions' | 'example'> {
  readonly kind: 'texts';
}

export interface PickField extends Single<string> {
  readonly kind: 'pick';
  readonly among: readonly Option[];
}

interface TickField extends Labelled {
  readonly kind: 'tick';
  readonly start?: boolean | undefined;
}

export interface SeveralField extends Labelled {
  readonly kind: 'several';
  readonly among: readonly Option[];
  readonly least?: number | undefined;
  readonly most?: number | undefined;
  readonly start?: readonly string[] | undefined;
}

export interface GroupField<Inner extends Fields = Fields> extends Labelled {
  readonly kind: 'group';
  readonly fields: Inner;
  /** It is one line until it is tapped, and costs nothing until then. */
  readonly folded?: boolean | undefined;
}

/** The same fields any number of times. The label is that of one row, such as "Recruit". */
export interface RowsField<Inner extends Fields = Fields> extends Labelled {
  readonly kind: 'rows';
  readonly fields: Inner;
  readonly most?: number | undefined;
}

export type Field =
  NumberField | TextField | TextsField | PickField | TickField | SeveralField | GroupField | RowsField;

/** In the order shown. One that is undefined is left out. */
export interface Fields {
  readonly [key: string]: Field | undefined;
}

type ValueOf<Of> =
  Of extends GroupField<infer Inner>
    ? Values<Inner>
    : Of extends RowsField<infer Inner>
      ? Values<Inner>[]
      : Of extends TickField
        ? boolean
        : Of extends TextsField | SeveralField
          ? string[]
          : Of extends Field
            ? (Of extends NumberField ? number : string) | (Of extends { needed: true } ? never : undefined)
            : undefined;

/** What some fields come to, under the same keys. A blank one is undefined, so that no file mentions it. */
export type Values<Of extends Fields> = { -readonly [Key in keyof Of]: ValueOf<Of[Key]> };

type More<Of extends Field> = Omit<Of, 'kind' | 'label' | 'among' | 'fields'>;

/** A field that says whether it is needed, so that its value's type can. */
type Made<Of extends Field, Needed> = Of & { readonly needed: Needed };
type Given<Of extends Field, Needed> = More<Of> & { readonly needed?: Needed };

/** Makes the fields of a screen, for `askScreen`. */
export const field = {
  number: <Needed extends boolean = false>(label: Fact, more?: Given<NumberField, Needed>) =>
    ({ kind: 'number', label, ...more }) as Made<NumberField, NoInfer<Needed>>,
  text: <Needed extends boolean = false>(label: Fact, more?: Given<TextField, Needed>) =>
    ({ kind: 'text', label, ...more }) as Made<TextField, NoInfer<Needed>>,
  pick: <Needed extends boolean = false>(label: Fact, among: readonly Option[], more?: Given<PickField, Needed>) =>
    ({ kind: 'pick', label, among, ...more }) as Made<PickField, NoInfer<Needed>>,
  texts: (label: Fact, more?: More<TextsField>): TextsField => ({ kind: 'texts', label, ...more }),
  tick: (label: Fact, more?: More<TickField>): TickField => ({ kind: 'tick', label, ...more }),
  several(label: Fact, among: readonly Option[], more?: More<SeveralField>): SeveralField {
    return { kind: 'several', label, among, ...more };
  },
  group<Inner extends Fields>(label: Fact, fields: Inner, more?: More<GroupField>): GroupField<Inner> {
    return { kind: 'group', label, fields, ...more };
  },
  rows<Inner extends Fields>(label: Fact, fields: Inner, more?: More<RowsField>): RowsField<Inner> {
    return { kind: 'rows', label, fields, ...more };
  },
};
