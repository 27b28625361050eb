import type { Sight } from '../../engine/rule-set.ts';
import { field, type Values } from '../../model/field.ts';
import { exactly } from '../../model/figures.ts';
import { groupBy } from '../../model/groups.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Written, WrittenKeys } from '../../model/node.ts';
import { onceEach } from '../../model/once.ts';
import type { Option } from '../../model/option.ts';
import { factionRef, say, type Fact } from '../../model/phrase.ts';
import { textOptions } from '../../model/prompt.ts';
import { hasFallen, unitFigure, type ShownUnit } from '../../model/unit.ts';
import type { Books } from '../logs/bookkeeping.ts';
import { addOf, amountFields } from '../tracks/fields.ts';
import { changeable } from '../tracks/figures.ts';

export type RosterSight = Sight<Books>;

/** The units that a form can name, with the types and marks that it suggests. */
export const knownTo = onceEach(({ state }: RosterSight) => {
  const all = Object.entries(state.units ?? {});
  const distinct = (texts: readonly string[]) => [...new Set(texts)].sort();
  return {
    rosters: groupBy(all, ([, { faction }]) => faction),
    types: distinct(all.flatMap(([, { type }]) => type ?? [])),
    marks: distinct(all.flatMap(([, { marks }]) => marks)),
  };
});

/** A faction's units in service, each with its id. */
export const servingIn = (sight: RosterSight, faction: string) =>
  knownTo(sight)
    .rosters.of(faction)
    .filter(([, unit]) => !hasFallen(unit));

/** A name that means this unit wherever it is written. */
export const fullName = ({ faction, name }: ShownUnit): string => `${faction}/${name}`;

/** One text as itself, and none as nothing. */
export const oneOrList = (texts: readonly string[] = []): Written | undefined => (texts.length > 1 ? texts : texts[0]);

/** The small print beside a unit's name. */
export function noteOn({ type, status, levels }: ShownUnit): Fact | undefined {
  const notes = [type, ...Object.values(levels), status === 'ready' ? null : say(`status.unit.${status}`)];
  const [first, ...others] = notes.filter((note) => note !== null);
  return first && others.reduce<Fact>((line, next) => say('field.joined', { first: line, next }), first);
}

const CAPTOR = 'captor:';

function fatesOf({ status, captor }: ShownUnit, captors: readonly string[]): Option[] {
  const fate = (word: string) => ({ value: word, label: say(`fate.${word}`) });
  const captures = captors
    .filter((id) => id !== captor)
    .map((id) => ({ value: CAPTOR + id, label: say('fate.captured', { captor: factionRef(id) }) }));
  return [...(status === 'ready' ? [] : [fate('back')]), fate('dead'), ...captures, fate('retired')];
}

interface Occasion {
  /** The factions that may have taken it. */
  readonly captors?: readonly string[];
  /** Set for a log, which may not take a figure below its least. */
  readonly isLog?: boolean;
}

/** What a game, a log or a ruling may do to a unit. */
export function changeFields(sight: RosterSight, unit: ShownUnit, { captors = [], isLog = false }: Occasion) {
  return {
    ...amountFields('+', changeable(sight.setting.unitTracks), ({ id, min }) => ({
      addsTo: unitFigure(unit, id),
      ...(isLog && min !== undefined && { min: exactly(min - unitFigure(unit, id)) }),
    })),
    gains: field.texts(say('unit.gains'), { note: say('unit.marks'), suggestions: knownTo(sight).marks }),
    loses: unit.marks.length > 0 ? field.several(say('unit.loses'), textOptions(new Set(unit.marks))) : undefined,
    misses: field.number(say('unit.misses'), { min: 0, max: LIMITS.rounds }),
    fate: field.pick(say('unit.fate'), fatesOf(unit, captors)),
  };
}

/** The keys that those fields come to. */
export function changeFrom(values: Values<ReturnType<typeof changeFields>>): WrittenKeys {
  const { gains, loses, misses, fate } = values;
  return {
    add: addOf(values),
    loses: oneOrList(loses),
    gains: oneOrList(gains),
    misses: misses || undefined,
    ...(fate?.startsWith(CAPTOR) ? { captor: fate.slice(CAPTOR.length) } : { fate }),
  };
}

/** What is changed only between games. */
export const looksFields = (sight: RosterSight) => ({
  type: field.text(say('unit.new-type'), { suggestions: knownTo(sight).types }),
  name: field.text(say('unit.new-name')),
});

export const recruitFields = (sight: RosterSight) => ({
  name: field.text(say('unit.name'), { needed: true }),
  type: field.text(say('unit.type'), { suggestions: knownTo(sight).types }),
  ...amountFields('+', changeable(sight.setting.unitTracks), ({ min = 0, max }) => ({
    min,
    ...(max !== undefined && { max }),
  })),
  gains: field.texts(say('unit.marks'), { suggestions: knownTo(sight).marks }),
});

export const saysAnything = (keys: WrittenKeys): boolean => Object.values(keys).some((value) => value !== undefined);
