import { historyFor } from '../../engine/history-for.ts';
import type { History } from '../../engine/history.ts';
import { tableOf } from '../../engine/ranking.ts';
import { replay } from '../../engine/replay.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { ENDING } from '../../model/battle.ts';
import { isError } from '../../model/diagnostic.ts';
import { trackName } from '../../model/entities.ts';
import { isEvent } from '../../model/event.ts';
import { unlessEmpty } from '../../model/groups.ts';
import { HEAD_TO_HEAD } from '../../model/league.ts';
import { mappingOf, writtenOf, type Mapping, type Node, type WrittenKeys } from '../../model/node.ts';
import { factionRef, placeRef, say, sideOrFactionRef, type Fact } from '../../model/phrase.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { readSources } from '../../source/read.ts';
import { writeSource } from '../../source/write.ts';

/** Files' front-matter, by path: all that it takes to replay their campaign in a browser. */
export type FrontMatters = readonly (readonly [path: string, keys: WrittenKeys])[];

export const frontMattersOf = (files: readonly SourceFile[]): FrontMatters =>
  files.flatMap(({ path, data }) => (data ? [[path, writtenOf(data) as WrittenKeys] as const] : []));

export const textsOf = (sources: FrontMatters): Map<string, string> =>
  new Map(sources.map(([path, keys]) => [path, writeSource(keys)]));

/** A file's keys, with the game that starts on `line` given another ending, or else taken out. */
function amended(data: Mapping, line: number | undefined, ending: WrittenKeys | undefined): Mapping {
  function amend(node: Node): Node[] {
    if (node.kind === 'list') return [{ ...node, items: node.items.flatMap(amend) }];
    if (node.kind !== 'map' || node.at.line !== line) return [node];
    const kept = node.entries.filter(({ id }) => !ENDING.includes(id));
    return ending ? [{ ...node, entries: [...kept, ...mappingOf(ending, node.at).entries] }] : [];
  }
  const entries = data.entries.flatMap((entry) =>
    ['battle', 'battles'].includes(entry.id) ? amend(entry.value).map((value) => ({ ...entry, value })) : entry,
  );
  return { ...data, entries };
}

function figureChanges(before: History, after: History, figures: readonly { id: string }[]): Fact[] {
  return Object.entries(after.latest.state.factions).flatMap(([id, now]) =>
    figures.flatMap((figure) => {
      const [from, to] = [Number(before.latest.state.factions[id]?.[figure.id] ?? 0), Number(now[figure.id] ?? 0)];
      return from === to ? [] : say('form.figure-changes', { who: factionRef(id), track: trackName(figure), from, to });
    }),
  );
}

function differences(before: History, after: History): Fact[] {
  const [{ tracks, sides }, old, fresh] = [before, before.latest.state, after.latest.state];
  const tieBreaks = tableOf(before, before.latest.options)
    .ranking.filter(({ key }) => key !== HEAD_TO_HEAD)
    .map(({ key }) => ({ id: key }));
  // Another score may change no track, and still reorder the table.
  const figures = unlessEmpty(figureChanges(before, after, tracks)) ?? figureChanges(before, after, tieBreaks);
  const places = Object.entries(fresh.places).flatMap(([id, { owner }]) =>
    owner === old.places[id]?.owner
      ? []
      : say('form.holder-changes', { place: placeRef(id), who: owner && factionRef(owner) }),
  );
  const winners = fresh.winners.map((id) => sideOrFactionRef(sides, id));
  return [
    ...(fresh.round < old.round || fresh.status !== old.status
      ? [say('form.reaches', { round: fresh.round, status: fresh.status })]
      : []),
    ...(winners.length > 0 && fresh.winners.join() !== old.winners.join()
      ? [say('form.winner-changes', { winners })]
      : []),
    ...figures,
    ...places,
  ];
}

/** What becomes of the standings and the map if a game gets another `ending`, or with none is withdrawn. */
export function foresee(sources: FrontMatters, rules: RuleSet, game: string, ending: WrittenKeys | undefined): Fact[] {
  const { files } = readSources(textsOf(sources));
  const play = (each: readonly SourceFile[]) => replay(each, rules, { viewers: ['organiser'] });
  const played = play(files);
  if (!played.record) return [];
  const before = historyFor(played, 'organiser');
  const { cause } =
    before.rounds
      .flatMap(({ events }) => events)
      .find((event) => isEvent(event, 'battle') && event.facts.id === game) ?? {};
  if (!cause) return [];
  const after = play(
    files.map((file) =>
      file.data && file.path === cause.file ? { ...file, data: amended(file.data, cause.line, ending) } : file,
    ),
  );
  const fault = after.diagnostics.find(isError);
  if (fault) return [say('form.no-longer-fits', { fault: fault.message })];
  const changes = differences(before, historyFor(after, 'organiser'));
  return changes.length > 0 ? changes : [say('form.no-figure-changes')];
}
