import { addressesOf } from '../model/addresses.ts';
import type { Faction } from '../model/entities.ts';
import { siteAddress } from '../model/site-address.ts';
import type { OrganisersKey } from '../sealing/keys.ts';
import { sendersIn } from '../sealing/policy/keyring.ts';

export interface PrivateLink {
  readonly name: string;
  readonly address: string;
}

/** The organiser's link and then each faction's, for the campaign `id` of the site at `site`. */
export async function privateLinks(
  key: OrganisersKey,
  factions: ReadonlyMap<string, Faction>,
  site: string,
  id: string,
): Promise<PrivateLink[]> {
  const { origin = '', base } = siteAddress(site);
  const page = origin + addressesOf(base, id).briefing;
  return (await sendersIn(key, factions)).map(({ from, link }) => ({
    name: factions.get(from)?.name ?? 'The organiser',
    address: `${page}#${link}`,
  }));
}
