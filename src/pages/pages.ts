import { pathOf } from '../model/addresses.ts';
import { battlePage, battlesPage } from './battles.ts';
import { bookPage } from './book.ts';
import { lockPage } from './briefing.ts';
import { factionPage, sidePage } from './faction.ts';
import { formsPage } from './forms.ts';
import { homePage, missingPage } from './home.ts';
import { fixturesPage } from './league/fixtures-page.ts';
import { fixturesAddress, hasFixtures } from './league/league.ts';
import { editorPage } from './map-editor.ts';
import { overviewPage } from './overview.ts';
import type { Page } from './page.ts';
import { battleAliases } from './parts/battle-aliases.ts';
import { campaignsOf, type Campaign } from './parts/campaign.ts';
import { chaptersOf } from './parts/chapters.ts';
import { periodsOf, rulesAddress } from './parts/citations.ts';
import { indexOf } from './parts/event-index.ts';
import { editorAddress, formsAddress } from './parts/forms.ts';
import { START_PATH, type Site } from './parts/site.ts';
import { placePage } from './place.ts';
import { roundPage } from './round.ts';
import { roundsPage } from './rounds.ts';
import { rulesPage } from './rules.ts';
import { searchPage } from './search.ts';
import { standingsPage } from './standings.ts';
import { startPage } from './start.ts';
import { unitsOf } from './units/register.ts';
import { unitPage } from './units/unit.ts';

export interface SitePage {
  /** Within the site's folder: empty for the home page, `karth/rounds/1/`, `404.html`. */
  readonly path: string;
  data(): Page;
}

function campaignPages(campaign: Campaign): SitePage[] {
  const { site, history, addresses, setUp } = campaign;
  const page = (address: string, data: () => Page) => ({ path: pathOf(site.base, address), data });
  const joined = Object.keys(history.latest.state.factions);
  const { battles } = indexOf(campaign);
  return [
    page(addresses.overview, () => overviewPage(campaign)),
    page(addresses.standings, () => standingsPage(campaign)),
    ...(hasFixtures(campaign) ? [page(fixturesAddress(campaign), () => fixturesPage(campaign))] : []),
    page(addresses.battles, () => battlesPage(campaign)),
    page(addresses.book, () => bookPage(campaign)),
    page(addresses.rounds, () => roundsPage(campaign)),
    ...periodsOf(campaign).map((period) => page(rulesAddress(campaign, period), () => rulesPage(campaign, period))),
    page(addresses.search, () => searchPage(campaign)),
    page(formsAddress(campaign), () => formsPage(campaign)),
    ...(setUp ? [page(editorAddress(campaign), () => editorPage(campaign, setUp()))] : []),
    ...(history.about.seal ? [page(addresses.briefing, () => lockPage(campaign))] : []),
    ...chaptersOf(campaign).map((round) => page(addresses.round(round.number), () => roundPage(campaign, round))),
    ...joined.map((id) => page(addresses.faction(id), () => factionPage(campaign, id))),
    ...unitsOf(campaign).all.map((unit) => page(addresses.unit(unit.id), () => unitPage(campaign, unit))),
    ...Array.from(history.sides.keys(), (id) => page(addresses.of({ ref: 'side', id }), () => sidePage(campaign, id))),
    ...Array.from(history.places.values(), (place) =>
      page(addresses.place(place.id), () => placePage(campaign, place)),
    ),
    ...battles.map((battle) => page(addresses.battle(battle.id), () => battlePage(campaign, battle))),
    ...Array.from(battleAliases(campaign), ([id, battle]) =>
      page(addresses.battle(id), () => battlePage(campaign, battle, false)),
    ),
  ];
}

/** Every page of a site. None is worked out until its `data` is asked for. */
export function pagesOf(site: Site): SitePage[] {
  const { start } = site;
  return [
    { path: '', data: () => homePage(site) },
    { path: '404.html', data: () => missingPage(site) },
    ...(start ? [{ path: START_PATH, data: () => startPage(site, start.api) }] : []),
    ...campaignsOf(site).flatMap(campaignPages),
  ];
}
