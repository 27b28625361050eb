import { roundNumbered, type Chapter, type RoundHistory } from '../engine/history.ts';
import { runsOf } from '../model/groups.ts';
import { onceEachPair } from '../model/once.ts';
import { dotted, html, type Html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import { articleList, battleList, div, folded, page, section, spreadUnder, UNSEARCHED, type Parts } from './layout.ts';
import { leadList, leadOf, leadText } from './lead/lead.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { Page } from './page.ts';
import { panelOf } from './panels.ts';
import { battleRow, battleTitle, reportsOf, type BattleRow } from './parts/battles.ts';
import type { Campaign } from './parts/campaign.ts';
import { chaptersOf, roundName, roundTitle } from './parts/chapters.ts';
import { chronicleOf, type Passage } from './parts/chronicle.ts';
import { indexOf } from './parts/event-index.ts';
import { postingsIn } from './parts/ledgers.ts';
import { standingsOf } from './parts/standings.ts';
import { waitingOf } from './parts/waiting.ts';
import { passageParts } from './sections.ts';
import { articlesOf } from './stories/articles.ts';
import { storySheets } from './stories/sheet.ts';
import { eventsOf } from './units/levels.ts';

/** Links to the rounds before and after. */
function roundNav(campaign: Campaign, chapter: Chapter): Html {
  const { voice, addresses } = campaign;
  const chapters = chaptersOf(campaign);
  const [previous, next] = [-1, 1].map((step) => chapters[chapters.indexOf(chapter) + step]);
  const link = (rel: string, to: Chapter, name: string) =>
    html`<a rel="${rel}" href="${addresses.round(to.number)}"><small>${name}</small> ${roundTitle(campaign, to)}</a>`;
  return html`<nav class="turn" aria-label="${voice.say('round.turn')}">
    ${previous && link('prev', previous, `← ${roundName(campaign, previous.number)}`)}${next && link('next', next, `${roundName(campaign, next.number)} →`)}
    <a href="${addresses.rounds}"><small>${voice.say('nav.rounds')}</small></a>
  </nav>`;
}

/** A round's games and their reports, less those that are `awaited` and have none. */
export function roundBattles(
  campaign: Campaign,
  round: number,
  level: number,
  awaited: readonly BattleRow[] = [],
): Parts {
  const listed = new Set(awaited);
  const battles = indexOf(campaign)
    .battlesIn.of(round)
    .map((battle) => ({
      row: battleRow(campaign, battle),
      reports: articlesOf(campaign, reportsOf(campaign, battle), level, {
        title: battleTitle(campaign, battle),
        date: battle.date,
      }),
    }))
    .filter(({ row, reports }) => reports.length > 0 || !listed.has(row));
  // Games stand together in the order played, until one has a report to follow it.
  return runsOf(battles, (run, next) => run[0]?.reports.length === 0 && next.reports.length === 0).map((run) =>
    div(
      'report',
      battleList(run.map(({ row }) => ({ ...row, about: row.aboutInRound }))),
      articleList(run.flatMap(({ reports }) => reports)),
    ),
  );
}

/** It is written once, for the round's page and for the book. */
export const roundChronicle = onceEachPair((campaign: Campaign, round: RoundHistory): Passage[] =>
  chronicleOf(campaign, eventsOf(campaign, round)),
);

function tableAfter(campaign: Campaign, round: RoundHistory): Parts {
  const postings = postingsIn(campaign, round).map(
    ({ who, postings }) => html`<dt>${who}</dt>${postings.map((posting) => html`<dd>${posting}</dd>`)}`,
  );
  return [
    { kind: 'standings', table: standingsOf(campaign, round.number, { changes: true }) },
    postings.length > 0 && folded(campaign.voice.say('round.postings'), html`<dl class="postings">${postings}</dl>`),
  ];
}

export function roundPage(campaign: Campaign, chapter: Chapter): Page {
  const { history, voice, addresses } = campaign;
  const { number, date, phase, texts } = chapter;
  const name = roundName(campaign, number);
  const title = roundTitle(campaign, chapter);
  const round = roundNumbered(history, number);
  const ofKind = (kind: string) => texts.filter((text) => text.kind === kind);
  const stories = articlesOf(campaign, ofKind('story'), 2, { title: title ?? name, date });
  const subtitle = [date && voice.date(date), round?.state.status === 'waiting' && voice.say('round.under-way')];
  const cover = {
    title: title ?? name,
    kicker: dotted([phase, title && name]),
    subtitle: dotted(subtitle),
  };
  const lead = leadOf(campaign, round);
  const waiting = round === history.latest ? waitingOf(campaign) : undefined;
  const panel = round && panelOf(campaign, { kind: 'round' }, round);
  const body = spreadUnder(
    leadList(campaign, lead),
    mapsOf(campaign).round(number),
    articleList(stories, true),
    waiting && { kind: 'waiting', waiting },
    panel,
    section(voice.say('round.dispatches'), articleList(articlesOf(campaign, ofKind('dispatch'), 3)), {
      id: 'dispatches',
    }),
    // An epilogue is not played, and so has none of these.
    round && [
      section(voice.say('nav.battles'), roundBattles(campaign, number, 3, waiting?.battles)),
      section(voice.say('nav.standings'), tableAfter(campaign, round), UNSEARCHED),
      folded(voice.say('round.chronicle'), passageParts(roundChronicle(campaign, round)), {
        id: 'chronicle',
        class: 'chronicle',
        open: number === 0,
      }),
    ],
  );
  const frame = frameOf(campaign, {
    address: addresses.round(number),
    section: 'rounds',
    cover,
    title: title === undefined ? name : `${name}: ${title}`,
    description: leadText(campaign, lead) || stories[0]?.story.summary,
    round: Math.min(number, history.latest.number),
    sheets: [...((waiting ?? panel) ? (['panels'] as const) : []), ...storySheets(body)],
  });
  return page(frame, body, roundNav(campaign, chapter));
}
