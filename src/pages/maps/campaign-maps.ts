import { sightOf, type RoundHistory } from '../../engine/history.ts';
import type { DrawOptions } from '../../map/canvas.ts';
import { mapContextOf, type MapContext } from '../../map/context.ts';
import { drawScene } from '../../map/draw.ts';
import { collate, type DrawnMap } from '../../map/drawn-map.ts';
import { happeningsOf } from '../../map/happenings.ts';
import { drawHeat } from '../../map/heat.ts';
import { viewerWith, type MapView } from '../../map/map-view.ts';
import { partCacheOf } from '../../map/part-cache.ts';
import { sceneIndexOf } from '../../map/scene-index.ts';
import { stretched } from '../../map/stretch.ts';
import { timelineOf } from '../../map/timeline.ts';
import { pathOf } from '../../model/addresses.ts';
import { wasFought } from '../../model/battle.ts';
import { groupBy } from '../../model/groups.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';
import type { Scene } from '../../model/scene.ts';
import type { Picture } from '../../stories/media.ts';
import type { Campaign } from '../parts/campaign.ts';
import { roundTitle } from '../parts/chapters.ts';
import { emblemOf } from '../parts/chip.ts';
import { indexOf } from '../parts/event-index.ts';

/** On a board with more regions than this, a faction's map shows just what it holds and what borders on that. */
const LARGE_BOARD = 250;
const TIMELINE = 'film.json';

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

/** A scene that is ready to draw. */
interface FittedScene {
  readonly scene: Scene;
  readonly options: DrawOptions;
}

/** A few letters for the ids of one map, which differ from those of any other on its page. */
const prefixFor = (...parts: unknown[]): string =>
  `m${Array.from(JSON.stringify(parts))
    .reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 46649, 0)
    .toString(36)}`;

/** Every map of one campaign. Where its rule set draws nothing, there is none. */
export class CampaignMaps {
  readonly campaign: Campaign;
  readonly #context: MapContext;
  readonly #view: ReturnType<typeof viewerWith>;
  readonly #index = onceEach(sceneIndexOf);
  readonly #boardAlone = onceEach((round: RoundHistory) => this.#sceneOf(round, false));
  readonly #withEvents = onceEach((round: RoundHistory) => this.#sceneOf(round, true));

  constructor(campaign: Campaign) {
    const { voice, palette, history, addresses } = campaign;
    this.campaign = campaign;
    this.#context = {
      ...mapContextOf(voice, palette, history.rules.symbols, history.sides),
      emblem: (id) => emblemOf(campaign, id)?.small,
      address: (id) => addresses.place(id),
    };
    this.#view = viewerWith(this.#context);
  }

  #fit(scene: Scene, options: DrawOptions): FittedScene {
    if (!scene.image) return { scene, options };
    const picture = this.campaign.media.picture(scene.image);
    const onPicture = stretched(scene, picture ?? { width: 4, height: 3 });
    return {
      scene: onPicture.scene,
      options: { ...options, picture: picture && { ...onPicture.frame, src: picture.src } },
    };
  }

  #sceneOf(round: RoundHistory, events: boolean): FittedScene | undefined {
    const { history, id } = this.campaign;
    const scene = history.rules.draw?.(sightOf(history, events ? round : { ...round, events: [] }));
    if (!scene?.regions.length) return undefined;
    const fitted = this.#fit(scene, {
      prefix: prefixFor(id),
      happenings: events ? happeningsOf(round.events) : undefined,
    });
    // Scenes are kept, so they share the regions that have not changed.
    return {
      ...fitted,
      scene: { ...fitted.scene, regions: partCacheOf(this.#context).originals(fitted.scene.regions) },
    };
  }

  #draw({ scene, options }: FittedScene, more?: DrawOptions): DrawnMap {
    return drawScene(scene, this.#context, { ...options, ...more });
  }

  #titleOf({ number }: RoundHistory): string {
    return this.#context.words(say('map.of-round', { round: number }));
  }

  /** A round's map with its events, as its page, the slider and its PNG all show it. */
  readonly drawnOf = onceEach((round: RoundHistory): DrawnMap | undefined => {
    const fitted = this.#withEvents(round);
    return fitted && this.#draw(fitted, { unpicked: true });
  });

  /** The club's own picture that lies under a round's map. */
  pictureUnder(round: RoundHistory): Picture | undefined {
    const image = this.#withEvents(round)?.scene.image;
    return image && this.campaign.media.picture(image);
  }

  pictureAddress(number: number): string | undefined {
    const { history, site, addresses } = this.campaign;
    const round = history.rounds[number];
    return round && !site.draft && this.#withEvents(round) ? addresses.picture(number) : undefined;
  }

  round(number: number): MapView | undefined {
    const { rounds } = this.campaign.history;
    const [previous, round] = [rounds[number - 1], rounds[number]];
    // In the order of play, each map has most in common with the one drawn before it.
    const earlier = previous && this.#boardAlone(previous);
    const before = earlier && collate(this.#draw(earlier, { detail: 'art' }).parts);
    const map = round && this.drawnOf(round);
    if (!map) return undefined;
    return { ...this.#view(map, this.#titleOf(round), { before }), download: this.pictureAddress(number) };
  }

  board(asked: BoardOptions = {}): MapView | undefined {
    const { history, id } = this.campaign;
    const { focus, highlight } = asked;
    const round = asked.round === undefined ? history.latest : history.rounds[asked.round];
    const fitted = round && (asked.events ? this.#withEvents(round) : this.#boardAlone(round));
    if (!fitted) return undefined;
    const options = { prefix: prefixFor(id, asked), focus, highlight };
    if (focus !== undefined) {
      const index = this.#index(fitted.scene);
      const region = index.regionOf(focus);
      if (!region) return undefined;
      const { scene, frame } = index.neighbourhood(region);
      return this.#titled(
        this.#draw({ ...fitted, scene }, { ...options, frame }),
        say('map.around', { place: placeRef(focus) }),
      );
    }
    if (highlight === undefined) return this.#view(this.#draw(fitted, options), this.#titleOf(round));
    const scene =
      fitted.scene.regions.length > LARGE_BOARD ? this.#index(fitted.scene).heldBy(highlight) : fitted.scene;
    const who = this.#context.holder(highlight)?.name ?? factionRef(highlight);
    return scene.regions.length > 0
      ? this.#titled(this.#draw({ ...fitted, scene }, options), say('map.held-by', { who }))
      : undefined;
  }

  #titled(map: DrawnMap, title: Fact): MapView {
    return this.#view(map, this.#context.words(title));
  }

  #stopOf(round: RoundHistory): { caption: string; href: string } {
    const { number } = round;
    const title = roundTitle(this.campaign, round);
    const caption = this.#context.words(say('map.still', { round: number, title }));
    return { caption, href: this.campaign.addresses.round(number) };
  }

  #hasTimeline(): boolean {
    const { rounds } = this.campaign.history;
    return rounds.length > 1 && rounds.every((round) => this.#withEvents(round));
  }

  /** The map now, with the slider. */
  withSlider(): MapView | undefined {
    const { history, addresses } = this.campaign;
    const { latest } = history;
    const map = this.drawnOf(latest);
    if (!map) return undefined;
    const timeline = this.#hasTimeline()
      ? { ...this.#stopOf(latest), src: addresses.file(TIMELINE), last: latest.number }
      : undefined;
    return {
      ...this.#view(map, this.#context.words(say('map.of-campaign')), { named: timeline !== undefined }),
      timeline,
    };
  }

  /** What the slider fetches. */
  files(): { path: string; content: () => string }[] {
    if (!this.#hasTimeline()) return [];
    const { history, site, addresses } = this.campaign;
    const stops = () =>
      history.rounds.flatMap((round) => {
        const map = this.drawnOf(round);
        return map ? [{ ...this.#stopOf(round), map }] : [];
      });
    return [{ path: pathOf(site.base, addresses.file(TIMELINE)), content: () => JSON.stringify(timelineOf(stops())) }];
  }

  thumbnail(): MapView | undefined {
    const fitted = this.#boardAlone(this.campaign.history.latest);
    const diagram = fitted?.scene.regions.some(({ shape }) => shape.kind === 'box');
    return fitted && this.#view(this.#draw(fitted, { detail: diagram ? 'art' : 'outline' }), undefined);
  }

  scene(scene: Scene, title: Fact): MapView {
    return this.#titled(
      this.#draw(this.#fit(scene, { prefix: prefixFor(this.campaign.id, title, scene.regions[0]) })),
      title,
    );
  }

  heat(): MapView | undefined {
    const { history, id } = this.campaign;
    const fitted = this.#boardAlone(history.latest);
    if (!fitted) return undefined;
    const index = this.#index(fitted.scene);
    const { battles } = indexOf(this.campaign);
    const byPlace = groupBy(battles.filter(wasFought), ({ place }) =>
      place && index.regionOf(place) ? place : undefined,
    );
    if (byPlace.size === 0) return undefined;
    const counts = new Map(Array.from(byPlace, ([place, fought]) => [place, fought.length]));
    return this.#titled(
      drawHeat(fitted.scene, counts, this.#context, { ...fitted.options, prefix: prefixFor(id, 'heat') }),
      say('map.heat'),
    );
  }

  neighbours(place: string): string[] {
    const fitted = this.#boardAlone(this.campaign.history.latest);
    const index = fitted && this.#index(fitted.scene);
    const region = index?.regionOf(place);
    return (region && index?.neighbours(region).flatMap((other) => other.place ?? [])) ?? [];
  }
}

export const mapsOf = onceEach((campaign: Campaign) => new CampaignMaps(campaign));
