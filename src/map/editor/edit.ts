import { sightOf } from '../../engine/history.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { isError } from '../../model/diagnostic.ts';
import { nameOf } from '../../model/entities.ts';
import { byId } from '../../model/id.ts';
import type { Scene } from '../../model/scene.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { messagesFor } from '../../words/catalogue.ts';
import { voiceOf } from '../../words/voice.ts';
import { mapContextOf } from '../context.ts';
import { drawScene } from '../draw.ts';
import type { Action, EditReply, EditRequest } from '../editing.ts';
import type { Bounds } from '../geometry.ts';
import { svgOf } from '../map-view.ts';
import { paletteOf } from '../palette.ts';
import type { Board } from './board.ts';
import { draftOf, isKeys, namesAt, textAt, valueAt, type DraftKeys } from './draft.ts';
import { boardsOf, fieldsOf, type BoardKind, type Field } from './fields.ts';
import { HexesBoard } from './hex-board.ts';
import { inEditor, readMap, writeMap } from './map-text.ts';
import { boardPane, brushesPane, placePane, verdictPane } from './panes.ts';
import { PlacesBoard } from './places-board.ts';
import { factionsIn, tryMap } from './trial.ts';

/** What the editor needs of a campaign. */
export interface Workbench {
  readonly files: readonly SourceFile[];
  readonly rules: RuleSet;
  /** The file that the map belongs in, and the map as it stands there. */
  readonly file: string;
  readonly text: string | undefined;
  /** As that file would name them. */
  readonly pictures: readonly string[];
  picture(named: string): Promise<(Pick<Bounds, 'width' | 'height'> & { readonly src: string }) | undefined>;
}

const BLANK: Readonly<Record<BoardKind, string>> = { hexes: 'map:\n  size: 7x5\n', places: 'map:\n  places: {}\n' };
const KEYS_OF: Readonly<Record<BoardKind, readonly string[]>> = {
  hexes: ['size', 'hexes', 'holes'],
  places: ['places', 'image'],
};

async function open(bench: Workbench, text: string) {
  const { typed, diagnostics } = readMap(text);
  const draft = typed && draftOf(typed.entry.value);
  const map: DraftKeys = isKeys(draft) ? draft : byId([]);
  const kind = boardsOf(bench.rules).find((each) => KEYS_OF[each].some((key) => valueAt(map, key)));
  const picture = kind === 'places' ? await bench.picture(textAt(map, 'image')) : undefined;
  const board: Board | undefined =
    kind &&
    (kind === 'hexes'
      ? new HexesBoard(map, bench.rules.mapEdges ?? [])
      : new PlacesBoard(map, picture ?? { width: 1, height: 1 }));
  return { typed, diagnostics, map, kind, picture, board };
}

/** Changes the board, and gives the place that is then selected. */
function act(board: Board, fields: readonly Field[], action: Action, before: string | undefined): string | undefined {
  let selected = before !== undefined && board.places().has(before) ? before : undefined;
  const setField = (place: string, key: string, value: string): string => {
    const isList = fields.some((field) => field.key === key && field.kind === 'list');
    return board.setField(place, key, isList ? namesAt({ value }, 'value') : value.trim());
  };
  if (action.do === 'select') return action.value;
  if (action.do === 'whole') board.setWhole(action.key, action.value.trim());
  if (action.do === 'field' && selected) return setField(selected, action.key, action.value);
  if (action.do === 'remove' && selected) board.remove(selected);
  if (action.do !== 'stroke') return selected;
  const [, key] = /^field:(.+)$/.exec(action.brush) ?? [];
  for (const point of action.points) {
    const place = board.placeAt(point);
    if (action.brush === 'select') selected = place;
    else if (!key) selected = board.stroke(action.brush, point, selected);
    else if (place) setField(place, key, action.value);
  }
  return selected;
}

async function applied(
  bench: Workbench,
  request: EditRequest,
): Promise<{ text: string; selected: string | undefined }> {
  const { action, selected } = request;
  const kinds = boardsOf(bench.rules);
  const started = kinds.find((kind) => action?.do === 'start' && action.value === kind);
  if (started) return { text: BLANK[started], selected: undefined };
  const text = request.text ?? bench.text ?? (kinds[0] ? BLANK[kinds[0]] : '');
  const { typed, map, kind, board } = await open(bench, text);
  if (!action || !board || !kind) return { text, selected };
  const before = JSON.stringify(map);
  const now = act(board, fieldsOf(bench.rules, kind, [], []), action, selected);
  return { text: JSON.stringify(map) === before ? text : writeMap(map, typed), selected: now };
}

/** Does one thing to a map, replays the campaign with it, and gives all that the editor's page shows. */
export async function edit(bench: Workbench, request: EditRequest): Promise<EditReply> {
  const { files, rules } = bench;
  const { text, selected: wanted } = await applied(bench, request);
  const { typed, diagnostics: ofText, map, kind, picture, board } = await open(bench, text);
  const { diagnostics, history } = ofText.some(isError)
    ? { diagnostics: ofText, history: undefined }
    : tryMap(files, rules, typed?.entry);
  const selected = wanted !== undefined && board?.places().has(wanted) ? wanted : undefined;

  const factions = factionsIn(files);
  const palette = paletteOf(history?.factions.values() ?? factions, history?.sides.values() ?? []);
  const factionNamed = (id: string): string => factions.find((faction) => faction.id === id)?.name ?? id;
  const voice = voiceOf('en', messagesFor('en', rules.words), (ref) => ({
    name: (history && nameOf(history, ref)) ?? factionNamed(ref.id),
  }));
  const tracks = history?.tracks.map(({ id }) => id) ?? [];
  const fields = kind
    ? fieldsOf(
        rules,
        kind,
        factions.map(({ key }) => key),
        tracks,
      )
    : [];

  const start = history?.rounds[0];
  const drawn = history && start && rules.draw?.(sightOf(history, { ...start, events: [] }));
  const { scene, frame }: { scene?: Scene | undefined; frame?: Bounds } = board?.scene(drawn) ?? { scene: drawn };
  const options = {
    detail: 'art',
    focus: selected,
    frame,
    picture: picture && frame && { ...frame, src: picture.src },
  } as const;
  const sheet = scene && drawScene(scene, mapContextOf(voice, palette, rules.symbols, history?.sides), options);
  return {
    text,
    selected,
    panes: {
      drawing: sheet ? `<div class="map map-view ${sheet.backdrop ?? ''}">${svgOf(sheet, 'The map')}</div>` : '',
      board: boardPane(map, kind, boardsOf(rules), bench.pictures).html,
      brushes: board ? brushesPane(board, fields, palette, factionNamed).html : '',
      place: board ? placePane(board, fields, selected).html : '',
      verdict: verdictPane(diagnostics.map(inEditor), bench.file, bench.text !== undefined).html,
    },
  };
}
