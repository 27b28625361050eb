import { factionRef, placeRef } from '../model/phrase.ts';
import { frameOf } from './frame.ts';
import { contentsOf } from './overview.ts';
import type { Campaign } from './parts/campaign.ts';
import { chip } from './parts/chip.ts';

/** The search box, over an index like a book's that needs no script. */
export function searchPage(campaign: Campaign) {
  const { id, site, history, voice, addresses } = campaign;
  const byName = new Intl.Collator(voice.language, { numeric: true });
  const places = [...history.places.values()].toSorted((a, b) => byName.compare(a.name, b.name));
  return {
    kind: 'search' as const,
    frame: frameOf(campaign, {
      address: addresses.search,
      cover: { title: voice.say('nav.search') },
      searchable: false,
    }),
    campaign: id,
    engine: site.draft ? undefined : `${site.base}pagefind/pagefind.js`,
    contents: contentsOf(campaign),
    factions: Object.keys(history.latest.state.factions).map((faction) => chip(campaign, factionRef(faction))),
    places: places.map((place) => voice.html(placeRef(place.id))),
  };
}
