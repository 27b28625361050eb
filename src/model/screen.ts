import type { Field, Fields, NumberField, SeveralField } from './field.ts';
import type { Option } from './option.ts';
import { say, type Fact } from './phrase.ts';

/** A prompt for many fields at once. Its reply is an `Entered`, as JSON. */
export interface Screen<Read = never> {
  readonly kind: 'screen';
  readonly label: Fact;
  readonly fields: Fields;
  /** What is wrong with fields that are each in order, if anything. */
  readonly check?: ((values: Read) => Fact | undefined) | undefined;
  /** A line that follows the typing, such as what is left to spend. */
  readonly tally?: ((values: Read) => Fact | undefined) | undefined;
}

/**
 * What was typed or tapped, by the field's name: its keys joined by dots, as in `units.hob.xp`. A tick holds `yes`.
 * Rows hold their ids, and their fields are named as in `recruits.1.name`.
 */
export type Entered = Readonly<Record<string, string | readonly string[]>>;

export interface Reading<Value = unknown> {
  readonly value: Value;
  /** In words, unless it is blank. */
  readonly shown?: Fact | undefined;
  /** By the field's name. That of the screen as a whole has none. */
  readonly faults?: readonly (readonly [name: string, why: Fact])[];
}

const LARGEST = 1_000_000_000;

/** The fields that are shown, each with its key and its name. `within` is the name of their group or row. */
export const namedFields = (fields: Fields, within = '') =>
  Object.entries(fields).flatMap(([key, field]) =>
    field ? [{ key, field, name: within ? `${within}.${key}` : key }] : [],
  );

/** What a field holds: what was entered, or else what it starts with. */
export function heldBy(field: Field, name: string, entered: Entered): string[] {
  const start = 'start' in field ? field.start : undefined;
  const held = Object.hasOwn(entered, name) ? entered[name] : start === true ? 'yes' : start;
  return [held ?? []].flat().flatMap((each) => (each === false ? [] : String(each).trim() || []));
}

/** A phone's keypad may have a comma for its point. Three decimals would be thousands, so they are no number. */
export function numberIn(typed: string): number | undefined {
  const plain = typed.replace('−', '-').replace(',', '.');
  return /^[+-]?(\d+|\d*\.\d{1,2})$/.test(plain) ? Number(plain) : undefined;
}

function faultOfNumber({ min = -LARGEST, max = LARGEST, decimals }: NumberField, value?: number): Fact | undefined {
  if (value === undefined || !(decimals || Number.isInteger(value)))
    return say(decimals ? 'field.not-number' : 'field.not-whole');
  return value < min ? say('field.least', { min }) : value > max ? say('field.most', { max }) : undefined;
}

const faulty = (name: string, why: Fact | undefined) => (why === undefined ? [] : [[name, why] as const]);

const labelled = (label: Fact, value: Fact) => say('field.entered', { label, value });

function readNumber(field: NumberField, name: string, typed: string): Reading {
  const value = numberIn(typed);
  const sign = field.addsTo !== undefined && value !== undefined && value > 0;
  const shown = labelled(field.label, sign ? say('field.plus', { value }) : (value ?? typed));
  return { value, shown, faults: faulty(name, faultOfNumber(field, value)) };
}

/** An option that is no longer there counts as not picked. */
const pickedOf = (among: readonly Option[], held: readonly string[]): Option[] =>
  held.flatMap((each) => among.find(({ value }) => value === each) ?? []);

function readSeveral(
  { label, among, least = 0, most = Infinity }: SeveralField,
  name: string,
  held: string[],
): Reading {
  const picked = pickedOf(among, held);
  const why =
    picked.length < least
      ? say('field.too-few', { least })
      : picked.length > most
        ? say('field.too-many', { most })
        : undefined;
  const labels = picked.map((option) => option.label);
  return {
    value: picked.map(({ value }) => value),
    shown: labels.length > 0 ? labelled(label, labels) : undefined,
    faults: faulty(name, why),
  };
}

function joinReadings<Value>(value: Value, readings: readonly Reading[]): Reading<Value> {
  const shown = readings.flatMap(({ shown }) => (shown === undefined ? [] : [shown]));
  const line = shown.length > 0 ? shown.reduce((first, next) => say('field.joined', { first, next })) : undefined;
  return { value, shown: line, faults: readings.flatMap(({ faults = [] }) => faults) };
}

const under = (label: Fact, reading: Reading): Reading => ({
  ...reading,
  shown: reading.shown && say('field.group', { label, value: reading.shown }),
});

function readField(field: Field, name: string, entered: Entered): Reading {
  const { kind, label } = field;
  const held = heldBy(field, name, entered);
  if (kind === 'group') return under(label, readFields(field.fields, entered, name));
  if (kind === 'rows') {
    const rows = held
      .slice(0, field.most)
      .map((id) => under(label, readFields(field.fields, entered, `${name}.${id}`)));
    const values = rows.map(({ value }) => value);
    return joinReadings(values, rows);
  }
  if (kind === 'several') return readSeveral(field, name, held);
  if (kind === 'texts') return { value: held, shown: held.length > 0 ? labelled(label, held) : undefined };
  if (kind === 'tick') return { value: held.length > 0, shown: held.length > 0 ? label : undefined };

  const [given] = kind === 'pick' ? pickedOf(field.among, held) : held.map((value) => ({ value, label: value }));
  if (!given) return { value: undefined, faults: faulty(name, field.needed ? say('field.needed') : undefined) };
  if (kind === 'number') return readNumber(field, name, given.value);
  return { value: given.value, shown: labelled(label, given.label) };
}

/** Entries for fields that are not there are passed over, since a draft may be older than its screen. */
export function readFields(fields: Fields, entered: Entered, within = ''): Reading<Record<string, unknown>> {
  const readings = namedFields(fields, within).map(({ key, field, name }) => ({
    key,
    ...readField(field, name, entered),
  }));
  return joinReadings(Object.fromEntries(readings.map(({ key, value }) => [key, value])), readings);
}

export function readScreen({ fields, check }: Screen, entered: Entered): Reading {
  const reading = readFields(fields, entered);
  return reading.faults?.length ? reading : { ...reading, faults: faulty('', check?.(reading.value as never)) };
}

/** The entries in a screen's reply. Any other reply has none. */
export const enteredIn = (reply: string): Entered => (reply.startsWith('{"') ? (JSON.parse(reply) as Entered) : {});
