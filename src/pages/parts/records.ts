import { roundBefore } from '../../engine/history.ts';
import { tableOf } from '../../engine/ranking.ts';
import { wasFought } from '../../model/battle.ts';
import { exactly } from '../../model/figures.ts';
import { groupBy } from '../../model/groups.ts';
import { factionRef, placeRef, say, type Facts } from '../../model/phrase.ts';
import type { Html } from '../../words/html.ts';
import { sideInGame } from './allegiances.ts';
import type { Campaign } from './campaign.ts';
import { indexOf, type OwnerEvent } from './event-index.ts';
import { figureName } from './sentences.ts';
import { figureOf } from './standings.ts';

export interface WinsAndLosses {
  won: number;
  drawn: number;
  lost: number;
  played: number;
}

const MOST_RIVALRIES = 3;
/** A record that more than this many share is no record. */
const MOST_SHARING = 10;
const MOST_PLACES_NAMED = 5;

/** All those that measure most, if that is more than nothing. */
function greatest<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item[] {
  const byMeasure = groupBy(items, measure);
  const most = Math.max(0, ...byMeasure.keys());
  return most > 0 ? [...byMeasure.of(most)] : [];
}

/** A faction's games against each opponent. Allies, and those that shared its fate in a game, were not opponents. */
export function talliesOf(campaign: Campaign, faction: string): Map<string, WinsAndLosses> {
  const tallies = new Map<string, WinsAndLosses>();
  for (const battle of indexOf(campaign).battlesOf.of(faction).filter(wasFought)) {
    const [{ between, outcome }, side] = [battle, sideInGame(campaign, faction, battle)];
    const won = (id: string) => outcome?.winners.includes(id) ?? false;
    const opposed = (other: string) =>
      outcome?.result === 'won'
        ? won(other) !== won(faction)
        : between.length === 2 || !side || side !== sideInGame(campaign, other, battle);
    for (const other of between.filter((id) => id !== faction && opposed(id))) {
      const tally = tallies.get(other) ?? { won: 0, drawn: 0, lost: 0, played: 0 };
      tallies.set(other, tally);
      tally.played++;
      if (outcome?.result === 'draw') tally.drawn++;
      if (outcome?.result === 'won' || outcome?.result === 'lost') tally[won(faction) ? 'won' : 'lost']++;
    }
  }
  return tallies;
}

/** The first round that the new owner holds from its start. */
const firstWholeRound = ({ round, rule }: OwnerEvent): number => (round > 0 && rule === 'joining' ? round : round + 1);

/** Counted in whole rounds, with a line to each faction that shares the record. */
function longestHold(campaign: Campaign): Facts[] {
  const [{ firstRound }, afterTheLast] = [campaign.history.about, campaign.history.latest.number + 1];
  const holds = [...indexOf(campaign).ownersOf.values()].flatMap((changes) =>
    changes.flatMap((taken, index) => {
      const rounds = (changes[index + 1]?.round ?? afterTheLast) - Math.max(firstWholeRound(taken), firstRound);
      return taken.facts.to ? [{ who: taken.facts.to.id, place: taken.facts.place, rounds }] : [];
    }),
  );
  const longest = greatest(holds, ({ rounds }) => rounds);
  return Array.from(
    groupBy(longest, ({ who }) => who),
    ([who, own]) => {
      const places = [...new Map(own.map(({ place }) => [place.id, place])).values()];
      const place = places.length > MOST_PLACES_NAMED ? say('record.hold.places', { count: places.length }) : places;
      return { who: factionRef(who), place, rounds: own[0]?.rounds };
    },
  );
}

function mostFoughtOver(campaign: Campaign): Facts[] {
  const places = Array.from(indexOf(campaign).battlesAt, ([place, battles]) => ({
    place: placeRef(place),
    games: battles.filter(wasFought).length,
  }));
  // One battle is no record.
  return greatest(places, ({ games }) => games - 1);
}

/** What a faction gained in its first round, besides the figure that it came with. */
const gainOnJoining = (campaign: Campaign, id: string, round: number, track: string): number =>
  indexOf(campaign)
    .postingsOf.of(id)
    .filter((event) => event.round === round && event.phase !== 'opening' && event.facts.track === track)
    .reduce((sum, { facts }) => sum + facts.amount, 0);

function biggestSwing(campaign: Campaign): Facts[] {
  const { rounds, factions, latest } = campaign.history;
  const track = tableOf(campaign.history, latest.options).ranking[0]?.key ?? '';
  const swings = rounds.slice(1).flatMap((round) =>
    Array.from(factions.keys(), factionRef).map((who) => {
      const [now, before] = [round, roundBefore(campaign.history, round.number)].map((each) =>
        figureOf(each, who, track),
      );
      const change = before === undefined ? gainOnJoining(campaign, who.id, round.number, track) : (now ?? 0) - before;
      return { who, round: round.number, change: exactly(change) };
    }),
  );
  // What a faction gives up by leaving is no turn of fortune.
  const earned = swings.filter(({ who, round, change }) => change > 0 || round !== factions.get(who.id)?.leaves);
  const biggest = groupBy(
    greatest(earned, ({ change }) => Math.abs(change)),
    ({ round, change }) => `${round} ${change}`,
  );
  return Array.from(biggest.values(), (alike) => ({
    who: alike.map(({ who }) => who),
    round: alike[0]?.round,
    change: campaign.voice.signed(alike[0]?.change ?? 0),
    track: figureName(campaign, track),
  }));
}

function mostVictories(campaign: Campaign): Facts[] {
  const byWins = groupBy(
    indexOf(campaign).battlesOf,
    ([id, battles]) => battles.filter(({ outcome }) => outcome?.winners.includes(id)).length,
  );
  return greatest(byWins, ([wins]) => wins).map(([wins, winners]) => ({
    wins,
    who: winners.map(([id]) => factionRef(id)),
  }));
}

function rivalries(campaign: Campaign): Facts[] {
  const pairs = [...campaign.history.factions.keys()].flatMap((id) =>
    [...talliesOf(campaign, id)]
      .filter(([other, { played, won, lost }]) => played > 1 && (won > lost || (won === lost && id < other)))
      .map(([other, tally]) => ({ first: factionRef(id), second: factionRef(other), ...tally })),
  );
  const sorted = pairs.toSorted((a, b) => b.played - a.played);
  // Pairs that met equally often are all told, or none of them.
  const least = Math.max(sorted[MOST_RIVALRIES - 1]?.played ?? 0, (sorted[MOST_SHARING]?.played ?? 0) + 1);
  return sorted.filter(({ played }) => played >= least);
}

/** What a finished campaign is remembered for. */
export function recordsOf(campaign: Campaign): { name: string; lines: Html[] }[] {
  const { voice } = campaign;
  const records = {
    hold: longestHold(campaign),
    'fought-over': mostFoughtOver(campaign),
    swing: biggestSwing(campaign),
    victories: mostVictories(campaign),
    rivalry: rivalries(campaign),
  };
  return Object.entries(records)
    .map(([id, found]) => ({
      name: voice.say(`record.${id}.name`),
      lines: found.map((facts) => voice.html(say(`record.${id}`, facts))),
    }))
    .filter(({ lines }) => lines.length > 0 && lines.length <= MOST_SHARING);
}
