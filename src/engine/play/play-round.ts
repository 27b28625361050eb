import { isGiven } from '../../model/node.ts';
import { factionRef, placeRef, say, sideOrFactionRef } from '../../model/phrase.ts';
import { rank, tableOf } from '../ranking.ts';
import { settle, type Input } from '../read/input.ts';
import type { ReadRuling } from '../read/rulings.ts';
import type { Play } from './play.ts';
import { stateFor } from './snapshot.ts';

function dismissLeavers({ definition, game, ledger }: Play): void {
  for (const { id, leaves, at } of definition.factions.values()) {
    if (leaves !== game.round) continue;
    const note = { rule: 'joining', cause: at };
    ledger.announce('left', { who: factionRef(id) }, note);
    definition.rules.leave?.(game, id);
    for (const place of [...game.placesOf(id)]) ledger.setOwner(place, null, note);
  }
}

function openPlaces({ game, ledger }: Play): void {
  for (const { id, from, owner, at } of game.places.values()) {
    if (from !== game.round) continue;
    const note = { rule: 'joining', cause: at };
    ledger.announce('appeared', { place: placeRef(id) }, note);
    if (owner !== undefined && game.playing.includes(owner)) game.setOwner(id, owner, note);
  }
}

function admitJoiners({ definition, game, ledger }: Play): void {
  const joiners = [...definition.factions.values()].filter(({ joins }) => game.round === (joins === 1 ? 0 : joins));
  if (joiners.length === 0) return;
  if (game.round > 0)
    for (const { id, at } of joiners)
      ledger.announce('joined', { who: factionRef(id) }, { rule: 'joining', cause: at });
  const ids = new Set(joiners.map(({ id }) => id));
  for (const { id, owner, at } of definition.places.values())
    if (owner !== undefined && ids.has(owner) && game.ownerOf(id) === null)
      ledger.setOwner(id, owner, { rule: 'joining', cause: at });
  definition.rules.join?.(game, [...ids]);
}

function applyRuling({ definition: { rules }, game, ledger }: Play, input: Input<ReadRuling>): void {
  const ruling = input.value;
  const audience = rules.secrets?.rulingAudience?.(game, ruling) ?? 'public';
  const note = { rule: 'rulings', cause: ruling.node.at, audience };
  settle(input, audience);
  ledger.announce('ruling', { why: ruling.why }, note);

  for (const rule of ruling.waive)
    ledger.announce('waiver', { who: factionRef(ruling.faction ?? ''), rule: say(`waivable.${rule}`) }, note);
  for (const each of ruling.side ? [ruling.side] : ruling.factions)
    for (const { track, amount } of ruling.add) {
      const least = Math.min(0, (track.floor ?? -Infinity) - game.figure(each, track.id));
      const why =
        audience === 'public' || track.secret ? say('why.ruling', { why: ruling.why }) : say('why.secret-ruling');
      game.post({ who: each, track: track.id, amount: Math.max(amount, least), why }, note);
    }
  if (ruling.owner !== undefined)
    for (const [place, typed] of ruling.typedPlaces) {
      rules.handOver?.(game, place, ruling.owner, note, typed);
      game.setOwner(place, ruling.owner, note);
    }
  for (const kind of rules.rulings ?? []) kind.apply?.(game, ruling, note);
  rules.applyRuling?.(game, ruling, note);
}

function applyRulings(play: Play, when: ReadRuling['when']): void {
  const due = play.round.rulings.filter(({ value }) => value.when === when);
  play.questions.all(due, (ruling) => applyRuling(play, ruling));
}

function topOfTheTable(play: Play): string[] {
  const { game, definition } = play;
  const state = stateFor(play, 'organiser', 'finished', []);
  const { ranking, guests = [] } = tableOf(definition, game.options);
  const ranked = state.sides
    ? rank(state.sides, [...game.sides.keys()], ranking)
    : rank(
        state.factions,
        game.playing.filter((id) => !guests.includes(id)),
        ranking,
      );
  return ranked.filter((row) => row.rank === 1).map(({ id }) => id);
}

export function playSetUp(play: Play): void {
  play.game.phase('set-up');
  admitJoiners(play);
}

/** Plays a round to its end. Gives the winners if the campaign ends with it. */
export function playRound(play: Play): readonly string[] | undefined {
  const { definition, game, ledger, round } = play;
  const { rules } = definition;
  game.phase('opening');
  rules.begin?.(game);
  for (const { id, at } of round.houseRules.filter(isGiven))
    ledger.announce('house-rule', { option: id }, { rule: 'house-rules', cause: at });
  dismissLeavers(play);
  openPlaces(play);
  admitJoiners(play);
  game.phase('opening');
  applyRulings(play, 'start');

  rules.round(game);

  game.phase('rulings');
  applyRulings(play, 'end');
  rules.end?.(game);
  game.phase('victory');
  const winners = rules.winners?.(game) ?? (game.isLastRound ? topOfTheTable(play) : undefined);
  if (winners) ledger.announce('finished', { winners: winners.map((id) => sideOrFactionRef(game.sides, id)) });
  return winners;
}
