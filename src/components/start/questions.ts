import { idForTitle, playable, startingFiles } from '../../club/start.ts';
import { historyFor } from '../../engine/history-for.ts';
import type { History } from '../../engine/history.ts';
import { hasMapToEdit } from '../../map/editor/fields.ts';
import type { Startable } from '../../rulesets/registry.ts';
import type { OrganisersKey } from '../../sealing/keys.ts';
import { answerTo, keepAnswers, keptAnswers, planFor, setAnswer } from './answers.ts';
import { element, messageOf, show } from './dom.ts';
import { previewOf } from './preview.ts';
import { flagsMarkup } from './question-markup.ts';

const MAP_FILE = 'map.md';
const TYPING_PAUSE_MS = 300;
const SEEDS = 1_000_000;

export interface NewCampaign {
  readonly id: string;
  /** By their paths in its folder. */
  readonly files: ReadonlyMap<string, string>;
  readonly history: History;
}

/** The page's questions, and the campaign that they come to. */
export class StartQuestions {
  readonly #kinds: readonly Startable[];
  readonly #key: OrganisersKey;
  /** The kind whose own questions are showing. */
  #asked: Startable | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(kinds: readonly Startable[], key: OrganisersKey) {
    [this.#kinds, this.#key] = [kinds, key];
    const kept = keptAnswers();
    setAnswer('kind', kept.get('kind') ?? answerTo('kind'));
    this.#askForKind();
    this.#roll();
    for (const [name, value] of kept) setAnswer(name, value);

    element('questions').addEventListener('submit', (event) => event.preventDefault());
    element('questions').addEventListener('input', ({ target }) => this.#answered(target as HTMLInputElement));
    element('roll').addEventListener('click', () => {
      if (answerTo('drawn') !== '' && !confirm('Throw away the map that you have drawn?')) return;
      this.#roll();
      void this.#refresh();
    });
    element('draw').addEventListener('click', () => {
      element('draw').ariaExpanded = String(element('editor').hidden);
      element('editor').hidden = !element('editor').hidden;
      void this.#refresh().then(() => element('editor').scrollIntoView());
    });
    void this.#refresh();
  }

  /** Refuses answers that make no playable campaign. */
  async campaign(): Promise<NewCampaign> {
    const [id, files] = [idForTitle(answerTo('title')), this.#files()];
    return { id, files, history: historyFor((await playable(files)).replay, 'public') };
  }

  get #kind(): Startable {
    return this.#kinds.find(({ id }) => id === answerTo('kind')) as Startable;
  }

  /** A map that was drawn stays, whatever else changes, until another is rolled. */
  #files(): Map<string, string> {
    const files = startingFiles(planFor(this.#kind), this.#key);
    return files.has(MAP_FILE) && answerTo('drawn') !== '' ? files.set(MAP_FILE, answerTo('drawn')) : files;
  }

  #roll(): void {
    setAnswer('seed', String(Math.floor(Math.random() * SEEDS)));
    setAnswer('drawn', '');
  }

  /** Names that the organiser has typed are kept. */
  #askForKind(): void {
    const usual = (kind: Startable | undefined) => kind?.starter.factions.join('\n') ?? '';
    if (answerTo('factions') === usual(this.#asked)) setAnswer('factions', usual(this.#kind));
    show('flags', flagsMarkup(this.#kind));
    this.#asked = this.#kind;
  }

  #answered({ name, type }: HTMLInputElement): void {
    if (name === 'kind') this.#askForKind();
    if (name === 'kind' || name.startsWith('flag-')) setAnswer('drawn', '');
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#refresh(), type.startsWith('text') ? TYPING_PAUSE_MS : 0);
  }

  async #showCampaign(): Promise<void> {
    keepAnswers();
    const fault = await this.campaign().then(({ id, history }) => show('preview', previewOf(id, history)), messageOf);
    element('plan-fault').textContent = fault ?? '';
  }

  async #refresh(): Promise<void> {
    await this.#showCampaign();
    try {
      await this.#offerEditor(this.#files());
    } catch (thrown) {
      element('plan-fault').textContent = messageOf(thrown);
    }
  }

  async #offerEditor(files: ReadonlyMap<string, string>): Promise<void> {
    const { rules } = this.#kind;
    const canDraw = files.has(MAP_FILE) && hasMapToEdit(rules);
    element('map-tools').hidden = !files.has(MAP_FILE);
    element('draw').hidden = !canDraw;
    if (!canDraw) [element('editor').hidden, element('draw').ariaExpanded] = [true, 'false'];
    if (element('editor').hidden) return;
    const { openMapEditor } = await import('../map/editor/editor.ts');
    let untouched: string | undefined;
    const drawnBefore = answerTo('drawn');
    openMapEditor(element('editor'), {
      files,
      rules,
      onChange: (edited) => {
        const map = edited.files.get(MAP_FILE) ?? '';
        untouched ??= map;
        setAnswer('drawn', map === untouched ? drawnBefore : map);
        void this.#showCampaign();
      },
    });
  }
}
