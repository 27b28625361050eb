import { factionRef, placeRef } from '../model/phrase.ts';
import { labelsOf } from '../words/voice.ts';
import { frameOf } from './frame.ts';
import { contents, div, nameList, page, paragraph, section } from './layout.ts';
import type { Page } from './page.ts';
import type { Campaign } from './parts/campaign.ts';
import { chip } from './parts/chip.ts';
import { contentsOf } from './rounds.ts';
import { refOf, unitsOf } from './units/register.ts';

/** The search box, over an index like a book's that needs no script. */
export function searchPage(campaign: Campaign): Page {
  const { id, site, history, voice, addresses } = campaign;
  const byName = new Intl.Collator(voice.language, { numeric: true });
  const places = [...history.places.values()].toSorted((a, b) => byName.compare(a.name, b.name));
  const factions = Object.keys(history.latest.state.factions).map((faction) => chip(campaign, factionRef(faction)));
  const units = unitsOf(campaign)
    .all.map(refOf)
    .sort((a, b) => byName.compare(a.name, b.name));
  const labels = labelsOf(voice, 'search', ['label', 'none', 'found', 'failed', 'more']);
  return page(
    frameOf(campaign, { address: addresses.search, cover: { title: voice.say('nav.search') }, searchable: false }),
    div(
      'column',
      site.draft
        ? paragraph(voice.say('search.draft'), 'note centred')
        : { kind: 'search', engine: `${site.base}pagefind/pagefind.js`, campaign: id, labels },
      section(voice.say('nav.rounds'), contents(contentsOf(campaign))),
      section(voice.say('search.factions'), nameList(factions)),
      section(
        voice.say('search.units'),
        nameList(
          units.map((unit) => voice.html(unit)),
          'index places',
        ),
      ),
      section(
        voice.say('search.places'),
        nameList(
          places.map((place) => voice.html(placeRef(place.id))),
          'index places',
        ),
      ),
    ),
  );
}
