// What version 0.1.0 made of a round's files, written into them so that this release makes the same.
import { loadSetUp } from '../../campaign/rules.ts';
import { historyFor, recordOf } from '../../engine/history-for.ts';
import { entryReader } from '../../engine/read/entries.ts';
import { identityOf } from '../../engine/read/games.ts';
import type { Definition } from '../../engine/read/set-up.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { attempt, type Diagnostic } from '../../model/diagnostic.ts';
import { firstFree, pathIn } from '../../model/file-names.ts';
import { toId } from '../../model/id.ts';
import { toTheSecond } from '../../model/moments.ts';
import { entriesOf, entryOf, hasKey, itemsOf, valueUnder, type Location } from '../../model/node.ts';
import { roundOf, type SourceFile } from '../../model/source-file.ts';
import { withKey, type KeyPath } from '../../source/edit.ts';
import { writeSource } from '../../source/write.ts';
import type { Migrating } from './migrating.ts';

const DAY = 86_400_000;

const isAt = (at: Location, { file, line, column }: Diagnostic): boolean =>
  at.file === file && at.line === line && at.column === column;

/** A faction that was added without `joins` sent the campaign back to wait for it. */
export async function addJoins(campaign: Migrating): Promise<void> {
  const { files, diagnostics } = await campaign.load();
  const factions = files.flatMap(({ data }) => entriesOf(valueUnder(data, 'factions')));
  for (const fault of diagnostics.filter(({ code }) => code === 'missing-joins')) {
    const [faction, joins] = [factions.find(({ at }) => isAt(at, fault)), /joins: (\d+)/.exec(fault.hint)?.[1]];
    if (!faction || !joins) continue;
    await campaign.edit([fault.file], (text) => withKey(text, ['factions', faction.key, 'joins'], joins));
    campaign.notes.push(`${faction.key} gets "joins: ${joins}", so the rounds before that no longer wait for it.`);
  }
}

/** A file's games. Version 0.1.0 took two with the same `marks` for one game. */
function gamesIn(definition: Definition, { role, data }: SourceFile) {
  const [round = 0, report] = [roundOf(role), valueUnder(data, 'battle')];
  const listed = valueUnder(data, 'battles');
  return (report?.kind === 'map' ? [report] : itemsOf(listed)).flatMap((node, index) => {
    if (node.kind !== 'map') return [];
    const date = node === report && !hasKey(node, 'date') ? entryOf(data, 'date') : undefined;
    const dated = date ? { ...node, entries: [...node.entries.filter(({ id }) => id !== 'date'), date] } : node;
    const entry = attempt([], () => entryReader(definition)(dated, round));
    if (!entry?.result) return [];
    const path: KeyPath = node === report ? ['battle'] : node === listed ? ['battles'] : ['battles', index];
    const marks = JSON.stringify([round, identityOf(definition, entry), entry.date, entry.title && toId(entry.title)]);
    return { at: node.at, path, marks };
  });
}

/** Version 0.1.0 counted two reports as two games if they differed in date, title or mission. It refused exact twins. */
export async function markRematches(campaign: Migrating): Promise<void> {
  const { files, diagnostics } = await campaign.load();
  const faults = diagnostics.filter(({ code, hint }) => code === 'given-twice' && hint.includes('rematch'));
  if (faults.length === 0) return;
  const definition = await loadSetUp({ files, diagnostics }, campaign.host);
  const games = files.flatMap((file) => gamesIn(definition, file));
  for (const { at, path, marks } of games.filter((game) => faults.some((fault) => isAt(game.at, fault)))) {
    if (games.some((other) => other.marks === marks && other.at.file !== at.file)) continue;
    await campaign.edit([at.file], (text) => withKey(text, [...path, 'rematch'], true));
    campaign.notes.push(
      `A game in ${at.file} gets "rematch: true", and so still counts beside its like. If the two are one game, delete one.`,
    );
  }
}

/** A story or a ruling used to end a round that had no game. */
export async function closeLastRound(campaign: Migrating): Promise<void> {
  const { files, replay } = await campaign.load({ setsAside: true });
  if (!replay.record) return;
  const { rules, latest, hasNoGame, openedBy, pending, receipts } = historyFor(replay, 'organiser');
  const isWritten = files.some(({ role }) => roundOf(role) === latest.number);
  const wasOver = rules.takesUnlistedGames && isWritten && hasNoGame && openedBy.length + pending.length === 0;
  // Only this release's forms say when they were sent.
  if (!wasOver || latest.state.status !== 'waiting' || latest.number === 0 || receipts.length > 0) return;
  const pathFor = (stem: string) => pathIn(latest.number, stem);
  const path = pathFor(firstFree('closed', (stem) => campaign.files.has(pathFor(stem))));
  campaign.write(path, writeSource({ closed: true }));
  campaign.notes.push(
    `Round ${latest.number} had ended with no game, and ${path} keeps it so. Delete that to open it.`,
  );
}

/** `now`, or later if it must be, since undated games have always come after the dated. */
function momentAfter(games: readonly BattleEntry[], now: string): string {
  const days = games.map(({ date }) => (date ? Date.parse(date) + DAY : 0));
  return toTheSecond(new Date(Math.max(Date.parse(now), ...days)).toISOString());
}

/** Adds `sent` to the waiting round's games. With no time, they would count after every new one and undo its captures. */
export async function keepOrderOfGames(campaign: Migrating, now: string): Promise<void> {
  const { replay } = await campaign.load({ setsAside: true });
  if (!replay.record) return;
  const { round, definition } = recordOf(replay).last;
  const games = round.entries.map(({ value }) => value).filter(({ result }) => result);
  const mayBeOvertaken = ({ date, sent, place, node }: BattleEntry) =>
    !date && !sent && (place ?? hasKey(node, 'takes'));
  const isWaiting = historyFor(replay, 'organiser').latest.state.status === 'waiting';
  if (!definition.rules.takesUnlistedGames || !isWaiting) return;
  // An update that was cut short has stamped some already.
  const stamped = games.find(({ sent }) => sent)?.sent;
  const paths = new Set(games.filter(({ sent }) => !sent).map(({ node }) => node.at.file));
  if (paths.size === 0 || !(stamped || games.some(mayBeOvertaken))) return;
  await campaign.edit(paths, (text) => withKey(text, ['sent'], stamped ?? momentAfter(games, now)));
  campaign.notes.push(`The results of round ${round.number} get "sent:", so that they count before those yet to come.`);
}
