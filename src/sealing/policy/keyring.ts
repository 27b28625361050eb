import type { Faction } from '../../model/entities.ts';
import { senderOf, type OrganisersKey, type SealingKey } from '../keys.ts';

/** A faction with its current link, or the organiser. */
export const senderIn = (
  key: OrganisersKey,
  factions: ReadonlyMap<string, Faction>,
  from: string,
): Promise<SealingKey> => senderOf(key, from, factions.get(from)?.keyVersion ?? 1);

/** The organiser, then every faction in listed order. */
export const sendersIn = (key: OrganisersKey, factions: ReadonlyMap<string, Faction>): Promise<SealingKey[]> =>
  Promise.all(['organiser', ...factions.keys()].map((from) => senderIn(key, factions, from)));
