import morphdom from 'morphdom';
import type { CampaignToEdit } from '../../../map/editor/campaign.ts';
import type { BoardKind } from '../../../map/editor/fields.ts';
import { MapEditor, type Brush, type Version } from '../../../map/editor/map-editor.ts';
import { boardPane, brushFor, paintOf, placePane, toolsPane } from '../../../map/editor/panes.ts';
import { verdictOn } from '../../../map/editor/verdict.ts';
import { html, type Html } from '../../../words/html.ts';
import { Gestures } from './gestures.ts';
import { barMarkup, drawingMarkup, frameMarkup } from './markup.ts';

/** The text is drawn once its typist pauses. */
const PAUSE_MS = 250;

interface EditorOptions extends CampaignToEdit {
  /** Work on this map that was left unsaved. */
  readonly draft?: Version | undefined;
  /** Called at first, and then whenever the map has changed. `files` are the campaign's, with that map. */
  onChange?(change: { readonly files: Map<string, string>; readonly isSound: boolean }, view: EditorView): void;
}

/** The map editor on a page. */
export class EditorView {
  readonly editor: MapEditor;
  readonly #root: HTMLElement;
  readonly #options: EditorOptions;
  readonly #gestures: Gestures;
  #brush: Brush = { tool: 'select', key: '', value: '' };
  /** The text that the verdict is on. */
  #judged: string | undefined;
  #pause: number | undefined;

  readonly #actions: Readonly<Record<string, (value: string, key: string) => void>> = {
    tool: (tool) => (this.#brush = { ...this.#brush, tool }),
    'paint-key': (key) => (this.#brush = paintOf(this.editor, key)),
    'paint-value': (value) => (this.#brush = { ...this.#brush, value }),
    select: (place) => this.#select(place),
    key: (value, key) => this.editor.setKey(key, value),
    'clear-outline': () => this.editor.setKey('outline', ''),
    remove: () => this.editor.remove(),
    reshape: (value, key) => this.editor.reshape(key, value),
    start: (kind) => this.editor.start(kind as BoardKind),
    type: (text) => this.editor.type(text),
    travel: (steps) => this.editor.travel(Number(steps)),
    zoom: (how) => this.#gestures.viewport.zoom(how),
    copy: () => void this.#copy(),
  };

  constructor(host: HTMLElement, options: EditorOptions) {
    const editor = new MapEditor(options, options.draft);
    host.innerHTML = frameMarkup(editor.drawing.voice).html;
    [this.editor, this.#options, this.#root] = [editor, options, host.firstElementChild as HTMLElement];
    this.#gestures = new Gestures(host.querySelector('.editor-view') as HTMLElement, {
      editor,
      brush: () => this.#brush,
      redraw: () => this.#redraw(),
      show: () => this.#show(),
    });
    this.#root.onclick = ({ target }) => this.#act((target as Element).closest('button'));
    this.#root.onchange = ({ target }) => this.#act(target as HTMLInputElement);
    this.#root.onkeydown = (event) => this.#undoByKey(event);
    this.#text.oninput = () => {
      editor.type(this.#text.value);
      clearTimeout(this.#pause);
      this.#pause = window.setTimeout(() => this.#show(), PAUSE_MS);
    };
    this.#show();
  }

  pane(name: string): HTMLElement {
    return this.#root.querySelector(`[data-pane=${name}]`) as HTMLElement;
  }

  get #text(): HTMLTextAreaElement {
    return this.#root.querySelector('textarea') as HTMLTextAreaElement;
  }

  #act(control: HTMLInputElement | HTMLButtonElement | null): void {
    const action = this.#actions[control?.dataset['does'] ?? ''];
    if (!control || !action) return;
    action(control.value, control.name);
    this.#show();
  }

  /** In the text too, since the browser's own history of it knows nothing of the strokes. */
  #undoByKey(event: KeyboardEvent): void {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    if ((key !== 'z' && key !== 'y') || (event.target as Element).matches('input:not([type])')) return;
    event.preventDefault();
    this.editor.travel(key === 'y' || event.shiftKey ? 1 : -1);
    this.#show();
  }

  #select(place: string): void {
    this.editor.selected = place || undefined;
    const region = this.editor.drawing.regions.find((each) => each.place === place);
    if (region) this.#gestures.viewport.reveal(region.shape.centre);
  }

  async #copy(): Promise<void> {
    const { version, drawing } = this.editor;
    try {
      await navigator.clipboard.writeText(version.text);
      this.fill(
        'copied',
        html`${drawing.voice.say(this.#options.placesInUse ? 'editor.copied-part' : 'editor.copied')}`,
      );
    } catch {
      this.#text.select();
    }
  }

  /** Changes only what differs, so that the focus stays where it is, and a tap that has begun still lands. */
  fill(name: string, markup: Html): void {
    morphdom(this.pane(name), `<div>${markup.html}</div>`, { childrenOnly: true });
  }

  #redraw(): void {
    const [{ editor }, { cursor, viewport }] = [this, this.#gestures];
    viewport.frame = editor.drawing.frame;
    this.fill('drawing', drawingMarkup(editor, cursor));
    this.fill('bar', barMarkup(editor, cursor));
  }

  #show(): void {
    const { editor } = this;
    const { text } = editor.version;
    clearTimeout(this.#pause);
    this.#brush = brushFor(editor, this.#brush);
    this.#redraw();
    this.fill('tools', toolsPane(editor, this.#brush));
    this.fill('place', placePane(editor));
    this.fill('board', boardPane(editor));
    this.fill(
      'notice',
      html`${editor.notice !== null && html`<p class="caution">${editor.drawing.voice.text(editor.notice)}</p>`}`,
    );
    if (this.#text.value !== text) this.#text.value = text;
    if (text !== this.#judged) this.#judge(text);
  }

  #judge(text: string): void {
    const { editor } = this;
    const faults = editor.campaign.faultsWith(text);
    this.#judged = text;
    this.fill('verdict', verdictOn(editor, faults));
    this.fill('copied', html``);
    const files = text === editor.campaign.text ? new Map(this.#options.files) : editor.campaign.filesWith(editor.map);
    this.#options.onChange?.({ files, isSound: faults.length === 0 }, this);
  }
}

/** Puts the map editor in `host`, in place of whatever is there. It saves nothing itself. */
export const openMapEditor = (host: HTMLElement, options: EditorOptions): EditorView => new EditorView(host, options);
