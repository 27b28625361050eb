import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { isSource, roleOf } from '../../../src/source/paths.ts';
import { RULE_SETS } from '../../support/campaign.js';
import { readFiles, ROOT } from '../../support/command.js';

const ajv = new Ajv({ allowUnionTypes: true });
const validators = new Map();

function validatorFor(name) {
  const path = createRequire(import.meta.url).resolve(`campaign-chronicle/schemas/${name}.json`);
  if (!validators.has(name)) validators.set(name, ajv.compile(JSON.parse(readFileSync(path, 'utf8'))));
  return validators.get(name);
}

function expectValid(files) {
  const keysOf = (text) => load(/^---\n(.*?\n)---/s.exec(text)?.[1] ?? '{}') ?? {};
  const { rules } = keysOf(String(files.get('campaign.md')));
  for (const [path, text] of [...files].filter(([each]) => isSource(each))) {
    const { kind } = roleOf(path);
    const validate = validatorFor(['round', 'set-up'].includes(kind) ? `${rules}.${kind}` : 'story');
    expect(validate(keysOf(String(text))) || `${path}: ${ajv.errorsText(validate.errors)}`).toBe(true);
  }
}

test.each(readdirSync(join(ROOT, 'campaigns')))('the example %s is valid', (name) =>
  expectValid(readFiles(join(ROOT, 'campaigns', name))),
);

test.each([...RULE_SETS])('what the forms write for %s is valid', (_, rules) => {
  for (const seed of [1, 2, 3]) expectValid(playAtRandom(rules, { seed }));
});

test.each([
  ['hex-city.set-up', 'facions: {}'],
  ['hex-city.set-up', 'rounds: many'],
  ['hex-city.set-up', 'factions: { a: { archetypes: [sneaking] } }'],
  ['hex-city.set-up', 'options: { winner-secures: perhaps }'],
  ['hex-city.round', 'open: true'],
  ['freeform.round', 'rulings: [{ faction: a }]'],
  ['freeform.round', 'battle: { result: won }'],
  ['planetary.round', 'preparation: { a: [{ raise: { army: X, at: A1, strength: lots } }] }'],
  ['vanguard.set-up', 'armies: { a: { main: { Pikes: { pints: 3 } } } }'],
  ['story', 'orders: {}'],
])('%s refuses "%s"', (name, yaml) => expect(validatorFor(name)(load(yaml))).toBe(false));
