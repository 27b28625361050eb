import {
  areSame,
  differenceOf,
  mapChangesOf,
  merged,
  type Difference,
  type MapChanges,
  type Renaming,
} from '../../boards/map-changes.ts';
import { copyOf, namesIn, type DraftKeys } from '../../boards/map-draft.ts';
import { onceEach } from '../../model/once.ts';
import { say, type Fact } from '../../model/phrase.ts';
import type { Point } from '../../model/scene.ts';
import type { EditedBoard } from './board.ts';
import { EditedCampaign, type CampaignToEdit } from './campaign.ts';
import { drawingOf, type Drawing } from './drawing.ts';
import { boardsOf, fieldsOf, kindOf, type BoardKind, type Field } from './fields.ts';
import { HexesBoard } from './hex-board.ts';
import { readMap, writeMap } from './map-text.ts';
import { PlacesBoard } from './places-board.ts';
import { UndoList } from './undo.ts';

/** A map as it stood at one time. */
export interface Version {
  readonly text: string;
  readonly renamed: readonly Renaming[];
}

interface Step extends Version {
  /** What a new size or layout left no room for. It comes back with one that does. */
  readonly setAside?: Difference;
}

/** The tool in hand. `paint` sets a place's `key` to `value`. */
export interface Brush {
  readonly tool: string;
  readonly key: string;
  readonly value: string;
}

const BLANK: Readonly<Record<BoardKind, string>> = { hexes: 'map:\n  size: 7x5\n', places: 'map:\n  places: {}\n' };

const mapIn = onceEach(({ text }: Version) => readMap(text).map);

/** All that can be done to a map, and undone. It knows nothing of the page. */
export class MapEditor {
  readonly campaign: EditedCampaign;
  selected: string | undefined;
  /** Why the last thing asked for was not done, or what else came of it. */
  notice: Fact = null;
  readonly steps: UndoList<Step>;
  #drawn: { text: string; drawing: Drawing } | undefined;

  constructor(given: CampaignToEdit, draft?: Version) {
    this.campaign = new EditedCampaign(given);
    const [kind] = boardsOf(given.rules);
    this.steps = new UndoList<Step>({ text: this.campaign.text || (kind ? BLANK[kind] : ''), renamed: [] });
    if (draft) this.#record(draft);
  }

  get version(): Step {
    return this.steps.current;
  }

  /** Changes are made to a copy. */
  get map(): DraftKeys {
    return mapIn(this.version);
  }

  get kind(): BoardKind | undefined {
    return kindOf(this.campaign.given.rules, this.map);
  }

  get drawing(): Drawing {
    const { text } = this.version;
    if (this.#drawn?.text !== text)
      this.#drawn = { text, drawing: drawingOf(this.campaign, this.map, this.#drawn?.drawing) };
    return this.#drawn.drawing;
  }

  get fields(): Field[] {
    const [{ kind, campaign }, tracks] = [
      this,
      this.drawing.start?.tracks.flatMap(({ id, isWorkedOut }) => (isWorkedOut ? [] : id)) ?? [],
    ];
    return kind
      ? fieldsOf(
          campaign.given.rules,
          kind,
          campaign.factions().map(({ key }) => key),
          tracks,
        )
      : [];
  }

  /** Nothing, while the map is as the campaign has it. */
  get changes(): MapChanges | undefined {
    const [original, { map }] = [readMap(this.campaign.text).map, this];
    return areSame(original, map) ? undefined : mapChangesOf(original, map, this.version.renamed);
  }

  boardOf(map = this.map): EditedBoard | undefined {
    const [{ rules }, { drawing }] = [this.campaign.given, this];
    const kind = kindOf(rules, map);
    if (kind === 'hexes') return new HexesBoard(map, rules.mapEdges ?? []);
    return kind && new PlacesBoard(map, drawing, (number) => drawing.voice.say('editor.new-place', { number }));
  }

  #record(change: Partial<Step>, gesture?: unknown): void {
    const step = { ...this.version, ...change };
    this.notice = null;
    if (step.text !== this.version.text) this.steps.add(step, gesture);
  }

  #change(work: (board: EditedBoard) => Partial<Step> | undefined, gesture?: unknown, map = copyOf(this.map)): void {
    const board = this.boardOf(map);
    const more = board && work(board);
    if (areSame(map, this.map)) this.notice = null;
    else this.#record({ text: writeMap(map, this.version.text), ...more }, gesture);
  }

  travel(steps: number): void {
    this.steps.travel(steps);
    this.notice = null;
  }

  type(text: string): void {
    this.#record({ text }, 'typing');
  }

  start(kind: BoardKind): void {
    this.#record({ text: BLANK[kind], setAside: differenceOf({}, {}) });
  }

  #valueOf(key: string, typed: string) {
    return this.fields.some((field) => field.key === key && field.kind === 'list') ? namesIn(typed) : typed.trim();
  }

  stroke({ tool, key, value }: Brush, points: readonly Point[], gesture?: unknown): void {
    const painted = tool === 'paint' ? this.#valueOf(key, value) : '';
    this.#change((board) => {
      for (const point of points) {
        const place = board.placeAt(point);
        if (tool === 'select') this.selected = place;
        else if (tool !== 'paint') this.selected = board.use(tool, point, this.#selectedOn(board));
        else if (place) board.setKey(place, key, painted);
      }
      return undefined;
    }, gesture);
  }

  #selectedOn(board: EditedBoard): string | undefined {
    return board.places().has(this.selected ?? '') ? this.selected : undefined;
  }

  /** Changes the selected place. `work` gives its new name, if it has one: an empty one takes it out. */
  #changeSelected(work: (board: EditedBoard, place: string) => string | undefined): void {
    this.#change((board) => {
      const place = this.#selectedOn(board);
      const [old, name] = [board.places().get(place ?? ''), place && work(board, place)];
      return old && name !== undefined ? { renamed: [...this.version.renamed, [old, name]] } : undefined;
    });
  }

  setKey(key: string, typed: string): void {
    if (key === 'name') this.#rename(typed.trim());
    else this.#changeSelected((board, place) => void board.setKey(place, key, this.#valueOf(key, typed)));
  }

  #rename(name: string): void {
    let renamed: string | undefined;
    this.#changeSelected((board, place) => (renamed = board.rename(place, name)) && name);
    this.selected = renamed ?? this.selected;
    if (!renamed) this.notice = say(name ? 'editor.name-taken' : 'editor.name-needed', { name });
  }

  remove(): void {
    this.#changeSelected((board, place) => (board.remove(place), ''));
  }

  reshape(key: string, value: string): void {
    const { setAside } = this.version;
    const map = copyOf(setAside ? merged(this.map, setAside) : this.map);
    let isCropped = false;
    this.#change(
      (board) => {
        const whole = board.reshape(key, value.trim());
        isCropped = !areSame(map, whole);
        return { setAside: differenceOf(map, whole) };
      },
      undefined,
      map,
    );
    this.notice = isCropped ? say('editor.set-aside') : null;
  }
}
