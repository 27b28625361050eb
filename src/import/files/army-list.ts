import { exactly, sum } from '../../model/figures.ts';
import { toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import type { FileContent } from '../../source/decode.ts';
import { readAs, tooLarge, unreadable } from './limits.ts';
import { walkXml } from './xml.ts';

/** A unit of a roster from a list builder. */
export interface ArmyListUnit {
  readonly name: string;
  /** What the list calls it, if its player has named it. */
  readonly type: string | undefined;
  readonly cost: number;
}

/** A roster, force, selection or cost. BattleScribe's XML and New Recruit's JSON have the same ones. */
type Part = Readonly<Record<string, unknown>>;

const isPart = (value: unknown): value is Part => typeof value === 'object' && value !== null;
const textOf = (value: unknown): string => (typeof value === 'string' ? value.replace(/\s+/g, ' ').trim() : '');

const LISTS = ['forces', 'selections', 'costs'] as const;

/** What games call their points. A roster with a single kind of cost may call it anything. */
const POINTS = /^(pts?|points?|puntos|punts|punkte|credits?|gc|gold-crowns|ducats)$/;

function unitsOf(file: string, roster: Part): ArmyListUnit[] {
  const within = (part: Part, list: (typeof LISTS)[number]) => [part[list]].flat().filter(isPart);
  function withAllBelow(part: Part, list: 'forces' | 'selections', depth = 0): Part[] {
    if (depth > LIMITS.nesting) tooLarge(file, `${LIMITS.nesting} levels of nesting`);
    return [part, ...within(part, list).flatMap((each) => withAllBelow(each, list, depth + 1))];
  }
  const entries = withAllBelow(roster, 'forces').flatMap((force) => within(force, 'selections'));
  const costs = entries.map((entry) => withAllBelow(entry, 'selections').flatMap((each) => within(each, 'costs')));
  const kindOf = (cost: Part) => toId(textOf(cost['name']));
  const kinds = [...new Set(costs.flat().map(kindOf))];
  const points = kinds.find((kind) => POINTS.test(kind)) ?? (kinds.length === 1 ? kinds[0] : undefined);
  if (points === undefined && kinds.length > 0)
    unreadable(file, 'a roster', `none of its costs is in points: ${kinds.join(', ')}.`);

  return entries.flatMap((entry, index) => {
    const paid = costs[index]?.filter((each) => kindOf(each) === points) ?? [];
    const cost = exactly(sum(paid.map((each) => Number(each['value']))));
    const [listed, own] = [textOf(entry['name']), textOf(entry['customName'])];
    if (!Number.isFinite(cost)) unreadable(file, 'a roster', `the cost of "${listed}" is not a number.`);
    const isUnit = entry['type'] === 'unit' || entry['type'] === 'model' || cost > 0;
    return isUnit ? [{ name: own || listed, type: own ? listed : undefined, cost }] : [];
  });
}

const noRoster = (file: string): never => unreadable(file, 'a roster', 'it is not from BattleScribe or New Recruit.');

export function readJsonList(file: string, text: string): ArmyListUnit[] {
  const json = readAs(file, 'JSON', (): unknown => JSON.parse(text));
  const roster = isPart(json) && (json['roster'] ?? json);
  return isPart(roster) && 'forces' in roster ? unitsOf(file, roster) : noRoster(file);
}

export function readXmlList(file: string, content: FileContent): ArmyListUnit[] {
  // The open elements, by depth. In XML a list is an element too, such as <forces> round each <force>.
  const open: ({ readonly part: Record<string, unknown> } | { readonly list: Part[] } | undefined)[] = [];
  walkXml(file, content, (name, attributes, depth) => {
    const parent = open[depth - 1];
    open[depth] = undefined;
    if (depth === 0) open[0] = name === 'roster' ? { part: {} } : noRoster(file);
    else if (parent && 'list' in parent) {
      const part = { ...attributes };
      parent.list.push(part);
      open[depth] = { part };
    } else if (parent && LISTS.some((list) => list === name)) open[depth] = { list: (parent.part[name] = []) };
  });
  const [root] = open;
  return root && 'part' in root ? unitsOf(file, root.part) : noRoster(file);
}
