import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../../src/bot/play.ts';
import { toId } from '../../../../src/model/id.ts';
import { vanguard } from '../../../../src/rulesets/vanguard/index.ts';
import { readSources } from '../../../../src/source/read.ts';
import { writeSource } from '../../../../src/source/write.ts';
import { frontMatter, play } from '../../../support/campaign.js';
import { chronicle, readFiles, scratch } from '../../../support/command.js';
import { valuesIn } from '../../../support/nodes.js';
import { marl, QUIET_START } from '../../../support/rulesets/vanguard.js';

const STRANGER = 'Nightjars';

/** Gives a unit another name, cost, strength, speed, item and commander, and adds a second beside it. */
function disguise(text, faction, id) {
  const keys = valuesIn(readSources([['any.md', text]]).files[0].data);
  for (const units of [...Object.values(keys.armies?.[faction] ?? {}), keys.battle?.arrivals?.[faction] ?? {}]) {
    const name = Object.keys(units).find((key) => toId(key) === id);
    if (!name) continue;
    const old = units[name];
    delete units[name];
    if (Array.isArray(old)) units[STRANGER] = ['1/6', '2/6', '3/6', '4/6'];
    else {
      const changed = { ...old, points: Math.floor(old.points / 3), models: 33, speed: 12, commander: 'Dee' };
      Object.assign(units, {
        [STRANGER]: { ...changed, items: ['Moon Key'] },
        'Nightjars Too': { ...changed, items: [] },
      });
    }
  }
  return writeSource(keys);
}

/** Two unfinished campaigns that differ only in a unit that is still secret, and that unit's rival. */
function twins([seed, cut, pick]) {
  const all = [...playAtRandom(vanguard, { seed, layout: 'split' })];
  const files = all.slice(0, Math.max(2, all.length - 1 - cut));
  const [whole, open] = ['organiser', 'public'].map((as) => play(new Map(files)).state({ as }).factions);
  const secrets = Object.keys(whole).flatMap((faction) =>
    Object.keys(whole[faction].units).flatMap((id) => (id in open[faction].units ? [] : [[faction, id]])),
  );
  fc.pre(secrets.length > 0);
  const [faction, id] = secrets[pick % secrets.length];
  const other = files.map(([path, text]) => [path, path === 'campaign.md' ? text : disguise(text, faction, id)]);
  expect(Object.keys(play(new Map(other)).state().factions[faction].units)).toContain(toId(STRANGER));
  return { campaigns: [new Map(files), new Map(other)], rival: Object.keys(whole).find((each) => each !== faction) };
}

const dataIn = (history) => Object.entries(history).filter(([, value]) => typeof value !== 'function');

const draws = (latest) => fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.nat(latest), fc.nat(99));

describe('two campaigns that differ only in a secret unit', () => {
  test('give the public and the rival the same history', () => {
    function check(draw) {
      const { campaigns, rival } = twins(draw);
      const [first, second] = campaigns.map((files) => play(files));
      for (const viewer of ['public', rival])
        expect(dataIn(second.history(viewer))).toEqual(dataIn(first.history(viewer)));
    }
    fc.assert(fc.property(draws(6), check), { seed: 5, numRuns: 50, endOnFailure: true });
  });

  test('give the same public site, byte for byte', { timeout: 120_000 }, async () => {
    const pairs = [];
    fc.assert(
      fc.property(draws(4), (draw) => void pairs.push(twins(draw).campaigns)),
      { seed: 7, numRuns: 10 },
    );
    async function siteOf(which) {
      const files = pairs.flatMap((pair, index) =>
        [...pair[which]].map(([path, text]) => [`campaigns/war-${index}/${path}`, text]),
      );
      const folder = scratch(new Map(files));
      const { status, output } = await chronicle(folder, ['build', '--draft', '--site', 'https://example.org/club/']);
      expect(status, output).toBe(0);
      return readFiles(join(folder, 'dist'));
    }
    const [first, second] = await Promise.all([siteOf(0), siteOf(1)]);
    expect([...first.keys()]).toContain('war-9/state.json');
    expect([...second.keys()]).toEqual([...first.keys()]);
    expect([...first.keys()].filter((path) => !first.get(path).equals(second.get(path)))).toEqual([]);
  });
});

describe("a battle report's story", () => {
  const readers = (arrivals, rest = {}) => {
    const report = frontMatter(`battle: { winner: boar, arrivals: ${arrivals} }`, 'It rained.');
    const campaign = play({ ...marl({ 1: QUIET_START, ...rest }), 'rounds/3/report.md': report });
    return ['public', 'heron', 'boar'].filter((viewer) =>
      campaign.history(viewer).rounds[3].texts.some(({ kind }) => kind === 'report'),
    );
  };

  test('is public if its entry tells of no secret unit', () =>
    expect(readers('{ heron: { Riders: 1/5 }, boar: { Slingers: 1/1 } }')).toEqual(['public', 'heron', 'boar']));

  test('is as secret as a unit that was rolled for and never came, until the end', () => {
    expect(readers('{ heron: { Bowmen: 1/5 } }')).toEqual(['heron']);
    expect(readers('{ heron: { Bowmen: 1/5 }, boar: { Slingers: 1/2 } }')).toEqual([]);
    const ending = { 3: 'choices: { pursuit: Warlord }', 4: 'battle: { winner: draw }' };
    expect(readers('{ heron: { Bowmen: 1/5 } }', ending)).toEqual(['public', 'heron', 'boar']);
  });
});
