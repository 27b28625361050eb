import type { Game } from '../../engine/game.ts';
import { findSide } from '../../engine/names.ts';
import type { Note } from '../../model/event.ts';
import { exactly } from '../../model/figures.ts';
import { factionRef, say } from '../../model/phrase.ts';
import { askPick, factionOptions, sideOptions } from '../../model/prompt.ts';
import type { Feature } from '../feature.ts';
import { shiftRecord, type Records } from '../games/records.ts';
import { lentTo, type Loans } from '../income/loans.ts';
import * as takes from '../orders/takes.ts';
import type { NextField } from '../orders/verb.ts';
import { rulings, rulingsFor, type RulingView } from '../rulings.ts';
import { changeable } from '../tracks/figures.ts';
import { sideOf, sideShown } from './sides.ts';
import { words } from './words.ts';

type ChangingSides = Records & Loans;
type View = RulingView<ChangingSides>;

/** A side's figures include its factions'. So the old side is given what the faction has earned, and the new is charged it. */
function leaveFiguresBehind(game: Game<ChangingSides>, faction: string, from: string, to: string, note: Note): void {
  const who = factionRef(faction);
  for (const { id: track } of changeable(game.tracks)) {
    const amount = exactly(game.figure(faction, track) - lentTo(game, faction, track));
    game.post({ who: from, track, amount, why: say('why.left-behind', { who }) }, note);
    game.post({ who: to, track, amount: -amount, why: say('why.earned-elsewhere', { who }) }, note);
  }
  shiftRecord(game, faction, from, 1);
  shiftRecord(game, faction, to, -1);
}

function* askFaction({ turn: { sight } }: NextField<View>) {
  const { factions } = sight.state;
  const playing = Object.keys(factions).filter(
    (id) => factions[id]?.['rank'] !== null || sight.setting.guests.includes(id),
  );
  return yield* askPick(say('ask.turncoat'), factionOptions(playing));
}

const joins = rulingsFor<ChangingSides>()({
  fields: {
    faction: {
      ...takes.faction<View>(),
      trials: ({ sight }: View) => Object.keys(sight.state.sides ?? {}).slice(1),
      ask: askFaction,
    },
    joins: takes.thing<View, string>({
      among: ({ sight: { state } }, { faction }) =>
        sideOptions(Object.keys(state.sides ?? {}).filter((side) => side !== sideShown(state, faction as string))),
      find: (typed, { names }) => findSide(names, typed),
    }),
  },
  effect(game, { faction, joins: to }, { cause }) {
    const [from, note] = [sideOf(game, faction), { cause, rule: 'sides' }];
    if (from === to) return;
    game.changeSide(faction, to, note, game.setting.guests.includes(faction));
    if (from !== undefined && !game.setting.guests.includes(faction)) leaveFiguresBehind(game, faction, from, to, note);
  },
});

/** The ruling by which a faction goes over to another side. */
export const changingSides: Feature<ChangingSides> = {
  ...rulings<ChangingSides>({ joins }),
  rulebook: ({ sides }) => (sides.size > 0 ? [{ id: 'sides' }] : []),
  words,
};
