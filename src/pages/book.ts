import { roundNumbered, type Chapter } from '../engine/history.ts';
import { known } from '../model/id.ts';
import { factionRef } from '../model/phrase.ts';
import { dotted, html, type Html } from '../words/html.ts';
import { subtitleOf } from './faction.ts';
import { frameOf } from './frame.ts';
import { articleList, box, contents, div, heading, mapPart, page, paragraph, section, type Parts } from './layout.ts';
import { leadList, leadOf } from './lead/lead.ts';
import { leagueAppendix } from './league/fixtures-page.ts';
import { leagueSheets } from './league/league.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { Page } from './page.ts';
import type { Campaign } from './parts/campaign.ts';
import { chaptersOf, progressOf, roundName, roundTitle } from './parts/chapters.ts';
import { chip, shield } from './parts/chip.ts';
import { standingsOf } from './parts/standings.ts';
import { roundBattles, roundChronicle } from './round.ts';
import { contentsOf } from './rounds.ts';
import { passageParts, recordList } from './sections.ts';
import { leaderLine } from './standings.ts';
import { articlesOf, loreOf } from './stories/articles.ts';
import { unitsOf } from './units/register.ts';
import { fallenOf, rosterOf, stashOf } from './units/roster.ts';

const MOST_SHIELDS = 24;

const chapterBox = (id: string, kicker: Html | undefined, title: string, ...parts: Parts[]) =>
  box('section', { id, class: 'chapter' }, kicker && paragraph(kicker, 'kicker'), heading(2, title), parts);

function chapterFor(campaign: Campaign, chapter: Chapter): Parts {
  const { history, voice } = campaign;
  const { number, date, phase, texts } = chapter;
  const [name, title] = [roundName(campaign, number), roundTitle(campaign, chapter)];
  const round = roundNumbered(history, number);
  const map = round && mapsOf(campaign).board({ events: number > 0, round: number });
  const ofKind = (...kinds: string[]) => texts.filter(({ kind }) => kinds.includes(kind));
  const said = { title: number === 0 ? campaign.title : (title ?? name), date };
  const table = number > 0 && round && standingsOf(campaign, number, { changes: true });
  return chapterBox(
    `round-${number}`,
    dotted([phase, title && name, date && voice.date(date)]),
    title ?? name,
    leadList(campaign, leadOf(campaign, round)),
    mapPart(map && { ...map, rows: html``, zooms: false }),
    articleList(articlesOf(campaign, ofKind('introduction', 'story'), 3, said), true),
    section(voice.say('round.dispatches'), articleList(articlesOf(campaign, ofKind('dispatch'), 4)), {}, 3),
    section(voice.say('nav.battles'), roundBattles(campaign, number, 4), {}, 3),
    round &&
      section(
        voice.say('round.chronicle'),
        passageParts(roundChronicle(campaign, round), 4),
        { class: 'chronicle' },
        3,
      ),
    table && section(voice.say('nav.standings'), { kind: 'standings', table }, { class: 'whole' }, 3),
  );
}

/** A campaign with no map and no introduction would open with a blank page. */
function isBlankPrologue(campaign: Campaign, { number, texts }: Chapter): boolean {
  const { history } = campaign;
  const round = roundNumbered(history, number);
  const isTold = texts.some(({ body }) => body.trim()) || (round && roundChronicle(campaign, round).length > 0);
  return number === 0 && history.places.size === 0 && !isTold;
}

function factionEntries(campaign: Campaign): Parts[] {
  const { factions, latest } = campaign.history;
  return Object.keys(latest.state.factions).map((id) => {
    const faction = known(factions, id);
    const about = [faction.army, subtitleOf(campaign, faction, latest.number)].filter((words) => html`${words}`.html);
    return box(
      'section',
      { class: 'entry' },
      heading(3, chip(campaign, factionRef(id))),
      about.length > 0 && paragraph(dotted(about), 'note'),
      articleList(loreOf(campaign, 'faction', id, faction.name, 4)),
      rosterOf(campaign, id),
      stashOf(campaign, id),
    );
  });
}

function fallenEntries(campaign: Campaign): Parts[] {
  return [...campaign.history.factions.values()]
    .map(({ id, name }) => section(name, fallenOf(campaign, id), { class: 'entry' }, 3))
    .filter(Boolean);
}

function unitEntries(campaign: Campaign): Parts[] {
  return unitsOf(campaign)
    .all.map(({ id, shown: { name, faction } }) => {
      const heading = campaign.voice.say('unit.of', { unit: name, who: factionRef(faction) });
      return section(heading, articleList(loreOf(campaign, 'unit', id, name, 4)), { class: 'entry' }, 3);
    })
    .filter(Boolean);
}

function placeEntries(campaign: Campaign): Parts[] {
  return [...campaign.history.places.values()]
    .map(({ id, name }) => section(name, articleList(loreOf(campaign, 'place', id, name, 4)), { class: 'entry' }, 3))
    .filter(Boolean);
}

/** What follows the rounds. One that has nothing in it is left out. */
function appendicesOf(campaign: Campaign) {
  const { voice } = campaign;
  const table: Parts = div('whole', { kind: 'standings', table: standingsOf(campaign) });
  return [
    { id: 'factions', title: voice.say('search.factions'), parts: factionEntries(campaign) },
    { id: 'units', title: voice.say('search.units'), parts: unitEntries(campaign) },
    { id: 'fallen', title: voice.say('roster.fallen'), parts: fallenEntries(campaign) },
    { id: 'places', title: voice.say('search.places'), parts: placeEntries(campaign) },
    {
      id: 'records',
      title: voice.say('overview.records'),
      parts: [table, leagueAppendix(campaign), recordList(campaign)],
    },
  ].filter(({ parts }) => parts.length > 0);
}

/** The whole campaign on one page, to print. */
export function bookPage(campaign: Campaign): Page {
  const { history, voice, addresses, title } = campaign;
  const skipped = chaptersOf(campaign).filter((chapter) => isBlankPrologue(campaign, chapter)).length;
  const chapters = chaptersOf(campaign).slice(skipped);
  const appendices = appendicesOf(campaign);
  const entries = [
    ...contentsOf(campaign)
      .slice(skipped)
      .map((entry, index) => ({ ...entry, href: `#round-${chapters[index]?.number ?? 0}` })),
    ...appendices.map(({ id, title }) => ({ href: `#${id}`, title, numeral: '' })),
  ];
  const cover = { title, grand: true, kicker: html`${progressOf(campaign)}`, subtitle: leaderLine(campaign) };
  const shields = Object.keys(history.latest.state.factions)
    .slice(0, MOST_SHIELDS)
    .map((id) => shield(campaign, id));
  return page(
    frameOf(campaign, {
      address: addresses.book,
      cover,
      title: voice.say('nav.book'),
      searchable: false,
      sheets: ['appendix', ...leagueSheets(campaign), 'book'],
    }),
    div(
      'column book',
      div('print-offer', paragraph(voice.say('book.how'), 'note'), { kind: 'print', label: voice.say('book.print') }),
      paragraph(shields, 'shields'),
      chapterBox('contents', undefined, voice.say('overview.contents'), contents(entries)),
      chapters.map((chapter) => chapterFor(campaign, chapter)),
      appendices.map(({ id, title, parts }) => chapterBox(id, undefined, title, parts)),
    ),
  );
}
