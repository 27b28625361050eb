import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../../src/bot/play.ts';
import { frontMatter, play, RULE_SETS } from '../../../support/campaign.js';
import { chronicle, readFiles, scratch } from '../../../support/command.js';

const rules = RULE_SETS.get('planetary');
const FACTIONS = ['karn', 'sull', 'teth', 'umber'];
const KEEPER = 'karn';
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Two rounds and a part of the third, with an answer in each file, and a secret ruling that changes nothing. */
function unfinished(seed) {
  const files = [...playAtRandom(rules, { seed, factions: FACTIONS, rounds: 3, places: 28, layout: 'split' })];
  const third = files.filter(([path]) => path.startsWith('rounds/3/')).length;
  const ruling = frontMatter(`rulings: [{ why: A cache, secret: true, faction: ${KEEPER}, add: { stored: 0 } }]`);
  return new Map([...files.slice(0, files.length - third + ((seed * 7) % third)), ['rounds/2/ruling.md', ruling]]);
}

const edit =
  (pattern, change, folder = '') =>
  (files) =>
    new Map([...files].map(([path, text]) => [path, path.startsWith(folder) ? text.replace(pattern, change) : text]));

/** Ways to change what only the keeper knows. */
const SECRETS = {
  'a scout’s die': edit(/(scout karn \w+): ([2-6])/, (_, key, die) => `${key}: ${die === '6' ? 2 : 6}`),
  'a spy’s or saboteur’s die': edit(
    /((?:spy|sabotage) karn \w+): ([3-6])/,
    (_, key, die) => `${key}: ${die === '3' ? 4 : 3}`,
  ),
  'a die for a character in reserve': (files) => {
    const { characters } = play(files).history().latest.state;
    const own = Object.keys(characters).filter((id) => characters[id].faction === KEEPER);
    return edit(
      new RegExp(`(available (?:${own.join('|')}) \\w+): (\\d)`),
      (_, key, die) => `${key}: ${7 - die}`,
    )(files);
  },
  'a dispatch': edit(/^---\n(?:preparation|consolidation):\n {2}karn:[^]*/, '$&Operation Moonflower begins.\n'),
  'a secret ruling': edit(/A cache(.*)stored: 0/, 'A hoard$1stored: 1'),
  'the order in which armies are raised': edit(
    /(preparation:\n {2}karn:\n)( +- .*raise.*\n)( +- .*raise.*\n)/,
    '$1$3$2',
  ),
  'the starting reserve': edit(/^( {2}karn:\n {4})characters: (.*)/m, '$1{ reserve: 11, characters: $2 }'),
  'an army’s strength': edit(
    /(preparation:\n {2}karn:\n[^]*?raise: .*strength: )([2-9])/,
    (_, start, strength) => start + (strength - 1),
  ),
  'the number of recruits': edit(
    /(consolidation:\n {2}karn:[^]*?recruit: )([2-9])/,
    (_, start, count) => start + (count - 1),
    'rounds/2/',
  ),
  'where a character is': edit(/(preparation:\n {2}karn:\n[^]*?) +- .*assign.*\n/, '$1    # Nobody is assigned.\n'),
};

/** What the manual says that everyone knows, read from the organiser's history by this test's own list. */
function commonKnowledge({ rounds, pending }) {
  const keep = (things, ...keys) => Object.entries(things).map(([id, thing]) => [id, ...keys.map((key) => thing[key])]);
  return JSON.stringify([
    pending.map(({ slot }) => slot),
    rounds.map(({ state, events }) => [
      state.places,
      keep(state.armies, 'at', 'markers'),
      keep(state.fleets, 'strength'),
      keep(state.offensives, 'captured'),
      events.filter(({ type }) => ['defended', 'gone', 'lifted'].includes(type)).map(({ facts }) => facts),
    ]),
  ]);
}

/** What a faction has a right to besides: its own forces, its battles' figures and its intelligence. */
function dueTo(faction, { rounds }) {
  const own = (things) => Object.values(things).filter((thing) => thing.faction === faction);
  const isThere = (forces) => forces.some((force) => force.faction === faction);
  return JSON.stringify(
    rounds.map(({ state, events }) => {
      const strengths = events.filter(({ type }) => type === 'strength').map(({ facts }) => facts);
      const fought = new Set(strengths.filter(({ who }) => who.id === faction).map(({ place }) => place.id));
      return [
        state.factions[faction],
        [state.armies, state.fleets, state.characters].map(own),
        state.intelligence.filter(({ to }) => to === faction),
        strengths.filter(({ place }) => fought.has(place.id)).map(({ total }) => total),
        events.filter(({ type, facts }) => type === 'losses' && fought.has(facts.place.id)).map(({ facts }) => facts),
        Object.values(state.fronts)
          .filter(({ forces }) => isThere(forces))
          .map(({ forces, prospects }) => [forces.map(({ strength }) => strength), prospects]),
      ];
    }),
  );
}

// A victim with a choice of characters to give away is told of the spy by being asked.
const isAskedAboutSpies = (history) =>
  history.rounds.some(({ events }) => events.some(({ facts }) => facts.question?.say === 'choice.name'));

/** As text, so that the order of keys counts too. */
const wholeOf = (history) =>
  JSON.stringify(
    { ...history, rules: null },
    (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value),
    1,
  );

const originals = new Map(SEEDS.map((seed) => [seed, unfinished(seed)]));
const replays = new Map([...originals.values()].map((files) => [files, play(files)]));

/** The changed campaign, if it is legal, differs for the keeper, and looks the same on the map. */
function twinOf(files, change) {
  const [one, changed] = [replays.get(files), change(files)];
  const other = play(changed);
  if (other.errors.length > 0 || wholeOf(one.history(KEEPER)) === wholeOf(other.history(KEEPER))) return undefined;
  return commonKnowledge(one.history()) === commonKnowledge(other.history()) ? { one, other, changed } : undefined;
}

describe('two campaigns that differ only in a secret', () => {
  test.each(Object.entries(SECRETS))('give the same history to all who may not know %s', (_, change) => {
    const twins = [...originals.values()].flatMap((files) => twinOf(files, change) ?? []);
    expect(twins.length).toBeGreaterThan(0);
    for (const { one, other } of twins) {
      const unaware = FACTIONS.filter(
        (faction) =>
          faction !== KEEPER &&
          dueTo(faction, one.history()) === dueTo(faction, other.history()) &&
          ![one, other].some((each) => isAskedAboutSpies(each.history(faction))),
      );
      for (const viewer of ['public', ...unaware])
        expect(wholeOf(other.history(viewer)), viewer).toBe(wholeOf(one.history(viewer)));
    }
  });

  test.each([1, 2])('give the same public site, byte for byte (seed %i)', async (seed) => {
    const files = originals.get(seed);
    let changes = (same) => same;
    for (const change of Object.values(SECRETS)) {
      const soFar = changes;
      const more = (each) => change(soFar(each));
      if (twinOf(files, more)) changes = more;
    }
    expect(changes(files)).not.toEqual(files);

    const sites = [];
    for (const version of [files, changes(files)]) {
      const folder = scratch(new Map([...version].map(([path, text]) => [`campaigns/war/${path}`, text])));
      const { status, output } = await chronicle(folder, ['build', '--draft', '--site', 'https://example.org/']);
      expect(status, output).toBe(0);
      sites.push(readFiles(join(folder, 'dist')));
    }
    const [one, other] = sites;
    expect([...other.keys()]).toEqual([...one.keys()]);
    expect([...one].filter(([path, bytes]) => !bytes.equals(other.get(path))).map(([path]) => path)).toEqual([]);
  });
});
