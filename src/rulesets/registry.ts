import type { RuleSet, Starter } from '../engine/rule-set.ts';
import type { RuleTypes } from '../engine/rule-types.ts';

/** The engine hands a rule set only what that rule set made, so it need not know the types. */
const erased = <T extends RuleTypes>(rules: RuleSet<T>) => rules as unknown as RuleSet;

/** Each loads on demand, so that a command pays only for the rule sets that it uses. */
export const builtInRules: ReadonlyMap<string, () => Promise<RuleSet>> = new Map([
  ['freeform', async () => erased((await import('./freeform/index.ts')).freeform)],
  ['hex-city', async () => erased((await import('./hex-city/index.ts')).hexCity)],
  ['planetary', async () => erased((await import('./planetary/index.ts')).planetary)],
  ['sub-sector', async () => erased((await import('./sub-sector/index.ts')).subSector)],
  ['vanguard', async () => erased((await import('./vanguard/index.ts')).vanguard)],
]);

export const allBuiltInRules = (): Promise<RuleSet[]> =>
  Promise.all(Array.from(builtInRules.values(), (load) => load()));

/** One way to start a campaign. */
export interface Startable {
  /** The id of its rule set, or the name of a kind of campaign, such as `league`. */
  readonly id: string;
  readonly rules: RuleSet;
  readonly starter: Starter;
}

/** Each rule set's own starter, and then a ready campaign of each kind that clubs play. */
export async function allStartables(): Promise<Startable[]> {
  const [all, { freeform }, { READY_CAMPAIGNS }] = await Promise.all([
    allBuiltInRules(),
    import('./freeform/index.ts'),
    import('./freeform/like/index.ts'),
  ]);
  return [
    ...all.flatMap((rules) => (rules.starter ? [{ id: rules.id, rules, starter: rules.starter }] : [])),
    ...Object.entries(READY_CAMPAIGNS).map(([id, starter]) => ({ id, rules: erased(freeform), starter })),
  ];
}
