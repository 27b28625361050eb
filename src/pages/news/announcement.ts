import type { RoundHistory } from '../../engine/history.ts';
import { battlesAmong, isEvent, type Event } from '../../model/event.ts';
import { blocks, bullets, linesWithin, plain } from '../../words/markdown.ts';
import { isRosterNews } from '../lead/units.ts';
import type { Campaign } from '../parts/campaign.ts';
import { roundName } from '../parts/chapters.ts';
import { deadlineLines } from '../parts/deadlines.ts';
import { figureName } from '../parts/sentences.ts';
import { figureOf } from '../parts/standings.ts';
import { isParted, leadingTables } from '../parts/tables.ts';
import { condensed } from '../units/condense.ts';
import { eventsOf } from '../units/levels.ts';
import { awaitedLines, roundHeading, sentencesFor } from './lines.ts';

/** What a chat takes in one message, with room for the last line's end. */
const ROOM = 1999;
const [HEADING_ROOM, TABLE_ROOM, AWAITED_ROOM] = [150, 350, 600];
const MOST_TABLES = 4;
const HEADLINES = new Set(['battle', 'owner', 'ruling', 'house-rule', 'joined', 'left', 'finished']);

/** The table shows what the rules scored, but not what a ruling did. */
const isNews = (event: Event): boolean =>
  event.type === 'posting' ? event.rule === 'rulings' : !(isEvent(event, 'battle') && !event.facts.outcome);

const bold = (text: string): string => `**${plain([...text].slice(0, HEADING_ROOM).join(''))}**`;

/** Whether the rules went through a round by themselves, with nothing asked of anybody. */
const wasSkipped = ({ events }: RoundHistory): boolean =>
  !events.some(({ type, cause }) => cause !== undefined || type === 'passed' || HEADLINES.has(type));

/** The round under way once a game has been played in it, and until then the last that was played. */
export function roundInTheNews({ history: { rounds, latest } }: Campaign): RoundHistory {
  const hasNews = battlesAmong(latest.events).some(({ outcome }) => outcome);
  const isFresh = latest.state.status === 'waiting' && rounds.length > 2 && !hasNews;
  return (isFresh && (rounds.slice(1, -1).findLast((round) => !wasSkipped(round)) ?? rounds.at(-2))) || latest;
}

/** It changes when there is news: a new round or stage, a result, a ruling or a place that changes hands. */
export function newsMarkOf({ history: { rounds, latest, pending } }: Campaign): string {
  const headlines = rounds
    .flatMap(({ events }) => events)
    .filter((event) => HEADLINES.has(event.type) && isNews(event));
  const stages = new Set(pending.flatMap(({ slot }) => (slot.kind === 'orders' ? slot.stage : [])));
  return [latest.number, latest.state.status, headlines.length, ...stages].join(' ');
}

/** The sides, or else the factions or each of their divisions, by the figure that ranks them. */
function tableBlocks(campaign: Campaign, round: RoundHistory): string[][] {
  const { voice } = campaign;
  const tables = leadingTables(campaign, round).filter(({ ranked }) => isParted(ranked));
  return tables.slice(0, MOST_TABLES).map(({ of, division, ranking: [first], ranked, asOf }) => {
    const key = first?.key ?? '';
    const rows = Array.from(ranked.keys(), (id) => {
      const figure = figureOf(asOf, { ref: of, id }, key);
      return voice.text({ ref: of, id }) + (figure === undefined ? '' : `: ${voice.number(figure)}`);
    });
    const heading = `${division?.name ?? voice.say('nav.standings')} (${voice.text(figureName(campaign, key))})`;
    return [bold(heading), ...linesWithin(bullets(rows), TABLE_ROOM / Math.min(tables.length, MOST_TABLES))];
  });
}

/** All of the news if it fits; or else its headlines, the latest of which matter most. */
function newsLines(campaign: Campaign, round: RoundHistory, room: number): string[] {
  const news = condensed(eventsOf(campaign, round).filter(isNews));
  const all = bullets(sentencesFor(campaign, news));
  const headlines = news.filter((event) => HEADLINES.has(event.type) || isRosterNews(event));
  const told =
    all.join('\n').length <= room || headlines.length === 0 ? all : bullets(sentencesFor(campaign, headlines));
  return linesWithin(told.toReversed(), room).toReversed();
}

/** A round's news and who is awaited, as Markdown that fits in one message of a chat. */
export function announcementOf(campaign: Campaign, round = roundInTheNews(campaign)): string {
  const { title, voice, site, addresses, history } = campaign;
  const awaited = linesWithin(bullets([...deadlineLines(campaign), ...awaitedLines(campaign)]), AWAITED_ROOM);
  const waiting = `${voice.say('waiting.heading')} · ${roundName(campaign, history.latest.number)}`;
  const page = round.number === 0 ? addresses.overview : addresses.round(round.number);
  const head = [bold(`${title} · ${roundHeading(campaign, round)}`)];
  const foot = [
    ...tableBlocks(campaign, round),
    awaited.length > 0 ? [bold(waiting), ...awaited] : [],
    site.origin ? [site.origin + page] : [],
  ];
  const news = newsLines(campaign, round, ROOM - blocks([head, ...foot]).length - '\n\n'.length);
  return linesWithin(blocks([head, news, ...foot]).split('\n'), ROOM).join('\n');
}
