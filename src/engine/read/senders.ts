import { error, Fault, type Diagnostic } from '../../model/diagnostic.ts';
import { fightersOf } from '../../model/entities.ts';
import { lookUp } from '../../model/name-match.ts';
import { entriesOf, isGiven, startOf, type Entry, type Location } from '../../model/node.ts';
import type { Question } from '../../model/question.ts';
import { roundOf, type SourceFile } from '../../model/source-file.ts';
import { HEADING_KEYS, stagesOf } from './file-keys.ts';
import type { Definition } from './set-up.ts';

const SENDERS_HINT =
  "A faction's sealed file may hold its own orders, army, log and choices, and the report of a game that it played.";

const isInput = (entry: Entry): boolean => isGiven(entry) && !HEADING_KEYS.includes(entry.id);

function stagesFor({ rules }: Definition, { role }: SourceFile): string[] {
  return Object.keys(stagesOf(rules, roundOf(role)));
}

/** The one faction whose orders or army a file holds, if it holds nothing else. */
export function soleSender(definition: Definition, source: SourceFile): string | undefined {
  const [given, stages] = [source.data?.entries.filter(isInput) ?? [], stagesFor(definition, source)];
  const senders = new Set(
    given.flatMap(({ value }) => entriesOf(value)).map(({ key }) => lookUp(definition.names.faction, key)),
  );
  return given.every(({ id }) => stages.includes(id)) && senders.size === 1 ? [...senders][0] : undefined;
}

/** The keys of a set-up file that define the campaign, and so must be readable without the key. */
export function definingKeysIn(definition: Definition, source: SourceFile): Entry[] {
  const secretKeys = definition.rules.secrets?.setUpKeys ?? [];
  const sealable = ['rolls', 'choices', ...stagesFor(definition, source), ...secretKeys];
  const entries = source.role.kind === 'set-up' ? (source.data?.entries ?? []) : [];
  return entries.filter((entry) => isInput(entry) && !sealable.includes(entry.id));
}

const notTheirs = (at: Location, from: string, what: string): Diagnostic =>
  error('not-senders', at, `This file is sealed by "${from}", who cannot give ${what}.`, SENDERS_HINT);

/** What a sealed file holds that its sender may not send. Choices and games are checked as they are asked for. */
export function trespassesIn(definition: Definition, source: SourceFile): Diagnostic[] {
  const { sealed, data, path } = source;
  if (!sealed) return [];
  const { from } = sealed;
  if (from === 'organiser')
    return definingKeysIn(definition, source).map(({ key, at }) =>
      error('cannot-be-sealed', at, `"${key}" is part of the set-up, which cannot be sealed.`, 'Unseal this file.'),
    );
  if (!definition.factions.has(from)) {
    const hint = 'If its faction has been renamed, unseal the file and seal it again.';
    return [error('unknown-name', startOf(path), `This file is sealed by "${from}", which is no faction.`, hint)];
  }
  const stages = stagesFor(definition, source);
  return (data?.entries ?? []).filter(isInput).flatMap((entry) => {
    if (entry.id === 'choices' || entry.id === 'battle') return [];
    if (!stages.includes(entry.id) && entry.id !== 'log') return [notTheirs(entry.at, from, `"${entry.key}"`)];
    return entriesOf(entry.value)
      .filter(({ key }) => lookUp(definition.names.faction, key) !== from)
      .map(({ key, at }) => notTheirs(at, from, `the ${entry.id} of "${key}"`));
  });
}

/** The faction behind each sealed file, by path. The organiser may send anything, and so is not among them. */
export const sealersOf = (sources: readonly SourceFile[]): ReadonlyMap<string, string> =>
  new Map(sources.flatMap(({ path, sealed }) => (sealed && sealed.from !== 'organiser' ? [[path, sealed.from]] : [])));

/** Whether a question put to `by`, a faction or a side, is this faction's to answer. */
export function speaksFor({ sides }: Pick<Definition, 'sides'>, faction: string, by: string | undefined): boolean {
  const side = sides.get(by ?? '');
  return by === faction || (side !== undefined && fightersOf(side).includes(faction));
}

/** Whether a faction may answer an order, a choice or a die. Dice that hold the round up are the organiser's alone. */
export const mayAnswer = (
  definition: Pick<Definition, 'sides'>,
  faction: string,
  { by, anyOf }: Pick<Question, 'by' | 'anyOf'>,
): boolean => speaksFor(definition, faction, by) || (anyOf?.includes(faction) ?? false);

export function refuseSender(at: Location, from: string, what: string): never {
  throw new Fault([notTheirs(at, from, what)]);
}
