import { unlessEmpty } from '../../model/groups.ts';
import { exactId } from '../../model/name-match.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { askAmount, askPick, askText, askTextIfAny, type Option, type Steps } from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import { hasEnoughTroops, judgeArmy, limitOf, pointsOf, takesFortifications } from './army.ts';
import { MOST_MODELS, MOST_SPEED } from './keys.ts';
import type { ListedUnit, Section } from './types.ts';

interface UnitDraft {
  readonly name: string;
  readonly points: number;
  readonly models: number;
  readonly speed: number;
  readonly individual: boolean;
  readonly fortification: boolean;
  readonly items: string[];
  commander?: string;
}

/** The names taken so far, and the points left. */
interface ArmySoFar {
  readonly units: Set<string>;
  readonly items: Set<string>;
  left: number;
}

const UNIT_EXAMPLES = ['Outriders', 'Foresters', 'Pikes', 'Crossbows', 'Lancers', 'Levy', 'Reavers', 'Wardens'];
const ITEM_EXAMPLES = ['Signal Horn', 'Fire Flask', 'Old Banner'];

function exampleFrom(examples: readonly string[], taken: ReadonlySet<string>): string {
  const lap = Math.floor(taken.size / examples.length);
  return [examples[taken.size % examples.length], lap > 0 ? lap + 1 : ''].join(' ').trim();
}

function* askNewName(label: Fact, examples: readonly string[], taken: Set<string>): Steps<string> {
  const example = exampleFrom(examples, taken);
  let name = (yield* askText(label, example)).trim();
  while (!exactId(name) || taken.has(exactId(name))) name = (yield* askText(say('army.other-name'), example)).trim();
  taken.add(exactId(name));
  return name;
}

function* askUnit(sort: string, room: number, army: ArmySoFar): Steps<UnitDraft> {
  const name = yield* askNewName(say('army.name', { sort }), UNIT_EXAMPLES, army.units);
  const usual = { min: Math.floor(room / 5), max: Math.floor(room / 2) };
  const points = yield* askAmount(say('army.points', { unit: name }), 0, room, usual);
  const [individual, fortification] = [sort === 'individual', sort === 'fortification'];
  const models =
    sort === 'unit' ? yield* askAmount(say('army.models', { unit: name }), 1, MOST_MODELS, { min: 1, max: 20 }) : 1;
  const speed = fortification
    ? 0
    : yield* askAmount(say('army.speed', { unit: name }), 0, MOST_SPEED, { min: 3, max: 9 });
  army.left -= points;
  return { name, points, models, speed, individual, fortification, items: [] };
}

function nextMoves(section: Section, units: readonly UnitDraft[]): Option[] {
  const last = units.at(-1);
  const move = (value: string, weight: number): Option => ({
    value,
    weight,
    label: say(`army.next.${value}`, { unit: last?.name, section }),
  });
  return [
    move('unit', 3),
    move('individual', 1),
    ...(takesFortifications(section) ? [move('fortification', 1)] : []),
    ...(last ? [move('item', 1)] : []),
    ...(last && last.commander === undefined ? [move('commander', 0)] : []),
    ...(hasEnoughTroops(section, units) ? [move('done', 2 * units.length)] : []),
  ];
}

function written({ points, models, speed, individual, fortification, items, commander }: UnitDraft): WrittenKeys {
  return {
    points,
    models: models > 1 ? models : undefined,
    speed: speed || undefined,
    individual: individual || undefined,
    fortification: fortification || undefined,
    items: unlessEmpty(items),
    commander: commander || undefined,
  };
}

function* askSection(section: Section, size: number, army: ArmySoFar): Steps<WrittenKeys> {
  const units: UnitDraft[] = [];
  for (;;) {
    const [spent, last] = [pointsOf(units), units.at(-1)];
    const room = Math.min(army.left, limitOf(section, size) - spent);
    const move = yield* askPick(say('army.next', { section, spent, room }), nextMoves(section, units));
    if (move === 'done') return Object.fromEntries(units.map((unit) => [unit.name, written(unit)]));
    if (last && move === 'item')
      last.items.push(yield* askNewName(say('army.item', { unit: last.name }), ITEM_EXAMPLES, army.items));
    else if (last && move === 'commander')
      last.commander = (yield* askTextIfAny(say('army.commander', { unit: last.name }))).trim();
    else units.push(yield* askUnit(move, room, army));
  }
}

/** The main body comes last, since it may have whatever the other two leave. */
function* composeArmy({ size }: { readonly size: number }): Steps<WrittenKeys> {
  const army: ArmySoFar = { units: new Set(), items: new Set(), left: size };
  const vanguard = yield* askSection('vanguard', size, army);
  const rearguard = yield* askSection('rearguard', size, army);
  return { vanguard, main: yield* askSection('main', size, army), rearguard };
}

export const armyKind: Kind<{ size: number }, ListedUnit[]> = { name: 'army', judge: judgeArmy, compose: composeArmy };
