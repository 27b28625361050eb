import { sightOf, type RoundHistory } from '../engine/history.ts';
import { wasFought } from '../model/battle.ts';
import { groupBy } from '../model/groups.ts';
import { onceEach } from '../model/once.ts';
import { factionRef, placeRef, say, type Fact } from '../model/phrase.ts';
import type { Scene } from '../model/scene.ts';
import { pathOf } from '../pages/parts/addresses.ts';
import type { Campaign } from '../pages/parts/campaign.ts';
import { roundTitle } from '../pages/parts/chapters.ts';
import { emblemOf } from '../pages/parts/chip.ts';
import { indexOf } from '../pages/parts/event-index.ts';
import type { Picture } from '../stories/show/media.ts';
import { drawScene } from './draw.ts';
import type { DrawOptions } from './drawer.ts';
import { filmOf } from './film.ts';
import { happeningsOf } from './happenings.ts';
import { drawHeat } from './heat.ts';
import { inksOf, type Inks } from './inks.ts';
import { viewerWith, type MapView } from './map-view.ts';
import { collate, type Sheet } from './sheet.ts';
import { stampBoxOf } from './stamps.ts';
import { stretched } from './stretch.ts';
import { surveyOf } from './survey.ts';

/** On a board with more regions than this, a faction's map shows just what it holds and what borders on that. */
const LARGE_BOARD = 250;
const FILM = 'film.json';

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
interface Plate {
  readonly scene: Scene;
  readonly options: DrawOptions;
}

/** A few letters for the ids of one map, which differ from those of any other on its page. */
const prefixFor = (...parts: unknown[]): string =>
  `m${Array.from(JSON.stringify(parts))
    .reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 46649, 0)
    .toString(36)}`;

/** Every map of one campaign. Where its rule set draws nothing, there is none. */
export class Atlas {
  readonly campaign: Campaign;
  readonly #inks: Inks;
  readonly #view: ReturnType<typeof viewerWith>;
  readonly #survey = onceEach(surveyOf);
  readonly #boardAlone = onceEach((round: RoundHistory) => this.#plateOf(round, false));
  readonly #withEvents = onceEach((round: RoundHistory) => this.#plateOf(round, true));

  constructor(campaign: Campaign) {
    const { voice, palette, history, addresses } = campaign;
    this.campaign = campaign;
    this.#inks = {
      ...inksOf(voice, palette, history.rules.symbols, history.sides),
      emblem: (id) => emblemOf(campaign, id)?.small,
      address: (id) => addresses.place(id),
    };
    this.#view = viewerWith(this.#inks);
  }

  #fit(scene: Scene, options: DrawOptions): Plate {
    if (!scene.image) return { scene, options };
    const picture = this.campaign.media.picture(scene.image);
    const fitted = stretched(scene, picture ?? { width: 4, height: 3 });
    return { scene: fitted.scene, options: { ...options, picture: picture && { ...fitted.frame, src: picture.src } } };
  }

  #plateOf(round: RoundHistory, events: boolean): Plate | undefined {
    const { history, id } = this.campaign;
    const scene = history.rules.draw?.(sightOf(history, events ? round : { ...round, events: [] }));
    if (!scene?.regions.length) return undefined;
    const plate = this.#fit(scene, {
      prefix: prefixFor(id),
      happenings: events ? happeningsOf(round.events) : undefined,
    });
    // Plates are kept, and so they share the regions that have not changed.
    return { ...plate, scene: { ...plate.scene, regions: stampBoxOf(this.#inks).originals(plate.scene.regions) } };
  }

  #draw({ scene, options }: Plate, more?: DrawOptions): Sheet {
    return drawScene(scene, this.#inks, { ...options, ...more });
  }

  #titleOf({ number }: RoundHistory): string {
    return this.#inks.words(say('map.of-round', { round: number }));
  }

  /** A round's map with its events, as its page, the slider and its PNG all show it. */
  readonly sheetOf = onceEach((round: RoundHistory): Sheet | undefined => {
    const plate = this.#withEvents(round);
    return plate && this.#draw(plate, { unpicked: true });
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
    // In the order of play, each sheet has most in common with the one drawn before it.
    const earlier = previous && this.#boardAlone(previous);
    const before = earlier && collate(this.#draw(earlier, { detail: 'art' }).parts);
    const sheet = round && this.sheetOf(round);
    if (!sheet) return undefined;
    return { ...this.#view(sheet, this.#titleOf(round), { before }), download: this.pictureAddress(number) };
  }

  board(asked: BoardOptions = {}): MapView | undefined {
    const { history, id } = this.campaign;
    const { focus, highlight } = asked;
    const round = asked.round === undefined ? history.latest : history.rounds[asked.round];
    const plate = round && (asked.events ? this.#withEvents(round) : this.#boardAlone(round));
    if (!plate) return undefined;
    const options = { prefix: prefixFor(id, asked), focus, highlight };
    if (focus !== undefined) {
      const survey = this.#survey(plate.scene);
      const region = survey.regionOf(focus);
      if (!region) return undefined;
      const { scene, frame } = survey.neighbourhood(region);
      return this.#titled(
        this.#draw({ ...plate, scene }, { ...options, frame }),
        say('map.around', { place: placeRef(focus) }),
      );
    }
    if (highlight === undefined) return this.#view(this.#draw(plate, options), this.#titleOf(round));
    const scene = plate.scene.regions.length > LARGE_BOARD ? this.#survey(plate.scene).heldBy(highlight) : plate.scene;
    const who = this.#inks.holder(highlight)?.name ?? factionRef(highlight);
    return scene.regions.length > 0
      ? this.#titled(this.#draw({ ...plate, scene }, options), say('map.held-by', { who }))
      : undefined;
  }

  #titled(sheet: Sheet, title: Fact): MapView {
    return this.#view(sheet, this.#inks.words(title));
  }

  #stillOf(round: RoundHistory): { caption: string; href: string } {
    const { number } = round;
    const title = roundTitle(this.campaign, round);
    const caption = this.#inks.words(say('map.still', { round: number, title }));
    return { caption, href: this.campaign.addresses.round(number) };
  }

  #hasFilm(): boolean {
    const { rounds } = this.campaign.history;
    return rounds.length > 1 && rounds.every((round) => this.#withEvents(round));
  }

  /** The map now, with the slider. */
  film(): MapView | undefined {
    const { history, addresses } = this.campaign;
    const { latest } = history;
    const sheet = this.sheetOf(latest);
    if (!sheet) return undefined;
    const film = this.#hasFilm()
      ? { ...this.#stillOf(latest), src: addresses.file(FILM), last: latest.number }
      : undefined;
    return { ...this.#view(sheet, this.#inks.words(say('map.of-campaign')), { named: film !== undefined }), film };
  }

  /** What the slider fetches. */
  files(): { path: string; content: () => string }[] {
    if (!this.#hasFilm()) return [];
    const { history, site, addresses } = this.campaign;
    const stills = () =>
      history.rounds.flatMap((round) => {
        const sheet = this.sheetOf(round);
        return sheet ? [{ ...this.#stillOf(round), sheet }] : [];
      });
    return [{ path: pathOf(site.base, addresses.file(FILM)), content: () => JSON.stringify(filmOf(stills())) }];
  }

  thumbnail(): MapView | undefined {
    const plate = this.#boardAlone(this.campaign.history.latest);
    const diagram = plate?.scene.regions.some(({ shape }) => shape.kind === 'box');
    return plate && this.#view(this.#draw(plate, { detail: diagram ? 'art' : 'outline' }), undefined);
  }

  scene(scene: Scene, title: Fact): MapView {
    return this.#titled(
      this.#draw(this.#fit(scene, { prefix: prefixFor(this.campaign.id, title, scene.regions[0]) })),
      title,
    );
  }

  heat(): MapView | undefined {
    const { history, id } = this.campaign;
    const plate = this.#boardAlone(history.latest);
    if (!plate) return undefined;
    const survey = this.#survey(plate.scene);
    const { battles } = indexOf(this.campaign);
    const byPlace = groupBy(battles.filter(wasFought), ({ place }) =>
      place && survey.regionOf(place) ? place : undefined,
    );
    if (byPlace.size === 0) return undefined;
    const counts = new Map(Array.from(byPlace, ([place, fought]) => [place, fought.length]));
    return this.#titled(
      drawHeat(plate.scene, counts, this.#inks, { ...plate.options, prefix: prefixFor(id, 'heat') }),
      say('map.heat'),
    );
  }

  neighbours(place: string): string[] {
    const plate = this.#boardAlone(this.campaign.history.latest);
    const survey = plate && this.#survey(plate.scene);
    const region = survey?.regionOf(place);
    return (region && survey?.neighbours(region).flatMap((other) => other.place ?? [])) ?? [];
  }
}

export const atlasOf = onceEach((campaign: Campaign) => new Atlas(campaign));
