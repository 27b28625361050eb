import { lookUp } from '../model/name-match.ts';
import type { Asking } from './play/asking.ts';

export interface Challenge {
  readonly file: string;
  readonly challenger: string;
}

/** The factions that have said that they are done with a round. */
export function doneIn({ definition, round }: Asking): string[] {
  const typed = round.files.flatMap(({ keys }) => keys.done ?? []);
  return [...new Set(typed.flatMap(({ value }) => lookUp(definition.names.faction, value) ?? []))];
}

/** A round's challenges that have been neither accepted nor played. */
export function challengesIn({ definition, round }: Asking): Challenge[] {
  const unplayed = new Set(round.entries.filter(({ value }) => !value.result).map(({ node }) => node.at.file));
  return round.files.flatMap(({ source: { path: file }, keys }) => {
    const challenger = keys.challenger && lookUp(definition.names.faction, keys.challenger.value);
    return challenger && !keys.accepted && unplayed.has(file) ? [{ file, challenger }] : [];
  });
}
