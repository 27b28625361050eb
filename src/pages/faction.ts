import { roundNumbered } from '../engine/history.ts';
import { tableOf } from '../engine/ranking.ts';
import type { Block } from '../model/block.ts';
import type { Faction } from '../model/entities.ts';
import type { Event } from '../model/event.ts';
import { groupBy } from '../model/groups.ts';
import { known } from '../model/id.ts';
import { factionRef, placeRef, say, sideRef, type Fact, type Ref } from '../model/phrase.ts';
import { dotted, html, joinHtml, type Html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import {
  articleList,
  battleList,
  box,
  contents,
  figureList,
  nameList,
  page,
  paragraph,
  section,
  spread,
  timeline,
  UNSEARCHED,
  type Parts,
} from './layout.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { Page } from './page.ts';
import { panelFrom, panelOf } from './panels.ts';
import { formerMembersOf, sideAfter } from './parts/allegiances.ts';
import { battleRow } from './parts/battles.ts';
import { sideOf, type Campaign } from './parts/campaign.ts';
import { roundLink, roundName } from './parts/chapters.ts';
import { chip, colourStyle, shield } from './parts/chip.ts';
import { eventsTold } from './parts/chronicle.ts';
import { indexOf, type OwnerEvent } from './parts/event-index.ts';
import { ledgersOf } from './parts/ledgers.ts';
import { talliesOf } from './parts/records.ts';
import { figureName } from './parts/sentences.ts';
import { cellsOf } from './parts/standings.ts';
import { placingOf } from './parts/tables.ts';
import { ledgerSection } from './sections.ts';
import { loreOf, type Article } from './stories/articles.ts';
import { levelIn } from './units/levels.ts';
import { rosterSections } from './units/roster.ts';

const WEB_ADDRESS = /^https?:\/\/\S+$/i;

/** Its rank, its tracks and its other figures. */
function figuresOf(campaign: Campaign, who: Ref) {
  const { history, voice, addresses } = campaign;
  const { columns } = tableOf(history, history.latest.options);
  const placing = placingOf(campaign, who);
  const figures = cellsOf(campaign, who, columns, history.latest).map(({ figure, href }, index) => ({
    name: voice.text(figureName(campaign, columns[index] ?? '')),
    figure,
    href,
  }));
  if (!placing) return figures;
  const { rank, count, table } = placing;
  const name = table.division?.name ?? voice.say('faction.of', { count });
  return [{ name, figure: voice.say('faction.rank', { rank }), href: addresses.standings }, ...figures];
}

/** Who plays it, and since or until when. */
export function subtitleOf({ voice }: Campaign, { players, roster, joins, leaves }: Faction, round: number): Html {
  const parts = [
    players.length > 0 && voice.say('faction.players', { players }),
    joins > 1 && voice.say('faction.joined', { round: joins }),
    leaves !== undefined && leaves <= round && voice.say('faction.left', { round: leaves }),
    roster &&
      (WEB_ADDRESS.test(roster)
        ? html`<a href="${roster}" rel="noreferrer">${voice.say('faction.roster')}</a>`
        : roster),
  ];
  return dotted(parts);
}

function recordTable(campaign: Campaign, id: string): Block[] {
  const rows = [...talliesOf(campaign, id)]
    .toSorted(([, a], [, b]) => b.played - a.played)
    .map(([other, { played, won, drawn, lost }]): Fact[] => [factionRef(other), played, won, drawn, lost]);
  const head = ['opponent', 'played', 'won', 'drawn', 'lost'].map((key) => say(`tally.${key}`));
  return rows.length > 0 ? [{ kind: 'table', head, rows }] : [];
}

/** Whether what a faction did at an event belongs on a page. On a side's, it does while the faction was of that side. */
type Counts = (faction: string, event: Event) => boolean;

/** The places that these factions won and lost, round by round, and those that this left them with. */
function handoversOf(campaign: Campaign, members: readonly string[], counts: Counts) {
  const { voice, history } = campaign;
  const events = new Set(members.flatMap((id) => indexOf(campaign).handoversOf.of(id)));
  const held = new Set<string>();
  const isOwn = (event: OwnerEvent) =>
    [event.facts.from, event.facts.to].some((who) => who && members.includes(who.id) && counts(who.id, event));
  return [...groupBy(events, ({ round }) => round)]
    .toSorted(([a], [b]) => a - b)
    .flatMap(([round, all]) => {
      const [own, ended] = [all.filter(isOwn), roundNumbered(history, round)];
      const [ownerOf, last] = [(id: string) => ended?.state.places[id]?.owner ?? '', ended?.events.at(-1)];
      for (const { id } of all.map(({ facts }) => facts.place))
        held[members.includes(ownerOf(id)) ? 'add' : 'delete'](id);
      if (!last || own.length === 0) return [];
      const places = [...held].filter((id) => counts(ownerOf(id), last)).map(placeRef);
      const left = round > 0 && paragraph(voice.say('faction.held', { places }), 'note');
      return {
        id: `holdings-${round}`,
        when: roundLink(campaign, round),
        what: html`${joinHtml(eventsTold(campaign, own), ' ')}${left}`,
      };
    });
}

/** What a faction's page has that a side's does not, or the other way about. */
interface Particulars {
  readonly kicker: Html;
  readonly subtitle?: Html;
  readonly lore?: readonly Article[];
  /** Above its holdings. */
  readonly opening: Parts;
  /** Above its battles. */
  readonly record?: Parts;
  readonly dispatches?: Parts;
}

/** The page of a faction, or of the side that these factions make up. */
function holderPage(campaign: Campaign, who: Ref, members: readonly string[], own: Particulars): Page {
  const { history, voice, addresses } = campaign;
  const { holdingsOf, battlesOf, battleEvents } = indexOf(campaign);
  const { kicker, subtitle, lore = [] } = own;
  const places = members.flatMap((id) => holdingsOf.of(id)).map(placeRef);
  const crest = { shield: shield(campaign, who.id), style: colourStyle(campaign, who.id) };
  const cover = { title: voice.text(who), kicker, subtitle, crest };
  const everyMember = who.ref === 'side' ? [...members, ...formerMembersOf(campaign, who.id)] : members;
  const counts: Counts = (faction, event) => who.ref !== 'side' || sideAfter(campaign, faction, event) === who.id;
  const gamesOf = (id: string) => battlesOf.of(id).filter((battle) => counts(id, known(battleEvents, battle)));
  const holdings = [
    paragraph(voice.html(say('faction.holds', { places }))),
    timeline(handoversOf(campaign, everyMember, counts)),
  ];
  const games = [...new Set(everyMember.flatMap(gamesOf))].toSorted((a, b) => a.round - b.round);
  const battles =
    battleList(games.map((battle) => battleRow(campaign, battle))) ||
    paragraph(voice.say('faction.no-battles'), 'note');
  return page(
    frameOf(campaign, { address: addresses.of(who), cover, description: lore[0]?.story.summary }),
    figureList(figuresOf(campaign, who)),
    spread(
      places.length > 0 ? mapsOf(campaign).board({ highlight: who.id }) : undefined,
      articleList(lore, true),
      own.opening,
      history.places.size > 0 && section(voice.say('faction.holdings'), holdings, { id: 'holdings', ...UNSEARCHED }),
      section(voice.say('nav.battles'), [own.record, battles], { id: 'battles', ...UNSEARCHED }),
      section(voice.say('round.dispatches'), own.dispatches),
      ledgerSection(campaign, ledgersOf(campaign, who)),
    ),
  );
}

/** Where a figure leads that counts neither places nor games. */
const PANEL_ANCHOR = box('div', { id: 'panel' });

export function factionPage(campaign: Campaign, id: string): Page {
  const { history, voice, addresses } = campaign;
  const faction = known(history.factions, id);
  const side = sideOf(campaign, id);
  const levels = history.tracks.map((track) => levelIn(history.latest.state.factions[id], track.id));
  const dispatches = indexOf(campaign)
    .dispatchesOf.of(id)
    .map(({ round, text }) => ({
      href: `${addresses.round(round)}#dispatches`,
      title: text.title ?? roundName(campaign, round),
      note: text.title && roundName(campaign, round),
    }));
  return holderPage(campaign, factionRef(id), [id], {
    kicker: dotted([faction.army, ...levels, side && voice.html(sideRef(side.id))]),
    subtitle: subtitleOf(campaign, faction, history.latest.number),
    lore: loreOf(campaign, 'faction', id, faction.name),
    opening: [rosterSections(campaign, id), PANEL_ANCHOR, panelOf(campaign, { kind: 'faction', id })],
    record: panelFrom(campaign, recordTable(campaign, id), 2),
    dispatches: contents(dispatches),
  });
}

export function sidePage(campaign: Campaign, id: string): Page {
  const { history, voice } = campaign;
  const members = known(history.sides, id).factions.filter((member) => member in history.latest.state.factions);
  const chips = members.map((member) => chip(campaign, factionRef(member)));
  return holderPage(campaign, sideRef(id), members, {
    kicker: html`${voice.say('faction.side')}`,
    opening: [section(voice.say('search.factions'), nameList(chips)), PANEL_ANCHOR],
  });
}
