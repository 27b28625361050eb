import { roundBefore, roundNumbered, type RoundHistory } from '../../engine/history.ts';
import type { DrawOptions } from '../../map/canvas.ts';
import { mapContextOf, type MapContext } from '../../map/context.ts';
import { drawScene } from '../../map/draw.ts';
import { collate, type DrawnMap } from '../../map/drawn-map.ts';
import type { FittedScene } from '../../map/fit.ts';
import { groundFileOf } from '../../map/ground-file.ts';
import { drawHeat } from '../../map/heat.ts';
import { viewerWith, type MapView } from '../../map/map-view.ts';
import type { MarkupOptions } from '../../map/markup.ts';
import { sceneIndexOf } from '../../map/scene-index.ts';
import { timelineOf } from '../../map/timeline.ts';
import { pathOf } from '../../model/addresses.ts';
import { wasFought } from '../../model/battle.ts';
import { groupBy } from '../../model/groups.ts';
import { hashOf } from '../../model/hash.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';
import type { Region, Scene } from '../../model/scene.ts';
import type { Campaign } from '../parts/campaign.ts';
import { roundTitle } from '../parts/chapters.ts';
import { emblemOf } from '../parts/chip.ts';
import { indexOf } from '../parts/event-index.ts';
import { scenesOf, type Scenes } from './scenes.ts';

/** On a board with more regions than this, a faction's map shows just what it holds and what borders on that. */
const LARGE_BOARD = 250;
const TIMELINE = 'timeline.json';

export interface BoardOptions {
  /** By default, the latest. */
  readonly round?: number | undefined;
  /** A place, of which just the neighbourhood is shown. */
  readonly focus?: string | undefined;
  /** A faction or side. */
  readonly highlight?: string | undefined;
  /** Whether the round's moves, battles and captures are drawn. */
  readonly events?: boolean | undefined;
}

/** A few letters for the ids of one map, which differ from those of any other on its page. */
const prefixFor = (...parts: unknown[]): string => `m${(hashOf(JSON.stringify(parts)) % 36 ** 4).toString(36)}`;

const sceneIndex = onceEach(sceneIndexOf);

/** Every map of one campaign. Where its rule set draws nothing, there is none. */
export class CampaignMaps {
  readonly campaign: Campaign;
  readonly #scenes: Scenes;
  readonly #context: MapContext;
  readonly #view: ReturnType<typeof viewerWith>;

  constructor(campaign: Campaign) {
    const { voice, palette, history, addresses } = campaign;
    this.campaign = campaign;
    this.#scenes = scenesOf(campaign);
    this.#context = {
      ...mapContextOf(voice, palette, history.rules.symbols, history.sides),
      emblem: (id) => emblemOf(campaign, id)?.small,
      address: (id) => addresses.place(id),
    };
    this.#view = viewerWith(this.#context);
  }

  #optionsOf({ options }: FittedScene): DrawOptions {
    return { ...options, ground: options.ground && this.#scenes.published(options.ground) };
  }

  #draw(fitted: FittedScene, more?: DrawOptions): DrawnMap {
    return drawScene(fitted.scene, this.#context, { ...this.#optionsOf(fitted), ...more });
  }

  /** A whole board is drawn once, for every page that shows it. */
  readonly #whole = onceEach((fitted: FittedScene) => this.#draw(fitted));

  #shown(map: DrawnMap, title: Fact, key: unknown, options?: MarkupOptions): MapView {
    return this.#view({ ...map, prefix: prefixFor(this.campaign.id, key) }, this.#context.words(title), options);
  }

  /** A round's map that refers to no other file of ours. `relabel` may change what each region is called. */
  forPicture(round: RoundHistory, relabel: (region: Region, index: number) => Region): DrawnMap | undefined {
    const fitted = this.#scenes.withEvents(round);
    const scene = fitted && { ...fitted.scene, regions: fitted.scene.regions.map(relabel) };
    return scene && drawScene(scene, this.#context, { ...fitted.options, detail: 'art' });
  }

  timeLapseAddress(): string | undefined {
    const { history, site, addresses } = this.campaign;
    const isFinished = history.latest.state.status === 'finished';
    return isFinished && !site.draft && this.#scenes.hasTimeline() ? addresses.file('time-lapse.gif') : undefined;
  }

  pictureAddress(number: number): string | undefined {
    const { history, site, addresses } = this.campaign;
    const round = roundNumbered(history, number);
    return round && !site.draft && this.#scenes.withEvents(round) ? addresses.picture(number) : undefined;
  }

  round(number: number): MapView | undefined {
    const { history } = this.campaign;
    const [previous, round] = [roundBefore(history, number), roundNumbered(history, number)];
    // In the order of play, each map has most in common with the one drawn before it.
    const earlier = previous && this.#scenes.boardAlone(previous);
    const before = earlier && collate(this.#whole(earlier));
    const fitted = round && this.#scenes.withEvents(round);
    if (!fitted) return undefined;
    // A page has only one such map, so its ids need no prefix of their own.
    const view = this.#view(this.#whole(fitted), this.#context.words(say('map.of-round', { round: number })), {
      before,
    });
    return { ...view, download: this.#link(this.pictureAddress(number), 'map.download') };
  }

  board(asked: BoardOptions = {}): MapView | undefined {
    const { history } = this.campaign;
    const { focus, highlight } = asked;
    const round = asked.round === undefined ? history.latest : roundNumbered(history, asked.round);
    const fitted = round && (asked.events ? this.#scenes.withEvents(round) : this.#scenes.boardAlone(round));
    if (!fitted) return undefined;
    const [map, title] =
      focus !== undefined
        ? [this.#around(fitted, focus), say('map.around', { place: placeRef(focus) })]
        : highlight !== undefined
          ? [this.#heldBy(fitted, highlight), say('map.held-by', { who: this.#nameOf(highlight) })]
          : [this.#whole(fitted), say('map.of-round', { round: round.number })];
    return map && this.#shown(map, title, asked, { highlight });
  }

  #link(href: string | undefined, message: string): MapView['download'] {
    return href ? { href, label: this.#context.words(say(message)) } : undefined;
  }

  #nameOf(holder: string): Fact {
    return this.#context.holder(holder)?.name ?? factionRef(holder);
  }

  #around(fitted: FittedScene, focus: string): DrawnMap | undefined {
    const index = sceneIndex(fitted.scene);
    const region = index.regionOf(focus);
    if (!region) return undefined;
    const { scene, frame } = index.neighbourhood(region);
    return this.#draw({ ...fitted, scene }, { frame, focus });
  }

  #heldBy(fitted: FittedScene, holder: string): DrawnMap | undefined {
    if (fitted.scene.regions.length <= LARGE_BOARD) return this.#whole(fitted);
    const scene = sceneIndex(fitted.scene).heldBy(holder);
    const options = scene.landscape ? { frame: undefined } : { ground: undefined };
    return scene.regions.length > 0 ? this.#draw({ ...fitted, scene }, options) : undefined;
  }

  #stopOf(round: RoundHistory): { caption: string; href: string } {
    const { number } = round;
    const title = roundTitle(this.campaign, round);
    const caption = this.#context.words(say('map.still', { round: number, title }));
    return { caption, href: this.campaign.addresses.round(number) };
  }

  /** The map now, with the slider. */
  withSlider(): MapView | undefined {
    const { history, addresses } = this.campaign;
    const { latest } = history;
    const fitted = this.#scenes.withEvents(latest);
    if (!fitted) return undefined;
    const named = this.#scenes.hasTimeline();
    const timeline = { ...this.#stopOf(latest), src: addresses.file(TIMELINE), last: history.rounds.length - 1 };
    const view = this.#shown(this.#whole(fitted), say('map.of-campaign'), TIMELINE, { named });
    return {
      ...view,
      timeline: named ? timeline : undefined,
      download: this.#link(this.timeLapseAddress(), 'map.time-lapse'),
    };
  }

  #timelineFile(): string {
    const prefix = prefixFor(this.campaign.id, TIMELINE);
    const stops = this.campaign.history.rounds.flatMap((round) => {
      const fitted = this.#scenes.withEvents(round);
      return fitted ? [{ ...this.#stopOf(round), map: { ...this.#whole(fitted), prefix } }] : [];
    });
    return JSON.stringify(timelineOf(stops));
  }

  /** What the slider fetches, and the grounds that pages share. */
  files(): { path: string; content: () => string }[] {
    const { site, addresses } = this.campaign;
    const file = (name: string, content: () => string) => ({ path: pathOf(site.base, addresses.file(name)), content });
    const grounds = Array.from(this.#scenes.grounds(), ([name, ground]) => file(name, () => groundFileOf(ground)));
    return this.#scenes.hasTimeline() ? [file(TIMELINE, () => this.#timelineFile()), ...grounds] : grounds;
  }

  thumbnail(): MapView | undefined {
    const fitted = this.#scenes.boardAlone(this.campaign.history.latest);
    const diagram = fitted?.scene.regions.some(({ shape }) => shape.kind === 'box');
    const options = { prefix: prefixFor(this.campaign.id), detail: diagram ? 'art' : 'outline' } as const;
    return fitted && this.#view(this.#draw(fitted, options), undefined);
  }

  scene(scene: Scene, title: Fact): MapView {
    return this.#shown(this.#draw(this.#scenes.fit(scene)), title, [title, scene.regions[0]]);
  }

  heat(): MapView | undefined {
    const fitted = this.#scenes.boardAlone(this.campaign.history.latest);
    if (!fitted) return undefined;
    const index = sceneIndex(fitted.scene);
    const played = indexOf(this.campaign).battles.filter((battle) => wasFought(battle) && !battle.outcome?.forfeit);
    const byPlace = groupBy(played, ({ place }) => (place && index.regionOf(place) ? place : undefined));
    if (byPlace.size === 0) return undefined;
    const counts = new Map(Array.from(byPlace, ([place, fought]) => [place, fought.length]));
    const options = { ...this.#optionsOf(fitted), ...(!fitted.scene.landscape && { ground: undefined }) };
    return this.#shown(drawHeat(fitted.scene, counts, this.#context, options), say('map.heat'), 'heat');
  }

  neighbours(place: string): string[] {
    const fitted = this.#scenes.boardAlone(this.campaign.history.latest);
    const index = fitted && sceneIndex(fitted.scene);
    const region = index?.regionOf(place);
    return (region && index?.neighbours(region).flatMap((other) => other.place ?? [])) ?? [];
  }
}

export const mapsOf = onceEach((campaign: Campaign) => new CampaignMaps(campaign));
