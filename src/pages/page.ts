import type { MapView } from '../map/map-view.ts';
import type { Theme } from '../model/entities.ts';
import type { Html } from '../words/html.ts';
import type { ChartView } from './charts/charts.ts';
import type { FormsView } from './forms-view.ts';
import type { Frame } from './frame.ts';
import type { BattleRow } from './parts/battles.ts';
import type { FigureLedger } from './parts/ledgers.ts';
import type { StandingsView } from './parts/standings.ts';
import type { ToDo, WaitingView } from './parts/waiting.ts';
import type { Article } from './stories/articles.ts';

/** All that a page shows, as plain data. */
export interface Page {
  readonly frame: Frame;
  readonly body: readonly Part[];
}

type Labels<Key extends string> = Readonly<Record<Key, string>>;

/** Each kind of part, with the props of its component. `components/Parts.astro` pairs the two. */
export interface PartProps {
  map: { map: MapView };
  chart: { chart: ChartView };
  standings: { table: StandingsView };
  /** `untitled` is for a page that has the game's title already. */
  battles: { rows: readonly BattleRow[]; untitled?: boolean };
  /** With `opening`, the first starts with a large initial. */
  articles: { articles: readonly Article[]; opening?: boolean };
  timeline: { entries: readonly { id?: string; when: Html; what: Html; style?: string | undefined }[] };
  contents: { entries: readonly ContentsEntry[] };
  waiting: { waiting: WaitingView };
  ledgers: { ledgers: readonly FigureLedger[]; labels: Labels<'empty' | 'round' | 'why' | 'change' | 'total'> };
  filters: { filters: readonly Filter[]; count: number; labels: Labels<'any' | 'shown'> };
  search: { engine: string; campaign: string; labels: Labels<'label' | 'none' | 'found' | 'failed' | 'more'> };
  campaigns: { cards: readonly CampaignCard[] };
  lock: { labels: Labels<'no-script' | 'opening' | 'no-link' | 'paste' | 'refused' | 'broken'> };
  /** `storageKey` is where the browser keeps the reader's choice. */
  'own-faction': { storageKey: string; factions: readonly FactionNews[]; labels: Labels<'label' | 'nobody'> };
  print: { label: string };
  /** `data` is serialised. */
  'map-editor': { data: string; labels: Labels<'no-script' | 'broken'> };
  forms: { forms: FormsView };
  'public-forms': { forms: FormsView };
}

/** An element that holds other parts. */
export interface Box {
  readonly kind: 'box';
  readonly tag: 'div' | 'section' | 'details';
  readonly attributes: Readonly<Record<string, string | boolean | undefined>>;
  readonly parts: readonly Part[];
}

export type Part = Html | Box | { [Kind in keyof PartProps]: { kind: Kind } & PartProps[Kind] }[keyof PartProps];

export interface ContentsEntry {
  readonly href: string;
  readonly title: string;
  readonly numeral?: string | undefined;
  readonly note?: string | undefined;
  /** What mattered in it. */
  readonly lead?: string | undefined;
  /** Given where a new phase starts. */
  readonly phase?: string | undefined;
}

/** What the front page tells a faction's players. */
interface FactionNews {
  readonly id: string;
  readonly name: string;
  readonly style: string;
  readonly standing: Html;
  readonly toDos: readonly ToDo[];
  readonly news: Html;
}

export interface Filter {
  readonly name: string;
  readonly label: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
}

/** A campaign on the home page. */
export interface CampaignCard {
  readonly title: string;
  readonly href: string;
  readonly language: string;
  /** Given if it is not the page's own. */
  readonly theme: Theme | undefined;
  readonly rules: string | undefined;
  readonly progress: string;
  readonly lead: Html;
  readonly waiting: string | undefined;
  readonly map: MapView | undefined;
  /** Shown where there is no map. */
  readonly shields: Html;
}
