import { roundNumbered } from '../../engine/history.ts';
import { factionRef } from '../../model/phrase.ts';
import { nameOfRound } from '../../model/source-file.ts';
import { blocks, bullets, linesWithin, plain, SUMMARY_ROOM } from '../../words/markdown.ts';
import type { Campaign } from '../parts/campaign.ts';
import { changedPlaces, changedScores, changedUnits, toldOnlyIn, type Moment, type Row } from './effects.ts';
import { awaitedLines } from './lines.ts';

export interface CampaignChange {
  readonly id: string;
  /** Each is the public's view, and is absent where that version has faults. */
  readonly before: Campaign | undefined;
  readonly after: Campaign | undefined;
  readonly isNew: boolean;
  readonly changesRules: boolean;
  /** Whether telling its effects could publish, before it is merged, what sealed files hold. */
  readonly mayDisclose: boolean;
  readonly files: readonly ChangedFile[];
}

interface ChangedFile {
  readonly path: string;
  readonly round: number | undefined;
  /** The factions that it speaks for and the author does not play. */
  readonly spokenFor: readonly string[];
  /** The organiser's keys in it. */
  readonly keys: { readonly added: readonly string[]; readonly removed: readonly string[]; readonly isShut: boolean };
}

export interface Comparison {
  readonly author: string | undefined;
  /** Those that are neither Markdown nor pictures. */
  readonly otherFiles: readonly { readonly path: string; readonly how: string }[];
  readonly changesPackage: boolean;
  /** The main files of campaigns that are gone. */
  readonly removed: readonly string[];
  readonly campaigns: readonly CampaignChange[];
}

type Block = readonly string[];

const LIST_ROOM = 20_000;
const LINE_ROOM = 300;

const warning = (text: string): Block => [`> **Warning:** ${plain(text)}`];
const list = (texts: readonly string[]): Block => linesWithin(bullets(texts), LIST_ROOM);
const section = (heading: string, lines: Block): Block[] => (lines.length > 0 ? [[`### ${heading}`], lines] : []);

function table(heading: string, rows: readonly Row[]): Block {
  const lines = rows.map((row) => `| ${row.map(plain).join(' | ')} |`);
  return rows.length > 0 ? [`| ${heading} | Before | After |`, '|---|---|---|', ...linesWithin(lines, LIST_ROOM)] : [];
}

/** That round, or as far as the campaign has got. */
const momentOf = (campaign: Campaign, number: number): Moment => ({
  campaign,
  round: roundNumbered(campaign.history, number) ?? campaign.history.latest,
});

const beforeTheLatest = ({ history }: Campaign): number => history.rounds.at(-2)?.number ?? -1;

const lastFinished = (campaign: Campaign): number =>
  campaign.history.latest.state.status === 'waiting' ? beforeTheLatest(campaign) : campaign.history.latest.number;

/** The last round that both versions can tell of. One with unopened files is no basis for comparing. */
const horizonOf = (versions: readonly Campaign[]): number =>
  Math.min(...versions.map((version) => (version.history.partial ? beforeTheLatest(version) : Infinity)));

function reachOf(before: Campaign, after: Campaign, rounds: readonly number[]): string {
  const [then, now] = [lastFinished(before), lastFinished(after)];
  if (now < then && !after.history.partial)
    return `It reopens ${nameOfRound(now + 1)}, so all that follows is held back from the site.`;
  const differing = rounds.filter((number) => {
    const [old, fresh] = [momentOf(before, number), momentOf(after, number)];
    const changes = [
      changedPlaces(old, fresh),
      changedScores(old, fresh),
      changedUnits(old, fresh),
      toldOnlyIn(old, fresh),
      toldOnlyIn(fresh, old),
    ];
    return changes.some((each) => each.length > 0);
  });
  const last = differing.at(-1);
  if (last === undefined) return 'No public result of a finished round changes.';
  return `Its effects reach ${nameOfRound(last)}${last === then ? ', the last that is finished' : ', and no further'}.`;
}

function finishedRounds({ files }: CampaignChange, before: Campaign, after: Campaign): Block[] {
  const touched = files.filter(({ round = Infinity }) => round <= lastFinished(before));
  if (touched.length === 0) return [];
  const last = Math.min(lastFinished(before), lastFinished(after));
  const rounds = Array.from({ length: last + 1 }, (_, number) => number);
  const retold = rounds.flatMap((number) => {
    const [old, fresh] = [momentOf(before, number), momentOf(after, number)];
    return [
      ...toldOnlyIn(old, fresh).map((sentence) => `No longer, in ${nameOfRound(number)}: ${sentence}`),
      ...toldOnlyIn(fresh, old).map((sentence) => `Now, in ${nameOfRound(number)}: ${sentence}`),
    ];
  });
  return [
    ...section(
      'Changes to finished rounds',
      list(touched.map(({ path, round = 0 }) => `${path} (${nameOfRound(round)})`)),
    ),
    [`**${reachOf(before, after, rounds)}**`],
    list(retold),
  ];
}

function outcome(before: Campaign, after: Campaign): Block[] {
  const horizon = horizonOf([before, after]);
  if (horizon < 0) return [];
  const [old, fresh] = [momentOf(before, horizon), momentOf(after, horizon)];
  const news = after.history.rounds
    .filter(({ number }) => number > lastFinished(before) && number <= fresh.round.number)
    .flatMap((round) =>
      toldOnlyIn(
        { campaign: after, round },
        round.number > old.round.number ? undefined : momentOf(before, round.number),
      ),
    );
  return [
    ...section('Places that change hands', table('Place', changedPlaces(old, fresh))),
    ...section('Scores', table('Figure', changedScores(old, fresh))),
    ...section('Units', table('Figure', changedUnits(old, fresh))),
    ...section('What happens', list(news)),
  ];
}

function pendingNow(after: Campaign): Block[] {
  const { partial, latest } = after.history;
  const round = nameOfRound(latest.number);
  if (partial) return [[`Without the key, nothing is known of ${round} or beyond: it has sealed files.`]];
  if (latest.state.status === 'finished') return [['The campaign is finished.']];
  return section(`Pending now, in ${round}`, list(awaitedLines(after)));
}

function campaignBlocks(change: CampaignChange, author = ''): Block[] {
  const { id, before, after, isNew, files } = change;
  const voice = (before ?? after)?.voice;
  const strangers = files
    .filter(({ spokenFor }) => spokenFor.length > 0)
    .map(({ path, spokenFor }) =>
      warning(`${path} speaks for ${voice?.text(spokenFor.map(factionRef))}, but ${author} is not listed as a player.`),
    );
  const head = [[`## ${plain((after ?? before)?.title ?? id)}`], ...strangers];
  if (!after) return [...head, ['It has faults, so what this changes cannot be told until they are mended.']];
  if (change.mayDisclose) return [...head, ['Its effects are left out here, since they could give secrets away.']];
  if (before)
    return [...head, ...finishedRounds(change, before, after), ...outcome(before, after), ...pendingNow(after)];
  const why = isNew
    ? 'This campaign is new.'
    : 'It could not be replayed as it was, so there is nothing to compare with.';
  return [...head, [why], ...pendingNow(after)];
}

const cut = (line: string): string => (line.length > LINE_ROOM ? `${line.slice(0, LINE_ROOM)}…` : line);

/** Options come first, so that no padding can push one out of sight. */
function organisersKeyBlocks({ campaigns }: Comparison): Block[] {
  const changes = campaigns.flatMap(({ id, files }) =>
    files.flatMap(({ path, keys: { added, removed, isShut } }) => {
      const file = cut(campaigns.length > 1 ? `${id}/${path}` : path);
      return [
        ...added.map((what) => ({ what, line: `${file} adds ${cut(what)}` })),
        ...removed.map((what) => ({ what, line: `${file} removes ${cut(what)}` })),
        ...(isShut ? [{ what: '', line: `${file} is sealed as the organiser’s, so it may hold any of these` }] : []),
      ];
    }),
  );
  if (changes.length === 0) return [];
  const isOption = ({ what }: { what: string }) => Number(what.startsWith('options'));
  return [
    ['## Options, rulings and other keys of the organiser’s'],
    ['Merge these only if you mean them: they can change any result, or publish every secret.'],
    list(changes.toSorted((a, b) => isOption(b) - isOption(a)).map(({ line }) => line)),
  ];
}

function otherFileBlocks({ otherFiles, changesPackage, campaigns, removed }: Comparison): Block[] {
  const unseen = 'What that does to the results is not shown here.';
  const others = [
    ['## Files that are neither Markdown nor pictures'],
    ["Read these before you merge: merged code runs with the campaign's key."],
    list(otherFiles.map(({ path, how }) => `${path} (${how})`)),
  ];
  return [
    ...(otherFiles.length > 0 ? others : []),
    changesPackage ? warning(`The package changes. ${unseen}`) : [],
    ...campaigns
      .filter((each) => each.changesRules)
      .map(({ id }) => warning(`The rule set of ${id} changes. ${unseen}`)),
    ...removed.map((path) => warning(`${path} is removed, and its campaign with it.`)),
  ];
}

/** What a change does, as Markdown for whoever merges it: the gravest things first. */
export function comparisonText(comparison: Comparison): string {
  const { campaigns, author } = comparison;
  const text = blocks([
    ...organisersKeyBlocks(comparison),
    ...otherFileBlocks(comparison),
    ...campaigns.flatMap((each) => campaignBlocks(each, author)),
  ]);
  return text === '' ? 'No campaign changes.' : linesWithin(text.split('\n'), SUMMARY_ROOM).join('\n');
}
