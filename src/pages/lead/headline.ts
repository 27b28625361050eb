import type { RoundHistory } from '../../engine/history.ts';
import type { Phrase } from '../../model/phrase.ts';
import type { Campaign } from '../parts/campaign.ts';

/** One sentence that a round might open with. */
export interface Headline {
  readonly phrase: Phrase;
  /** How much it matters, from 0 to 100. */
  readonly weight: number;
  /** The ids of the factions and sides that it is news of. */
  readonly about: readonly string[];
  /** Of the headlines with one subject, such as a game, only the weightiest is told. */
  readonly subject?: object;
}

/** Finds one kind of news in a round. */
export type Finder = (campaign: Campaign, round: RoundHistory) => Headline[];

/** What each kind of news weighs, before its size is added. */
export const WEIGHT = {
  finished: 100,
  newLeader: 90,
  conquest: 72,
  death: 68,
  /** An event that has a `headline.<type>` message. */
  ownEvent: 68,
  upset: 66,
  capture: 62,
  streak: 60,
  factionsLevel: 58,
  joining: 58,
  unitsLevel: 52,
  loss: 50,
  claim: 44,
  result: 40,
  houseRule: 34,
  sameLeader: 30,
} as const;
