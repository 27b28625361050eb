import { posix } from 'node:path';
import { compileFunction } from 'node:vm';
import type * as z from 'zod';
import type { LoadedRules } from '../../campaign/host.ts';
import { RESULT_SHAPES, ruleSetShape, tellIssue } from '../../campaign/rule-set-shape.ts';
import { PACKAGE } from '../../club/package-file.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import * as publicInterface from '../../index.ts';
import { defineRules, type OwnRules } from '../../kit/define-rules.ts';
import { withUnits } from '../../kit/with-units.ts';
import type { Located } from '../../model/node.ts';
import { bundleRules, forBrowser, type Bundle } from './bundle.ts';
import { FaultLocator, SCRIPT_NAME } from './fault-locator.ts';
import { replayAndTry } from './try-out.ts';

const GUIDE = 'The manual’s page on writing a rule set, docs/own-rules.md, shows each part.';

/** The bundle gets this very copy of the package, so a club need not install it and a `Fault` is the same class. */
function evaluate({ code }: Bundle): unknown {
  const module: { exports: { default?: unknown } } = { exports: {} };
  const require = (name: string) => {
    if (name === PACKAGE) return publicInterface;
    throw new Error(`it cannot import "${name}"`);
  };
  const run = compileFunction(code, ['module', 'require'], { filename: SCRIPT_NAME });
  Reflect.apply(run, undefined, [module, require]);
  return module.exports.default;
}

function problemsOf(issue: z.core.$ZodIssue) {
  if (issue.code !== 'unrecognized_keys')
    return [{ path: issue.path, message: `The rule set has the wrong shape. ${tellIssue(issue)}.`, hint: GUIDE }];
  return issue.keys.map((key, index) => ({
    path: [...issue.path, key],
    message: `"${key}" is not a part of ${issue.path.length > 0 ? `"${issue.path.join('.')}"` : 'a rule set'}.`,
    hint: index === 0 ? issue.message : GUIDE,
  }));
}

function checkShape(exported: unknown, locator: FaultLocator): asserts exported is OwnRules {
  if (typeof exported !== 'object' || exported === null)
    locator.refuse({
      path: [],
      message: 'This file does not export a rule set.',
      hint: 'End it with "export default defineRules({ … });".',
    });
  const issues = ruleSetShape.safeParse(exported).error?.issues;
  if (issues) locator.refuse(...issues.flatMap(problemsOf));
}

const isSteps = (value: unknown): boolean => Object.prototype.toString.call(value) === '[object Generator]';

function checkResult(name: string, result: unknown, locator: FaultLocator): void {
  if (result instanceof Promise || isSteps(result)) {
    // Its own failure would otherwise end the process later.
    Promise.resolve(result).catch(() => undefined);
    const hint = 'Remove "async" or "*": asking for something gives its answer at once.';
    locator.refuse({ path: [name], message: `"${name}" must be an ordinary function.`, hint });
  }
  const [issue] = RESULT_SHAPES.get(name)?.safeParse(result).error?.issues ?? [];
  if (issue)
    locator.refuse({ path: [name], message: `"${name}" gave the wrong shape. ${tellIssue(issue)}.`, hint: GUIDE });
}

/** The same rule set, with each function's failures and results checked. */
function guarded(rules: RuleSet, locator: FaultLocator): RuleSet {
  const parts = Object.entries(rules).map(([name, part]: [string, unknown]) => {
    if (typeof part !== 'function') return [name, part];
    const checked = (...given: unknown[]): unknown => {
      const result: unknown = locator.run(`in "${name}"`, [name], (): unknown => Reflect.apply(part, rules, given));
      checkResult(name, result, locator);
      return result;
    };
    return [name, checked];
  });
  return Object.fromEntries(parts) as RuleSet;
}

/** Reads a club's rule set afresh from the campaign's folder. Nothing is written to disk. */
export async function loadOwnRules(folder: string, named: Located<string>): Promise<LoadedRules> {
  const bundle = await bundleRules(folder, named);
  const locator = new FaultLocator(folder, bundle);
  const exported = locator.run('as it loaded', [], () => evaluate(bundle));
  checkShape(exported, locator);
  const rules = withUnits(defineRules({ ...exported, id: exported.id || posix.parse(bundle.entry).name }));
  const words = { ...rules.words, en: { 'rules.name': rules.id, 'rules.credit': '', ...rules.words.en } };
  const checked = guarded({ ...(rules as RuleSet), words }, locator);
  return {
    rules: checked,
    replay: (files, options) => replayAndTry(files, checked, locator, options),
    browserModule: () => forBrowser(bundle),
  };
}
