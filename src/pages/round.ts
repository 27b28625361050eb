import type { Chapter, RoundHistory } from '../engine/history.ts';
import { runsOf } from '../model/groups.ts';
import { joinHtml } from '../words/html.ts';
import { frameOf } from './frame.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import { panelOf } from './panels.ts';
import { battleRow, battleTitle, reportsOf } from './parts/battles.ts';
import type { Campaign } from './parts/campaign.ts';
import { chaptersOf, roundName, roundTitle } from './parts/chapters.ts';
import { chronicleOf } from './parts/chronicle.ts';
import { indexOf } from './parts/event-index.ts';
import { postingsIn } from './parts/ledgers.ts';
import { standingsOf } from './parts/standings.ts';
import { waitingOf } from './parts/waiting.ts';
import { talesOf } from './stories/articles.ts';

function turnTo(campaign: Campaign, chapter: Chapter | undefined) {
  if (!chapter) return undefined;
  const { number } = chapter;
  return {
    href: campaign.addresses.round(number),
    name: roundName(campaign, number),
    title: roundTitle(campaign, chapter),
  };
}

/** What the rules made of a round. An epilogue has none of it. */
function playOf(campaign: Campaign, round: RoundHistory) {
  const { number, events } = round;
  const waiting = round === campaign.history.latest ? waitingOf(campaign) : undefined;
  const awaited = new Set(waiting?.battles);
  const battles = indexOf(campaign)
    .battlesIn.of(number)
    .map((battle) => ({
      row: battleRow(campaign, battle),
      reports: talesOf(campaign, reportsOf(campaign, battle), 3, {
        title: battleTitle(campaign, battle),
        date: battle.date,
      }),
    }))
    .filter(({ row, reports }) => reports.length > 0 || !awaited.has(row));
  return {
    map: mapsOf(campaign).round(number),
    waiting,
    panel: panelOf(campaign, { kind: 'round' }, round),
    // Games stand together in the order played, until one has a report to follow it.
    battles: runsOf(battles, (run, next) => run[0]?.reports.length === 0 && next.reports.length === 0).map((run) => ({
      rows: run.map(({ row }) => ({ ...row, about: row.aboutInRound })),
      reports: run.flatMap(({ reports }) => reports),
    })),
    chronicle: chronicleOf(campaign, events),
    standings: standingsOf(campaign, number, { changes: true }),
    postings: postingsIn(campaign, round),
  };
}

export function roundPage(campaign: Campaign, chapter: Chapter) {
  const { history, voice, addresses } = campaign;
  const { number, date, phase, texts } = chapter;
  const name = roundName(campaign, number);
  const title = roundTitle(campaign, chapter);
  const round = history.rounds[number];
  const ofKind = (kind: string) => texts.filter((text) => text.kind === kind);
  const stories = talesOf(campaign, ofKind('story'), 2, { title: title ?? name, date });
  const subtitle = [date && voice.date(date), round?.state.status === 'waiting' && voice.say('round.under-way')];
  const cover = {
    title: title ?? name,
    kicker: joinHtml([phase, title && name].filter(Boolean), ' · '),
    subtitle: joinHtml(subtitle.filter(Boolean), ' · '),
  };
  const chapters = chaptersOf(campaign);
  const index = chapters.indexOf(chapter);
  return {
    kind: 'round' as const,
    frame: frameOf(campaign, {
      address: addresses.round(number),
      section: 'rounds',
      cover,
      title: title === undefined ? name : `${name}: ${title}`,
      description: stories[0]?.story.summary,
      round: Math.min(number, history.latest.number),
    }),
    stories,
    dispatches: talesOf(campaign, ofKind('dispatch'), 3),
    play: round && playOf(campaign, round),
    previous: turnTo(campaign, chapters[index - 1]),
    next: turnTo(campaign, chapters[index + 1]),
    contents: `${addresses.overview}#contents`,
  };
}
