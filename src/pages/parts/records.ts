import { tableOf } from '../../engine/ranking.ts';
import { wasFought } from '../../model/battle.ts';
import { exactly } from '../../model/figures.ts';
import { groupBy } from '../../model/groups.ts';
import { factionRef, placeRef, say, type Facts } from '../../model/phrase.ts';
import type { Html } from '../../words/html.ts';
import { sideOf, type Campaign } from './campaign.ts';
import { indexOf, type OwnerEvent } from './event-index.ts';
import { figureName } from './sentences.ts';
import { figureOf } from './standings.ts';

export interface Tally {
  won: number;
  drawn: number;
  lost: number;
  played: number;
}

/** One faction's unbroken hold on a place. */
export interface Tenure {
  readonly taken: OwnerEvent;
  /** The round in which it ended, if it has. */
  readonly until: number | undefined;
}

const MOST_RIVALRIES = 3;

/** The first of those that measure most, if that is more than nothing. */
function greatest<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item | undefined {
  let [best, most]: [Item | undefined, number] = [undefined, 0];
  for (const item of items) if (measure(item) > most) [best, most] = [item, measure(item)];
  return best;
}

/** A faction's games against each opponent. Allies, and those that shared its fate in a game, were not opponents. */
export function talliesOf(campaign: Campaign, faction: string): Map<string, Tally> {
  const side = sideOf(campaign, faction);
  const tallies = new Map<string, Tally>();
  for (const { between, outcome } of indexOf(campaign).battlesOf.of(faction).filter(wasFought)) {
    const won = (id: string) => outcome?.winners.includes(id) ?? false;
    const opposed = (other: string) =>
      outcome?.result === 'won'
        ? won(other) !== won(faction)
        : between.length === 2 || !side || side !== sideOf(campaign, other);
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

function tenuresOf(campaign: Campaign, place: string): Tenure[] {
  const changes = indexOf(campaign).ownersOf.of(place);
  return changes.map((taken, index) => ({ taken, until: changes[index + 1]?.round }));
}

function longestHold(campaign: Campaign): Facts | undefined {
  const { history } = campaign;
  const { battlesAt } = indexOf(campaign);
  const holds = [...history.places.keys()]
    .flatMap((place) => tenuresOf(campaign, place))
    .filter(({ taken }) => taken.facts.to)
    .map(({ taken: { facts, round }, until = history.latest.number + 1 }) => ({
      who: facts.to,
      place: facts.place,
      rounds: until - Math.max(round, 1),
      games: battlesAt.of(facts.place.id).filter(wasFought).length,
    }));
  // Of equally long holds, the one that was most contested.
  return greatest(
    holds.toSorted((a, b) => b.games - a.games),
    ({ rounds }) => rounds,
  );
}

function mostFoughtOver(campaign: Campaign): Facts | undefined {
  const places = Array.from(indexOf(campaign).battlesAt, ([place, battles]) => ({
    place: placeRef(place),
    games: battles.filter(wasFought).length,
  }));
  // One battle is no record.
  return greatest(places, ({ games }) => games - 1);
}

function biggestSwing(campaign: Campaign): Facts | undefined {
  const { rounds, factions, latest } = campaign.history;
  const track = tableOf(campaign.history, latest.options).ranking[0]?.key ?? '';
  const swings = rounds.slice(1).flatMap((round) =>
    Array.from(factions.keys(), factionRef).map((who) => {
      const [now, before] = [round, rounds[round.number - 1]].map((each) => figureOf(each, who, track));
      return { who, round: round.number, change: exactly((now ?? 0) - (before ?? now ?? 0)) };
    }),
  );
  // What a faction gives up by leaving is no turn of fortune.
  const earned = swings.filter(({ who, round, change }) => change > 0 || round !== factions.get(who.id)?.leaves);
  const swing = greatest(earned, ({ change }) => Math.abs(change));
  return swing && { ...swing, change: campaign.voice.signed(swing.change), track: figureName(campaign, track) };
}

function mostVictories(campaign: Campaign): Facts | undefined {
  const byWins = groupBy(
    indexOf(campaign).battlesOf,
    ([id, battles]) => battles.filter(({ outcome }) => outcome?.winners.includes(id)).length,
  );
  const [wins, winners] = greatest(byWins, ([count]) => count) ?? [];
  return winners && { wins, who: winners.map(([id]) => factionRef(id)) };
}

function rivalries(campaign: Campaign): Facts[] {
  const pairs = [...campaign.history.factions.keys()].flatMap((id) =>
    [...talliesOf(campaign, id)]
      .filter(([other, { played, won, lost }]) => played > 1 && (won > lost || (won === lost && id < other)))
      .map(([other, tally]) => ({ first: factionRef(id), second: factionRef(other), ...tally })),
  );
  return pairs.toSorted((a, b) => b.played - a.played).slice(0, MOST_RIVALRIES);
}

/** What a finished campaign is remembered for. */
export function recordsOf(campaign: Campaign): { name: string; lines: Html[] }[] {
  const { voice } = campaign;
  const records = {
    hold: [longestHold(campaign)],
    'fought-over': [mostFoughtOver(campaign)],
    swing: [biggestSwing(campaign)],
    victories: [mostVictories(campaign)],
    rivalry: rivalries(campaign),
  };
  return Object.entries(records)
    .map(([id, found]) => ({
      name: voice.say(`record.${id}.name`),
      lines: found.flatMap((facts) => (facts ? voice.html(say(`record.${id}`, facts)) : [])),
    }))
    .filter(({ lines }) => lines.length > 0);
}
