import type { BattleResult, Game } from '../../engine/game.ts';
import { trackName } from '../../model/entities.ts';
import { groupBy, unlessEmpty } from '../../model/groups.ts';
import { known, toId } from '../../model/id.ts';
import type { Location } from '../../model/node.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, orNone, say, sideOrFactionRef, type Fact } from '../../model/phrase.ts';
import type { Feature, Types } from '../feature.ts';
import { evaluate, type Subject } from '../formulas/evaluate.ts';
import { evaluateWithDice, readingOf } from '../formulas/reading.ts';
import { subjectsOf, type Subjects } from '../formulas/subjects.ts';
import { setFigure, type Books } from '../logs/bookkeeping.ts';
import { contendersOf, type Standings } from '../standings/standings.ts';
import { postToUnit } from '../units/change.ts';
import { unitsFielded } from '../units/in-games.ts';
import { isInService, rosterOf, statusOf, type Unit } from '../units/unit.ts';
import { gameFactsOf, type AfterGames } from './game-facts.ts';
import { effectsKey, effectsOf, type Effect } from './read.ts';
import { words } from './words.ts';

const keys = { options: { effects: effectsKey } };

/** What an effect will do to one faction or unit, worked out before it does anything. */
interface EffectPlan {
  readonly effect: Effect;
  readonly faction: string;
  readonly unit?: Unit;
  /** Those of the effect's `amounts`. */
  readonly values: readonly number[];
}

export type Effects = AfterGames &
  Books &
  Standings &
  Types<{ keys: typeof keys; state: { afterGame: readonly EffectPlan[] } }>;

const inForce = onceEach((game: Game<Effects>) => effectsOf(game.options.effects, game.setting));

const isMet = (effect: Effect, subject: Subject): boolean => !effect.if || evaluate(effect.if, subject) !== 0;

function plansFor(
  game: Game<Effects>,
  effect: Effect,
  faction: string,
  subjects: Subjects,
  mayTakePart: (unit: Unit) => boolean,
): EffectPlan[] {
  const valuesFor = (subject: Subject) =>
    effect.amounts.map(({ formula }) =>
      evaluateWithDice(game, formula, subject, {
        key: [toId(effect.why), factionRef(faction)],
        title: say('roll.effect', { why: effect.why, who: factionRef(faction), formula: formula.text }),
      }),
    );
  if (effect.for === 'factions') {
    const subject = subjects.holder(faction);
    return isMet(effect, subject) ? [{ effect, faction, values: valuesFor(subject) }] : [];
  }
  return rosterOf(game, faction)
    .units.filter((unit) => mayTakePart(unit) && isMet(effect, subjects.unit(unit)))
    .map((unit) => ({ effect, faction, unit, values: valuesFor(subjects.unit(unit)) }));
}

function carryOut(game: Game<Effects>, { effect, faction: who, unit, values }: EffectPlan, at: Location): void {
  if (unit && !isInService(unit)) return;
  const cause = { why: effect.why, note: { rule: 'effects', cause: at } };
  effect.amounts.forEach(({ how, track }, index) => {
    const value = values[index] ?? 0;
    if (unit) postToUnit(game, unit, track, value + (how === 'add' ? known(unit.figures, track.id) : 0), cause);
    else if (how === 'set') setFigure(game, who, track.id, value, cause);
    else game.post({ who, track: track.id, amount: value, why: cause.why }, cause.note);
  });
}

/** Every formula sees the figures as they stood before the game, so all are worked out now. */
function planAfterGame(game: Game<Effects>, result: BattleResult<Effects, unknown>): EffectPlan[] {
  const effects = inForce(game).filter(({ after }) => after === 'game');
  if (effects.length === 0) return [];
  const subjects = subjectsOf(readingOf(game), gameFactsOf(game, result));
  const fielded = groupBy(unitsFielded(game, result), ({ faction }) => faction);
  const fought = (unit: Unit) => statusOf(unit) === 'ready' && (fielded.get(unit.faction)?.includes(unit) ?? true);
  return effects.flatMap((effect) =>
    result.between.flatMap((faction) => plansFor(game, effect, faction, subjects, fought)),
  );
}

function applyAfterRound(game: Game<Effects>): void {
  game.phase('effects');
  for (const effect of inForce(game).filter(({ after }) => after === 'round')) {
    const subjects = subjectsOf(readingOf(game));
    const plans = game.all(game.playing, (faction) => plansFor(game, effect, faction, subjects, isInService));
    for (const plan of plans.flat()) carryOut(game, plan, effect.at);
  }
}

/** The best ranked of all that meet an effect with `victory`. */
function winners(game: Game<Effects>): string[] | undefined {
  const deciding = inForce(game).filter(({ victory }) => victory);
  if (deciding.length === 0) return undefined;
  const subjects = subjectsOf(readingOf(game));
  const metBy = (id: string) => deciding.find((effect) => isMet(effect, subjects.holder(id)));
  const meeting = contendersOf(game).filter(({ id }) => metBy(id));
  const best = meeting.filter(({ rank }) => rank === meeting[0]?.rank).map(({ id }) => id);
  for (const id of best)
    game.emit('met-victory', { who: sideOrFactionRef(game.sides, id), why: metBy(id)?.why }, { rule: 'effects' });
  return unlessEmpty(best);
}

function inWords({ why, after, victory, amounts, ...effect }: Effect): Fact {
  const changes = amounts.map(({ how, track, formula }) =>
    say(`rule.effect.${how}`, { track: trackName(track), formula: formula.text }),
  );
  const does = victory ? [...changes, say('rule.effect.victory')] : changes;
  return say('rule.effect', { why, after, for: effect.for, test: effect.if?.text, does });
}

/** House rules that run by themselves, after each game or each round. */
export const effects: Feature<Effects> = {
  keys,
  prepare: () => ({ state: { afterGame: [] } }),
  checkOptions: (options, setting) => void effectsOf(options.effects, setting),
  beforeBattle(game, result) {
    game.state.afterGame = planAfterGame(game, result);
  },
  afterBattle(game, { at }) {
    for (const plan of game.state.afterGame) carryOut(game, plan, at);
  },
  round: applyAfterRound,
  winners,
  rulebook(setting, options) {
    const items = effectsOf(options.effects, setting).map(inWords);
    return items.length > 0 ? [{ id: 'effects', blocks: [{ kind: 'list', items }] }] : [];
  },
  optionsInWords: (setting, options) => ({
    effects: orNone(effectsOf(options.effects, setting).map(({ why }) => why)),
  }),
  words,
};
