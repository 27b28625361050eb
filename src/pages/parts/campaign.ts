import type { History } from '../../engine/history.ts';
import { paletteOf, type Palette } from '../../map/palette.ts';
import { addressesOf, type Addresses } from '../../model/addresses.ts';
import { fightersOf, nameOf, type Side } from '../../model/entities.ts';
import { onceEach } from '../../model/once.ts';
import type { Catalogue, Ref } from '../../model/phrase.ts';
import { NO_MEDIA } from '../../stories/media.ts';
import { campaignMessages } from '../../words/catalogue.ts';
import { voiceOf, type Voice } from '../../words/voice.ts';
import type { Site, SiteCampaign } from './site.ts';

/** A campaign with all that its pages share. */
export interface Campaign extends SiteCampaign {
  readonly site: Site;
  readonly title: string;
  readonly messages: Catalogue;
  readonly voice: Voice;
  readonly palette: Palette;
  readonly addresses: Addresses;
  /** The public's campaign, where this is one viewer's. */
  readonly open?: Campaign;
}

/** A faction that has yet to join has no page. */
export const hasPage = ({ latest }: History, { ref, id }: Ref): boolean =>
  ref !== 'faction' || Object.hasOwn(latest.state.factions, id);

function campaignOf(site: Site, listed: SiteCampaign): Campaign {
  const { id, history } = listed;
  const { locale, title = id } = history.about;
  const addresses = addressesOf(site.base, id);
  const messages = campaignMessages(history.about, history.rules.words);
  const palette = paletteOf(history.factions.values(), history.sides.values());
  function named(ref: Ref) {
    const name = nameOf(history, ref);
    if (name === undefined) return undefined;
    const colour = ref.ref === 'place' ? undefined : palette.get(ref.id)?.colour;
    return { name, colour, href: hasPage(history, ref) ? addresses.of(ref) : undefined };
  }
  const voice = voiceOf(locale, messages, named, (unit) => addresses.unit(unit));
  return { ...listed, site, title, messages, voice, palette, addresses };
}

/** A campaign that is told of in words alone, with no site built for it. */
export function campaignAlone(id: string, history: History, address: Pick<Site, 'base' | 'origin'> = { base: '/' }) {
  const listed = { id, history, media: NO_MEDIA };
  return campaignOf({ ...address, draft: true, campaigns: [listed] }, listed);
}

export const campaignsOf = onceEach((site: Site): Campaign[] => site.campaigns.map((one) => campaignOf(site, one)));

const sidesByFaction = onceEach(
  ({ sides }: History) => new Map([...sides.values()].flatMap((side) => fightersOf(side).map((id) => [id, side]))),
);

/** The side that a faction fights for, as a member or a guest. */
export const sideOf = ({ history }: Campaign, faction: string): Side | undefined =>
  sidesByFaction(history).get(faction);
