import { tableOf } from '../engine/ranking.ts';
import type { Block } from '../model/block.ts';
import type { Faction } from '../model/entities.ts';
import { groupBy } from '../model/groups.ts';
import { known } from '../model/id.ts';
import { factionRef, placeRef, say, sideRef, type Fact, type Ref } from '../model/phrase.ts';
import { html, joinHtml, type Html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import { panelFrom, panelOf } from './panels.ts';
import { battleRow } from './parts/battles.ts';
import { sideOf, type Campaign } from './parts/campaign.ts';
import { roundLink, roundName } from './parts/chapters.ts';
import { chip, liveryStyle, shield } from './parts/chip.ts';
import { handoversTold } from './parts/chronicle.ts';
import { indexOf } from './parts/event-index.ts';
import { ledgersOf } from './parts/ledgers.ts';
import { talliesOf } from './parts/records.ts';
import { figureName } from './parts/sentences.ts';
import { cellsOf, isParted, rankingOf } from './parts/standings.ts';
import { loreOf } from './stories/articles.ts';

const WEB_ADDRESS = /^https?:\/\/\S+$/i;

/** Its rank, its tracks and its other figures. */
function figuresOf(campaign: Campaign, who: Ref) {
  const { history, voice, addresses } = campaign;
  const { columns } = tableOf(history, history.latest.options);
  const ranking = rankingOf(campaign, history.latest)[who.ref === 'side' ? 'sides' : 'factions'];
  const rank = isParted(ranking) ? ranking.get(who.id)?.rank : undefined;
  const figures = cellsOf(campaign, who, columns, history.latest).map(({ figure, href }, index) => ({
    name: voice.text(figureName(campaign, columns[index] ?? '')),
    figure,
    href,
  }));
  if (rank === undefined) return figures;
  const name = voice.say('faction.of', { count: ranking.size });
  return [{ name, figure: voice.say('faction.rank', { rank }), href: addresses.standings }, ...figures];
}

function subtitleOf({ voice }: Campaign, { players, roster, joins, leaves }: Faction, round: number): Html {
  const parts = [
    players.length > 0 && voice.say('faction.players', { players }),
    joins > 1 && voice.say('faction.joined', { round: joins }),
    leaves !== undefined && leaves <= round && voice.say('faction.left', { round: leaves }),
    roster &&
      (WEB_ADDRESS.test(roster)
        ? html`<a href="${roster}" rel="noreferrer">${voice.say('faction.roster')}</a>`
        : roster),
  ];
  return joinHtml(parts.filter(Boolean), ' · ');
}

function recordTable(campaign: Campaign, id: string): Block[] {
  const rows = [...talliesOf(campaign, id)]
    .toSorted(([, a], [, b]) => b.played - a.played)
    .map(([other, { played, won, drawn, lost }]): Fact[] => [factionRef(other), played, won, drawn, lost]);
  const head = ['opponent', 'played', 'won', 'drawn', 'lost'].map((key) => say(`tally.${key}`));
  return rows.length > 0 ? [{ kind: 'table', head, rows }] : [];
}

/** The places that these factions won and lost, round by round. */
function fortunesOf(campaign: Campaign, members: readonly string[]) {
  const events = new Set(members.flatMap((id) => indexOf(campaign).handoversOf.of(id)));
  return [...groupBy(events, ({ round }) => round)]
    .toSorted(([a], [b]) => a - b)
    .map(([round, own]) => ({ when: roundLink(campaign, round), what: joinHtml(handoversTold(campaign, own), ' ') }));
}

/** What the pages of a faction and of a side have in common. */
function holderPage(campaign: Campaign, who: Ref, members: readonly string[], kicker: Html, subtitle?: Html) {
  const { voice, addresses } = campaign;
  const { holdingsOf, battlesOf } = indexOf(campaign);
  const title = voice.text(who);
  const lore = who.ref === 'faction' ? loreOf(campaign, 'faction', who.id, title) : [];
  const holdings = members.flatMap((id) => holdingsOf.of(id)).map(placeRef);
  const crest = { shield: shield(campaign, who.id), style: liveryStyle(campaign, who.id) };
  const battles = [...new Set(members.flatMap((id) => battlesOf.of(id)))].toSorted((a, b) => a.round - b.round);
  return {
    kind: 'faction' as const,
    frame: frameOf(campaign, {
      address: addresses.of(who),
      cover: { title, kicker, subtitle, crest },
      description: lore[0]?.story.summary,
    }),
    figures: figuresOf(campaign, who),
    lore,
    holdings: campaign.history.places.size > 0 ? voice.html(say('faction.holds', { places: holdings })) : undefined,
    fortunes: fortunesOf(campaign, members),
    map: holdings.length > 0 ? mapsOf(campaign).board({ highlight: who.id }) : undefined,
    battles: battles.map((battle) => battleRow(campaign, battle)),
    ledgers: ledgersOf(campaign, who),
  };
}

export function factionPage(campaign: Campaign, id: string) {
  const { history, voice, addresses } = campaign;
  const faction = known(history.factions, id);
  const side = sideOf(campaign, id);
  const kicker = joinHtml([faction.army, side && voice.html(sideRef(side.id))].filter(Boolean), ' · ');
  return {
    ...holderPage(campaign, factionRef(id), [id], kicker, subtitleOf(campaign, faction, history.latest.number)),
    members: [] as Html[],
    panel: panelOf(campaign, { kind: 'faction', id }),
    record: panelFrom(campaign, recordTable(campaign, id), 2),
    dispatches: indexOf(campaign)
      .dispatchesOf.of(id)
      .map(({ round, text }) => ({
        href: `${addresses.round(round)}#dispatches`,
        title: text.title ?? roundName(campaign, round),
        note: text.title && roundName(campaign, round),
      })),
  };
}

export function sidePage(campaign: Campaign, id: string): ReturnType<typeof factionPage> {
  const { history, voice } = campaign;
  const members = known(history.sides, id).factions.filter((member) => member in history.latest.state.factions);
  return {
    ...holderPage(campaign, sideRef(id), members, html`${voice.say('faction.side')}`),
    members: members.map((member) => chip(campaign, factionRef(member))),
    panel: [],
    record: [],
    dispatches: [],
  };
}
