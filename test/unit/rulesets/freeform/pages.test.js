import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../../src/bot/play.ts';
import { sightOf } from '../../../../src/engine/history.ts';
import { stepAtRandom } from '../../../../src/model/random.ts';
import { seeded } from '../../../../src/model/seeded.ts';
import { freeform } from '../../../../src/rulesets/freeform/index.ts';
import { play, voiceFor } from '../../../support/campaign.js';
import { campaign } from '../../../support/rulesets/freeform.js';

const TWO = 'factions: { owls: {}, rams: {} }';

function sightIn(played) {
  const history = played.history('public');
  return sightOf(history, history.latest);
}
const sceneOf = (map) => freeform.draw(sightIn(campaign(`${TWO}\nmap: ${map}`)));

describe('the map', () => {
  test('of a league is nothing', () => expect(freeform.draw(sightIn(campaign(TWO)))).toBeUndefined());

  test('of hexes draws only links between hexes that do not touch', () => {
    const { regions, lines } = sceneOf('{ size: 3x1, hexes: { A1: { owner: owls, points: 2, links: [B1, C1] } } }');
    expect(regions[0]).toMatchObject({ owner: 'owls', badge: 2 });
    expect(lines.map(({ points }) => points)).toEqual([[regions[0].shape.centre, regions[2].shape.centre]]);
  });

  test('draws a link between outlines only where they lie apart', () => {
    const strip = (x, more = '') => `{ outline: [[${x}, 0], [${x + 10}, 0], [${x + 10}, 10]]${more} }`;
    const places = `{ Wood: ${strip(0, ', links: [Moor, Isle]')}, Moor: ${strip(10)}, Isle: ${strip(60)} }`;
    const { regions, lines } = sceneOf(`{ image: shire.png, places: ${places} }`);
    expect(regions[0].borders).toEqual(['moor', 'isle']);
    expect(lines.map(({ points }) => points)).toEqual([[regions[2].shape.centre, regions[0].shape.centre]]);
  });

  test('on a picture keeps positions, and puts the other places along its foot', () => {
    const places = '{ Mill: { x: 20, y: 30 }, Wood: { outline: [[0, 0], [30, 0], [0, 60]] }, Ford: {} }';
    const { image, regions } = sceneOf(`{ image: shire.png, places: ${places} }`);
    expect(image.value).toBe('shire.png');
    expect(regions.map(({ id, shape }) => [id, shape.kind, shape.centre])).toEqual([
      ['wood', 'polygon', { x: 10, y: 20 }],
      ['mill', 'circle', { x: 20, y: 30 }],
      ['ford', 'circle', { x: 50, y: 91 }],
    ]);
  });
});

test('a briefing tells what is at stake', () => {
  const sight = sightIn(
    campaign(
      `${TWO}\ntracks: { gold: 0 }\noptions: { capture: adjacent, held: points }\nmap: { places: { Mill: { owner: rams, points: 1, gold: 5 } } }`,
      'battle: { at: Mill, between: [owls, rams] }',
    ),
  );
  const blocks = freeform.briefing(sight, sight.events.find(({ type }) => type === 'battle').facts);
  const facts = blocks.flatMap(({ text, items, rows }) => text ?? items ?? rows.flat());
  expect(facts.map(voiceFor(freeform, 'en').text)).toEqual([
    'What the game gives',
    '3 points',
    '1 point',
    'Nothing',
    'mill',
    'Pays 5 Gold a round',
    'Worth 1 point while held',
    'A win for owls cannot take mill, for want of a foothold next to it.',
    'A win for rams keeps mill.',
  ]);
});

/** Sides, a guest, a joiner, a leaver, grades and a held track, on top of the starter. */
function withEverything(setUp) {
  const extras = [{ guest: true }, { joins: 2 }, { leaves: 3 }];
  const factions = Object.keys(setUp.factions).map((key, index) => [
    key,
    { side: index % 2 ? 'crown' : 'rebels', ...extras[index] },
  ]);
  return {
    ...setUp,
    tracks: { gold: 2.5 },
    sides: { crown: {}, rebels: {} },
    factions: Object.fromEntries(factions),
    options: { capture: 'adjacent', held: 'points', grades: { rout: { win: { gold: 4 } } } },
  };
}

describe.each(freeform.starter.flags.board.choices)('the bot, with the board "%s"', (board) => {
  const filesOf = (seed) => playAtRandom(freeform, { seed, factions: 6, flags: { board }, adjust: withEverything });

  test('plays to the end, and every posting, event and rule has words in each language', () => {
    for (const seed of [1, 2, 3]) {
      const { latest, rounds, setting } = play(filesOf(seed)).history();
      expect(latest.state.status).toBe('finished');
      const events = rounds.flatMap((round) => round.events);
      const phrases = [
        ...events.filter(({ type }) => type === 'posting').map(({ facts }) => facts.why),
        ...events.filter(({ type }) => type !== 'battle').map(({ type, facts }) => ({ say: `event.${type}`, facts })),
        ...freeform.rulebook(setting, latest.options).map(({ id, facts }) => ({ say: `rule.${id}`, facts })),
      ];
      for (const voice of ['en', 'ca', 'es'].map((language) => voiceFor(freeform, language)))
        expect(phrases.filter((phrase) => !voice.has(phrase.say) || /[{}]|\bnone\b/.test(voice.text(phrase)))).toEqual(
          [],
        );
    }
  });
});

test.each(freeform.rulings)('the form "$name" writes a legal ruling', ({ name, compose }) => {
  const factions =
    name === 'joins'
      ? 'sides: { a: {}, b: {} }\nfactions: { owls: { side: a }, wolves: { guest: true }, pike: { side: b, joins: 2 } }'
      : 'factions: { owls: { units: { Hob: {} } }, rams: {}, wolves: { guest: true }, pike: { joins: 2 } }';
  const setUp = `tracks: { gold: 0 }\nmap: { places: { Mill: {}, Vault: { from: 3 } } }\n${factions}`;
  const before = campaign(setUp);
  for (let seed = 1; seed <= 12; seed++) {
    const ruling = stepAtRandom(compose(sightIn(before), before.history().names), seeded(seed));
    expect(campaign(setUp, `rulings: ${JSON.stringify({ why: 'A test', ...ruling })}`).errors).toEqual([]);
  }
});
