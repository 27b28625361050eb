import { attempt, error, Fault, mapAll, noTwice, type Diagnostic } from '../../model/diagnostic.ts';
import { sum } from '../../model/figures.ts';
import { idsAmong } from '../../model/name-match.ts';
import { locate, type Located, type Location, type Node } from '../../model/node.ts';
import { read } from '../../schema/read.ts';
import { idOf } from '../../schema/structures.ts';
import { armySchema } from './keys.ts';
import { SECTIONS, type ListedUnit, type Section } from './types.ts';

type Costed = Pick<ListedUnit, 'points' | 'individual' | 'fortification'>;

const SECTION_NAMES = { vanguard: 'vanguard', main: 'main body', rearguard: 'rearguard' };

export const pointsOf = (units: readonly Costed[]): number => sum(units.map(({ points }) => points));

export const limitOf = (section: Section, size: number): number => (section === 'main' ? size : Math.floor(size / 3));

export const takesFortifications = (section: Section): boolean => section === 'rearguard';

/** Whether a section has the troops that it cannot do without. */
export const hasEnoughTroops = (section: Section, units: readonly Costed[]): boolean =>
  units.some(({ individual, fortification }) => section === 'main' || !(individual || fortification));

/** Fails for each name that means the same as an earlier one. */
export function refuseRepeats(what: string, names: readonly Located<string>[], idFor: (typed: string) => string): void {
  const once = noTwice();
  mapAll(names, ({ value, at }) => once(idFor(value), `${what} "${value}"`, at));
}

function sectionFaults(section: Section, units: readonly ListedUnit[], size: number, node: Node): Diagnostic[] {
  const faults: Diagnostic[] = [];
  const refuse = (at: Location, message: string, hint: string) =>
    faults.push(error('illegal-setup', at, message, hint));
  const [title, at] = [SECTION_NAMES[section], locate(node, section)];
  const [worth, limit] = [pointsOf(units), limitOf(section, size)];
  if (section !== 'main' && worth > limit)
    refuse(
      at,
      `The ${title} is worth ${worth} points, but a third of ${size} allows ${limit} at most.`,
      `Drop ${worth - limit} of its points, or move them to another section.`,
    );
  if (!hasEnoughTroops(section, units))
    refuse(
      at,
      `The ${title} ${units.length === 0 ? 'is empty' : 'has no unit that is neither an individual nor a fortification'}.`,
      `Add a unit under "${section}:", such as "Spears: { points: 200, models: 20, speed: 4 }".`,
    );
  for (const { id, name, fortification } of units)
    if (fortification && !takesFortifications(section))
      refuse(locate(node, section, id), `"${name}" is a fortification in the ${title}.`, 'Move it to the rearguard.');
  return faults;
}

/** An army's units, section by section. Fails with all that is wrong with it. */
export function judgeArmy(node: Node, { size }: { readonly size: number }): ListedUnit[] {
  const sections = read(node, armySchema);
  const written = SECTIONS.flatMap((section) => sections[section].map((unit) => ({ ...unit, section })));
  const [unitNames, itemNames] = [written.map(({ key }) => key), written.flatMap(({ value }) => value.items)];
  const unitId = idsAmong(unitNames.map(({ value }) => value));
  const itemId = idsAmong(itemNames.map(({ value }) => value));
  const units = written.map(({ key, section, value: { models, items, commander, ...rest } }) => ({
    ...rest,
    id: unitId(key.value),
    name: key.value,
    section,
    strength: models,
    commander,
    items: items.map(({ value, at }) => ({ id: idOf(value, at, itemId(value)), name: value })),
  }));

  const faults = SECTIONS.flatMap((section) => {
    const own = units.filter((unit) => unit.section === section);
    return sectionFaults(section, own, size, node);
  });
  attempt(faults, () => refuseRepeats('The unit', unitNames, unitId));
  attempt(faults, () => refuseRepeats('The item', itemNames, itemId));
  const worth = pointsOf(units);
  if (worth > size) {
    const message = `The army is worth ${worth} points, but "size" allows ${size} at most.`;
    faults.push(error('illegal-setup', node.at, message, `Drop ${worth - size} of its points.`));
  }
  if (faults.length > 0) throw new Fault(faults);
  return units;
}
