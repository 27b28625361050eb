import { namesAsOf } from '../../engine/name-index.ts';
import type { RuleSection } from '../../engine/rule-set.ts';
import { heading, paragraph, type Block } from '../../model/block.ts';
import { toId } from '../../model/id.ts';
import { tellBranch, type Branch, type Fixture, type League, type Scenario } from '../../model/league.ts';
import { say } from '../../model/phrase.ts';
import type { Feature, Types } from '../feature.ts';
import type { GameKeys } from '../games/keys.ts';
import type { Sides } from '../sides/sides.ts';
import { readScenarios, scenariosKey } from './read.ts';
import { words } from './words.ts';

const keys = { setUp: { scenarios: scenariosKey } };

export type Scenarios = Sides & Types<{ keys: typeof keys & GameKeys; setting: Pick<League, 'scenarios'> }>;

/** `turn` tells apart the times that the tree makes a fixture. */
export const fixtureFor = ({ id, name, between, at }: Scenario, round: number, turn: number): Fixture => ({
  id: `${id}::${turn}`,
  round,
  entrants: between.map((faction) => ({ kind: 'faction', id: faction })),
  at,
  mission: name,
  scenario: id,
});

/** The branch that a result takes, if any. `winners` holds a faction and then its side, or null for a draw. */
export function branchFor(
  { next }: Scenario,
  winners: readonly (string | null | undefined)[],
  grade?: string,
): Branch | undefined {
  const withGrade = (wanted: string | undefined) =>
    winners.flatMap((winner) => next.filter((branch) => branch.winner === winner && branch.grade?.id === wanted));
  return withGrade(grade)[0] ?? withGrade(undefined)[0];
}

function aboutScenario({ scenarios, sides }: Scenarios['setting'], { name, briefing, next }: Scenario): Block[] {
  const items = next.map((branch) => tellBranch(branch, scenarios, sides));
  return [
    heading(name),
    ...(briefing === undefined ? [] : [paragraph(briefing)]),
    { kind: 'list', items: [...items, say('scenario.otherwise')] },
  ];
}

function rulebook(setting: Scenarios['setting']): RuleSection[] {
  const all = [...setting.scenarios.values()];
  const blocks = all.flatMap((each) => aboutScenario(setting, each));
  return all[0] ? [{ id: 'scenarios', facts: { first: all[0].name }, blocks }] : [];
}

/** A tree of scenarios, in which each result picks the next. The feature `fixtures` plays it. */
export const scenarios: Feature<Scenarios> = {
  keys,
  prepare({ own, options, factions, earlier, attempt }) {
    const grades = options.grades === 'none' ? [] : options.grades.map(({ id, key }) => ({ id, name: key.value }));
    const readAll = () =>
      readScenarios({ all: own.scenarios, grades, names: namesAsOf(0, factions, earlier.sides, earlier.places) });
    const read = (own.scenarios.length > 0 ? attempt(readAll) : undefined) ?? [];
    return { setting: { scenarios: new Map(read.map((each) => [each.id, each])) } };
  },
  briefing({ setting }, { mission = '' }) {
    const scenario = [...setting.scenarios.values()].find(({ name }) => toId(name) === toId(mission));
    return scenario ? aboutScenario(setting, scenario) : [];
  },
  league: (setting) => ({ scenarios: setting.scenarios }),
  rulebook,
  words,
};
