import { exactly, totalOf } from '../../model/figures.ts';
import { factionRef, say, type Term } from '../../model/phrase.ts';
import type { ArmyReport } from './battle-report.ts';
import type { ArmyUnit, VanguardGame } from './types.ts';
import { armyOf, partPhrase, rivalOf, worthOf } from './units.ts';

/** The reasons for which models count, in the order of the count's lines. */
const REASONS = ['chased', 'rallied', 'held', 'unused', 'withdrew', 'last-battle'] as const;
type Reason = (typeof REASONS)[number];

/** Why the models of a unit that never pursued count, if they do. */
function reasonForStanding(game: VanguardGame, faction: string, { stood, section }: ArmyUnit): Reason | undefined {
  const { stray, main, retreat } = game.state.course.battles;
  const rival = rivalOf(game, faction);
  const [heldTheField, wonTheRetreat] = [main?.winner !== rival, retreat?.winner === faction];
  switch (stood) {
    case undefined:
      return section === 'rearguard' && heldTheField && game.options['count-unused-rearguard'] ? 'unused' : undefined;
    case 'vanguards':
      return undefined;
    case 'stray':
      return stray?.winner === rival && (main?.winner === faction || wonTheRetreat) ? 'rallied' : undefined;
    case 'main':
      return heldTheField ? 'held' : wonTheRetreat ? 'withdrew' : undefined;
    case 'retreat':
      return 'last-battle';
  }
}

function termsOf(game: VanguardGame, { host: { faction }, recovered }: ArmyReport): Term[] {
  const parts = armyOf(game, faction)
    .filter(({ fortification }) => !fortification)
    .flatMap((unit) => [
      { unit, models: unit.alive.chasing, reason: 'chased' },
      { unit, models: unit.alive.standing, reason: reasonForStanding(game, faction, unit) },
      { unit, models: unit.alive.pursuing, reason: 'last-battle' },
    ]);
  const terms = REASONS.flatMap((reason) =>
    parts
      .filter((part) => part.reason === reason && part.models > 0)
      .map((part) => ({ label: say(`counted.${reason}`, { part: partPhrase(part) }), amount: worthOf(part) })),
  );
  return recovered > 0 ? [...terms, { label: say('counted.recovered'), amount: recovered }] : terms;
}

/** Counts what each army has left after the last battle, and pays the one with more. */
export function countSurvivors(game: VanguardGame, reports: readonly ArmyReport[]): void {
  const { counts, course } = game.state;
  game.phase('count');
  course.way.push('count');
  for (const report of reports) counts.set(report.host.faction, termsOf(game, report));
  for (const [faction, terms] of counts)
    game.emit('counted', { who: factionRef(faction), count: totalOf(terms) }, { audience: 'public' });
  for (const [who, terms] of counts) {
    const facts = { count: totalOf(terms), other: totalOf(counts.get(rivalOf(game, who)) ?? []) };
    if (facts.count > facts.other) game.post({ who, track: 'points', amount: 1, why: say('why.count', facts) });
    if (facts.count > 2 * facts.other) game.post({ who, track: 'points', amount: 1, why: say('why.double', facts) });
  }
}

/** Once the count is made, gives the verdict and who has the most points. */
export function winners(game: VanguardGame): string[] | undefined {
  if (game.state.counts.size === 0) return undefined;
  const points = game.setting.map((faction) => game.figure(faction, 'points'));
  const [most, least] = [Math.max(...points), Math.min(...points)];
  const best = game.setting.filter((_, index) => points[index] === most);
  const [first, second] = best.map(factionRef);
  const isDecisive = exactly(most - least) >= game.options['decisive-margin'];
  const verdict = second ? 'draw' : isDecisive ? 'decisive' : 'close';
  game.state.verdict = verdict;
  game.emit('verdict', { who: first ?? null, verdict, most, least }, { audience: 'public' });
  return best;
}
