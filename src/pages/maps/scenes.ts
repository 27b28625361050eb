import { sightOf, type RoundHistory } from '../../engine/history.ts';
import { fitterFor, type FittedScene } from '../../map/fit.ts';
import { groundFileOf, type Ground } from '../../map/ground-file.ts';
import { happeningsOf } from '../../map/happenings.ts';
import { fitToPicture } from '../../map/stretch.ts';
import { hashOf } from '../../model/hash.ts';
import { lazily, onceEach } from '../../model/once.ts';
import type { Scene } from '../../model/scene.ts';
import type { Picture } from '../../stories/media.ts';
import type { Campaign } from '../parts/campaign.ts';

/** Named by its contents, so that a page never meets the ground of another build in a browser's cache. */
const fileNameOf = onceEach((ground: Ground) => `ground-${hashOf(groundFileOf(ground)).toString(36)}.svg`);

/** What a campaign's rule set draws of each round. */
export class Scenes {
  readonly #campaign: Campaign;
  readonly #fit: ReturnType<typeof fitterFor>;

  readonly boardAlone = onceEach((round: RoundHistory) => this.#sceneOf({ ...round, events: [] }));
  readonly withEvents = onceEach((round: RoundHistory) => this.#sceneOf(round));

  /** The grounds of the rounds, by file name. Only the public's are published. */
  readonly grounds = lazily(() => {
    const grounds = this.#campaign.history.rounds.flatMap((round) => this.withEvents(round)?.options.ground ?? []);
    return new Map(grounds.map((ground) => [fileNameOf(ground), ground]));
  });

  constructor(campaign: Campaign) {
    this.#campaign = campaign;
    this.#fit = campaign.open ? scenesOf(campaign.open).#fit : fitterFor(campaign.voice.language);
  }

  fit(scene: Scene): FittedScene {
    return fitToPicture(this.#fit, scene, scene.image && this.#campaign.media.picture(scene.image));
  }

  /** Has a ground refer to its file. One that the public has not seen has none, and stays within its page. */
  readonly published = onceEach((ground: Ground) => {
    const { open = this.#campaign } = this.#campaign;
    const name = fileNameOf(ground);
    return scenesOf(open).grounds().has(name) ? { ...ground, address: open.addresses.file(name) } : ground;
  });

  hasTimeline(): boolean {
    const { rounds } = this.#campaign.history;
    return rounds.length > 1 && rounds.every(this.withEvents);
  }

  /** The club's own picture that lies under a round's map. */
  pictureUnder(round: RoundHistory): Picture | undefined {
    const image = this.withEvents(round)?.scene.image;
    return image && this.#campaign.media.picture(image);
  }

  #sceneOf(round: RoundHistory): FittedScene | undefined {
    const { history } = this.#campaign;
    const drawn = history.rules.draw?.(sightOf(history, round));
    if (!drawn?.regions.length) return undefined;
    const { scene, options } = this.fit(drawn);
    return { scene, options: { ...options, happenings: happeningsOf(round.events) } };
  }
}

export const scenesOf: (campaign: Campaign) => Scenes = onceEach((campaign) => new Scenes(campaign));
