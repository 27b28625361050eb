import type { Key } from '../../../engine/game.ts';
import { factionRef, say } from '../../../model/phrase.ts';
import { wordOptions } from '../../../model/prompt.ts';
import { addToReserve, alter, strongest } from '../forces.ts';
import type { PlanetaryGame } from '../types.ts';
import { learn, report, rollAttempts, secretDie, type Rolled } from './attempts.ts';
import { scoutAllowance } from './plans.ts';
import { goingAhead, playRaids } from './raids.ts';
import type { Planner } from './turn.ts';

function resolve(game: PlanetaryGame, attempt: Rolled): void {
  const { by, die, target } = attempt;
  if (die.value < 4 || !target.army) return report(game, attempt, die.value === 1 ? 'mishap' : 'nothing');
  report(game, attempt, 'success');
  const { id, strength } = target.army;
  learn(game, { to: by, about: id, ...(die.value === 6 ? { strength } : { 'five-or-more': strength >= 5 }) }, die.at);
}

const mishapKey = ({ by, number }: Rolled): Key => ['mishap', factionRef(by), number];

function sufferMishap(game: PlanetaryGame, attempt: Rolled): void {
  const { by, die } = attempt;
  const fleet = strongest(game.state.fleets.of(by));
  const hasReserve = game.figure(by, 'reserve') > 0;
  const { value } = game.choose({
    key: mishapKey(attempt),
    title: say('choice.mishap', { who: factionRef(by) }),
    by,
    audience: [by],
    among: wordOptions('loss', ['reserve', 'fleet']),
    fallback: 'reserve',
    foregone: !fleet || !hasReserve,
  });
  if (fleet && (value === 'fleet' || !hasReserve)) alter(game, fleet, -1, { why: 'mishap', cause: die.at });
  else addToReserve(game, by, -1, say('why.mishap'), die.at);
}

/** Gives the characters that fought in its missions. */
export function reconnoitre(game: PlanetaryGame, turns: readonly Planner[]): Set<string> {
  const results = playRaids(game, turns, ({ scouting }) => scouting);
  const attempts = turns.flatMap((turn) =>
    goingAhead(game, turn, turn.scouting, scoutAllowance(turn), results.get(turn.faction)),
  );
  const rolled = rollAttempts(game, attempts);
  for (const attempt of rolled) resolve(game, attempt);

  const mishaps = game.all(
    rolled.filter(({ die }) => die.value === 1),
    (attempt) => ({
      ...attempt,
      die: secretDie(game, attempt.by, mishapKey(attempt), say('roll.mishap', { who: factionRef(attempt.by) })),
    }),
  );
  for (const mishap of mishaps) if (mishap.die.value === 1) sufferMishap(game, mishap);
  return new Set([...results.values()].flatMap(({ fought }) => fought));
}
