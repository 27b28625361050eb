import { findFaction } from '../../engine/names.ts';
import { fail } from '../../model/diagnostic.ts';
import { firstFree } from '../../model/file-names.ts';
import { unlessEmpty } from '../../model/groups.ts';
import { byId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import { exactId, matching } from '../../model/name-match.ts';
import { startOf, type WrittenKeys } from '../../model/node.ts';
import { say, type Phrase } from '../../model/phrase.ts';
import { askPick, askYesNo, factionOptions, type Steps } from '../../model/prompt.ts';
import { tooLarge } from '../files/limits.ts';
import type { Upload } from '../files/upload.ts';
import { settle, type UnnamedFile, type Imported, type Request } from '../request.ts';
import type { ImportTarget } from '../target.ts';
import type { KnownUnit } from './known-units.ts';
import { unitsInTable, type RosterUnit } from './table.ts';

const LONGEST_STEM = 40;

type Roster = Exclude<Upload, { kind: 'post' }>;

/** Repeats become `Rhino 2`, `Rhino 3`, passing over any that the roster has itself. */
function numbered(units: readonly RosterUnit[]): RosterUnit[] {
  const [written, given] = [new Set(units.map(({ name }) => exactId(name))), new Set<string>()];
  return units.map((unit) => {
    const id = exactId(unit.name);
    const free = firstFree(id, (each) => given.has(each) || (each !== id && written.has(each)));
    given.add(free);
    return { ...unit, name: unit.name + free.slice(id.length).replace('-', ' ') };
  });
}

/** The campaign's unit for each of a roster's that it has: by its name, or by its first. */
function recognise(units: readonly RosterUnit[], known: readonly KnownUnit[]): Map<RosterUnit, KnownUnit> {
  const written = new Set(units.map(({ name }) => exactId(name)));
  const names = known.flatMap((unit) => unit.names.map((name) => ({ name, unit })));
  const pairs = new Map<RosterUnit, KnownUnit>();
  for (const unit of units) {
    const isFree = ({ name }: { name: string }) => exactId(name) === exactId(unit.name) || !written.has(exactId(name));
    const [found] = matching(names, unit.name, ({ name }) => name).filter(isFree);
    if (found && ![...pairs.values()].includes(found.unit)) pairs.set(unit, found.unit);
  }
  return pairs;
}

/** The log's entry for a unit, unless the campaign has it as it is. */
function entryFor({ name, type, figures, marks }: RosterUnit, known: KnownUnit | undefined): WrittenKeys | undefined {
  const changed = [...figures].filter(([track, figure]) => known?.figures[track] !== figure);
  const set = changed.length > 0 ? byId(changed) : undefined;
  if (!known) return { recruit: name, type, set, gains: unlessEmpty(marks) };
  return known.isInService && set ? { unit: known.name, set } : undefined;
}

function* whoseRoster(file: string, { names, playing }: ImportTarget, request: Request): Steps<string> {
  const at = startOf(file);
  if (request.faction !== undefined) return findFaction(names, { value: request.faction, at });
  const doubt = {
    at,
    message: 'This is a roster, but not whose.',
    hint: 'Add --faction, with the name of its faction.',
  };
  return yield* settle(request, doubt, askPick(say('import.whose'), factionOptions(playing)));
}

function* unitsIn(roster: Roster, faction: string, target: ImportTarget, request: Request) {
  if (roster.kind === 'sheets') return yield* unitsInTable(roster.file, roster.sheets, faction, target, request);
  const hasCost = target.unitTracks.includes('cost');
  const units = roster.units.map(({ name, type, cost }) => ({
    name,
    type,
    marks: [],
    figures: new Map(hasCost ? [['cost', cost]] : []),
  }));
  return { units, unused: [] };
}

/** From the round's start where it can be, so that the round's games find the recruits, whatever their dates. */
function logOf(faction: string, entries: readonly WrittenKeys[], target: ImportTarget, request: Request): UnnamedFile {
  const { round = target.round, sent } = request;
  const when = round > target.round || (round === target.round && target.isRoundFresh) ? 'start' : undefined;
  return {
    round,
    stem: `roster-${[...faction].slice(0, LONGEST_STEM).join('')}`,
    keys: { sent, log: { [faction]: entries.map((entry) => ({ ...entry, when })) } },
  };
}

/** A log that brings a faction's units into line with a roster. */
export function* importRoster(roster: Roster, target: ImportTarget, request: Request): Steps<Imported> {
  const { file } = roster;
  const faction = yield* whoseRoster(file, target, request);
  const { units: listed, unused } = yield* unitsIn(roster, faction, target, request);
  if (listed.length === 0)
    fail('bad-import', startOf(file), 'This roster has no units.', 'Check the file and the faction.');
  if (listed.length > LIMITS.units) tooLarge(file, `${LIMITS.units} units`);

  const [units, own] = [numbered(listed), target.units.filter((unit) => unit.faction === faction)];
  const known = recognise(units, own);
  const kept = new Set(known.values());
  const missing = own.filter((unit) => unit.isInService && !kept.has(unit)).map(({ name }) => name);
  const fallen = [...kept].filter(({ isInService }) => !isInService).map(({ name }) => name);
  const retires =
    missing.length > 0 &&
    (request.retire ?? (request.canAsk && (yield* askYesNo(say('import.retire', { units: missing })))));

  const changes = units.map((unit) => entryFor(unit, known.get(unit))).filter((entry) => entry !== undefined);
  const entries = [...changes, ...(retires ? missing.map((unit) => ({ unit, fate: 'retired' })) : [])];
  const recruits = units.length - known.size;
  const notes: (Phrase | false)[] = [
    say('import.units', { recruits, changed: changes.length - recruits, retired: entries.length - changes.length }),
    missing.length > 0 && request.retire === undefined && !request.canAsk && say('import.kept', { units: missing }),
    fallen.length > 0 && say('import.fallen', { units: fallen }),
    roster.kind === 'army-list' && !target.unitTracks.includes('cost') && say('import.no-cost'),
    unused.length > 0 && say('import.unused-columns', { columns: unused }),
  ];
  return {
    unnamed: entries.length > 0 ? [logOf(faction, entries, target, request)] : [],
    notes: notes.filter((note) => note !== false),
  };
}
