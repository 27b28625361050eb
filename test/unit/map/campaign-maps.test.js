import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { fontsFor } from '../../../src/node/site/map-fonts.ts';
import { mapPictures } from '../../../src/node/site/map-pictures.ts';
import { framesAmong, timeLapseOf } from '../../../src/node/site/time-lapse.ts';
import { seenBy } from '../../../src/pages/briefing.ts';
import { chartsOf } from '../../../src/pages/charts/charts.ts';
import { mapsOf } from '../../../src/pages/maps/campaign-maps.ts';
import { posterOf } from '../../../src/pages/maps/poster.ts';
import { frontMatter, RULE_SETS } from '../../support/campaign.js';
import { scratch } from '../../support/command.js';
import { mapsFor, placesIn } from '../../support/maps.js';

const setUp = (map) => frontMatter(`rules: freeform\nfactions: { orks: {}, guard: {} }\nmap: ${map}`);
const won = (at, winner = 'orks') => `{ at: ${at}, between: [orks, guard], winner: ${winner} }`;
const fen = (size = '6x6') => ({
  'campaign.md': setUp(`{ size: ${size}, hexes: { C3: { owner: guard }, C4: { owner: guard } } }`),
  'rounds/1.md': frontMatter(`battles: [${won('C3')}, ${won('C3')}, ${won('A1', 'guard')}]`),
  'rounds/2.md': frontMatter('battles: [{ at: C4, between: [orks, guard] }]'),
});

it('marks a round’s battles and captures, played and pending', () => {
  const maps = mapsFor(fen());
  expect(maps.round(1).rows.html).toContain('Taken by orks from guard');
  expect(maps.round(1).legend.html).toMatch(/Changed hands.*>Battle</);
  expect(maps.round(2).rows.html).toContain('Battle to play between orks and guard');
  expect(maps.board({ round: 1 }).legend.html).not.toContain('Battle');
});

it('draws the board once for a round’s before and after', () => {
  const { svg } = mapsFor(fen()).round(1);
  expect(svg.html.match(/>F6<\/text>/g)).toHaveLength(1);
  expect(svg.html).toMatch(/class="before"><g data-of="guard"/);
});

it('tells of both moments in the table, and links each to its own row', () => {
  const { svg, rows } = mapsFor(fen()).round(1);
  expect(rows.html).toMatch(/<tr class="before"><th scope="row">C3<td>guard<.*?<tr class="after">.*?<td>orks</);
  const moments = (markup, name) => Array.from(markup.matchAll(`<${name}(?: class="(\\w+)")?[ >]`), ([, when]) => when);
  for (const hidden of ['before', 'after'])
    for (const list of [moments(svg.html, 'a'), moments(rows.html, 'tr')])
      expect(list.filter((when) => when !== hidden)).toHaveLength(36);
});

it('tells of a forfeit, but draws no battle for it', () => {
  const forfeit = 'battles: [{ at: C3, between: [orks, guard], winner: orks, forfeit: true }]';
  const maps = mapsFor({ 'campaign.md': fen()['campaign.md'], 'rounds/1.md': frontMatter(forfeit) });
  expect(maps.round(1).rows.html).toContain('Forfeited game between orks and guard: won by orks');
  expect(maps.round(1).legend.html).not.toContain('Battle');
  expect(maps.heat()).toBeUndefined();
});

describe('the ground', () => {
  const groundOf = ({ svg }) => /href="\/club\/(fen\/ground-\w+\.svg)#ground"/.exec(svg.html)?.[1];

  it('is one file, which every page refers to and which itself refers to nothing', () => {
    const maps = mapsFor(fen());
    const [, file, more] = maps.files();
    const views = [maps.round(0), maps.round(2), maps.board({ focus: 'C3' }), maps.board({ highlight: 'orks' })];
    expect([more, ...views.map(groundOf)]).toEqual([undefined, ...Array(4).fill(file.path)]);
    expect(file.content()).not.toMatch(/url\(|href/);
  });

  it('stays within a briefing, where it is not what the public sees', () => {
    const open = mapsFor(fen());
    const seen = (size) => mapsOf(seenBy(open.campaign, mapsFor(fen(size)).campaign.history)).board();
    expect([groundOf(seen('6x6')), groundOf(seen('7x6'))]).toEqual([open.files()[1].path, undefined]);
    expect(open.files()).toHaveLength(2);
  });
});

describe('a neighbourhood', () => {
  it('is the same on a board of any size', () => {
    const [small, large] = ['8x8', '60x60'].map((size) => mapsFor(fen(size)).board({ focus: 'C3' }));
    const own = ({ svg }) => svg.html.replace(/ground-\w+/, '');
    expect(own(large)).toEqual(own(small));
    expect(placesIn(small)).toEqual(expect.arrayContaining(['B2', 'B3', 'C2', 'C3', 'C4', 'D2', 'D3']));
  });

  it('is the places linked, however far, and no more than a few of a hub’s', () => {
    const spokes = Array.from({ length: 60 }, (_, index) => `P${index}: { links: Hub }`);
    const maps = mapsFor({ 'campaign.md': setUp(`{ look: plain, places: { Hub: {}, ${spokes.join(', ')} } }`) });
    expect(placesIn(maps.board({ focus: 'p7' }))).toEqual(['p7', 'hub']);
    expect(placesIn(maps.board({ focus: 'hub' })).length).toBeLessThan(20);
  });

  it('is a few of the pins on a crowded picture', () => {
    const pins = Array.from(
      { length: 400 },
      (_, index) => `P${index}: { x: ${40 + (index % 20)}, y: ${40 + Math.floor(index / 20)} }`,
    );
    const maps = mapsFor({ 'campaign.md': setUp(`{ image: hive.png, places: { ${pins.join(', ')} } }`) });
    expect(placesIn(maps.board({ focus: 'p399' }))).toContain('p399');
    expect(placesIn(maps.board({ focus: 'p399' })).length).toBeLessThan(20);
  });

  it('is a planet’s own system', () => {
    const maps = mapsFor({
      'campaign.md': setUp('{ systems: { Vess: { Kor: hive, Tal: hive }, Orm: { Ash: war } } }'),
    });
    expect(maps.neighbours('kor')).toEqual(['tal']);
  });
});

it('shows a faction on a large board by what it holds and borders', () => {
  expect(placesIn(mapsFor(fen('40x40')).board({ highlight: 'orks' }))).toHaveLength(7);
});

it('counts battles on the heat map, and has none before the first', () => {
  const { rows, legend } = mapsFor(fen()).heat();
  expect(
    rows.html
      .replace(/<[^>]+>|—/g, ' ')
      .split(/\s+/)
      .join(' ')
      .trim(),
  ).toBe('A1 1 battle C3 2 battles');
  expect(legend.html).toMatch(/1 battle.*2 battles/);
  expect(mapsFor({ 'campaign.md': setUp('{ size: 2x2 }') }).heat()).toBeUndefined();
});

it('has no map for a league', () => {
  const maps = mapsFor({ 'campaign.md': setUp('') });
  expect([maps.round(0), maps.withSlider(), maps.thumbnail(), maps.pictureAddress(0)]).toEqual(
    Array(4).fill(undefined),
  );
  expect([...maps.files(), ...mapPictures(maps)]).toEqual([]);
});

describe('a round’s PNG', () => {
  it('is 1200 by 630, lettered, and the same every time', async () => {
    const titled = (title) =>
      mapPictures(mapsFor({ ...fen(), 'rounds/1/story.md': frontMatter(`title: ${title}`) }))[1];
    const [one, again, other] = await Promise.all(
      ['Fire & <ice>', 'Fire & <ice>', 'Thaw'].map((title) => titled(title).content()),
    );
    expect(titled('Thaw').path).toBe('fen/rounds/1/map.png');
    expect(await sharp(one).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
    expect([one.equals(again), one.equals(other)]).toEqual([true, false]);
  });

  it('lists the factions as the table ranks them, by the figure that does so', () => {
    const ranked = 'rules: freeform\noptions: { ranking: [places] }\nfactions: { orks: { points: 9 }, guard: {} }';
    const maps = mapsFor({ 'campaign.md': frontMatter(`${ranked}\nmap: { hexes: { A1: { owner: guard } } }`) });
    const { latest } = maps.campaign.history;
    expect(posterOf(maps, latest).replace(/(<[^>]+>)+/g, ' ')).toMatch(/guard 1 orks 0 $/);
  });

  it('lists each division by its own ranking', () => {
    const maps = mapsFor({
      'campaign.md': frontMatter(`
        rules: freeform
        factions: { orks: { points: 9 }, guard: {}, elves: { points: 1 }, imps: { points: 2 } }
        divisions: { North: { factions: [orks, guard], ranking: [places] }, South: [elves, imps] }
        map: { hexes: { A1: { owner: guard } } }`),
    });
    expect(posterOf(maps, maps.campaign.history.latest).replace(/(<[^>]+>)+/g, ' ')).toMatch(
      /North guard 1 orks 0 South imps 2 elves 1 $/,
    );
  });

  it('shows a faction’s emblem on its counter, as the page does', async () => {
    const file = `${scratch()}/heron.png`;
    await sharp({ create: { width: 40, height: 40, channels: 3, background: 'lime' } }).toFile(file);
    const media = { picture: () => ({ small: '/club/heron.webp', file }) };
    const factions = '{ herons: { start: A1, emblem: heron.png }, otters: { start: C3 } }';
    const texts = {
      'campaign.md': `---\ntitle: Fen\nrules: hex-city\nfactions: ${factions}\nmap: { size: 3x3 }\n---\n`,
    };
    const maps = mapsFor(texts, { media });
    expect(maps.round(0).svg.html).toContain('<image href="/club/heron.webp"');
    const { channels } = await sharp(await mapPictures(maps)[0].content()).stats();
    const plain = await sharp(await mapPictures(mapsFor(texts))[0].content()).stats();
    expect(channels[1].sum - channels[0].sum).toBeGreaterThan(plain.channels[1].sum - plain.channels[0].sum + 100_000);
  });

  it('has Greek and Cyrillic without the system’s fonts, and a code for a name that no font has', async () => {
    expect(await fontsFor('Łąka Πύλη Крепость')).toMatchObject({
      missing: [],
      options: { font: { loadSystemFonts: false } },
    });
    expect(await fontsFor('Mill \u{10FFFD}')).toMatchObject({
      missing: ['\u{10FFFD}'],
      options: { font: { loadSystemFonts: true } },
    });
    const lettering = (map) => {
      const maps = mapsFor({ 'campaign.md': setUp(map) });
      const poster = posterOf(maps, maps.campaign.history.latest, ['竜', '🐉']);
      return poster
        .replace(/(<[^>]+>)+/g, ' ')
        .split(/\s+/)
        .join(' ');
    };
    expect(lettering('{ hexes: { A1: { name: 竜の谷 }, A2: { name: Den 🐉 } } }')).toMatch(
      /^ A1 A2 Den (?!.*[竜の🐉])/u,
    );
    expect(lettering('{ places: { Πύλη: {}, 竜の谷: {} } }')).toMatch(/^ Πύλη #2 /);
  });

  it('shows the club’s own picture', async () => {
    const file = `${scratch()}/hive.png`;
    await sharp({ create: { width: 40, height: 30, channels: 3, background: 'lime' } }).toFile(file);
    const media = { picture: () => ({ src: '/club/hive.webp', width: 40, height: 30, file }) };
    const maps = mapsFor(
      { 'campaign.md': setUp('{ image: hive.png, places: { Sump: { x: 10, y: 10 } } }') },
      { media },
    );
    const [red, green] = await sharp(await mapPictures(maps)[0].content())
      .extract({ left: 800, top: 315, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect(green - red).toBeGreaterThan(200);
  });
});

describe('the time-lapse', () => {
  const finished = { ...fen(), 'rounds/2.md': frontMatter('rulings: [{ winner: orks, why: Time is up }]') };

  it('shows each round of a finished campaign, and is linked from its map', async () => {
    const maps = mapsFor(finished);
    const { path, content } = mapPictures(maps).at(-1);
    expect(maps.withSlider().download.href).toBe(`/club/${path}`);
    const gif = await sharp(await content(), { animated: true }).metadata();
    expect(gif).toMatchObject({ format: 'gif', pages: 3, width: 960, delay: [1400, 1400, 4000] });
  });

  it('is not made for a draft, or before the end', () => {
    expect([mapsFor(finished, { draft: true }), mapsFor(fen())].map((maps) => maps.timeLapseAddress())).toEqual([
      undefined,
      undefined,
    ]);
  });

  it('keeps to its size, by fewer frames and then smaller ones', async () => {
    const chosen = framesAmong(Array.from({ length: 276 }, (_, round) => round));
    expect([chosen.length, chosen[0], chosen.at(-1)]).toEqual([40, 0, 275]);
    const frames = await Promise.all(mapPictures(mapsFor(fen())).map(({ content }) => content()));
    expect((await timeLapseOf(frames, 30_000)).length).toBeLessThanOrEqual(30_000);
  });
});

describe.each([...RULE_SETS])('a random campaign of %s', (_, rules) => {
  const maps = mapsFor(playAtRandom(rules, { seed: 3, factions: 2, rounds: 4 }));
  const { rounds } = maps.campaign.history;

  it('names its places for forms to pick from', () => {
    expect(maps.board({ events: true }).svg.html).toMatch(/data-place="[^"]/);
    expect(maps.board({ events: true }).svg.html).not.toContain('data-place=""');
  });

  it('draws nothing that is not a number, and defines all that it uses', () => {
    const views = [...rounds.map(({ number }) => maps.round(number)), maps.heat(), maps.thumbnail()].filter(Boolean);
    for (const { svg, legend } of views) {
      const markup = svg.html + legend.html;
      expect(markup).not.toMatch(/NaN|undefined|Infinity/);
      const ids = Array.from(markup.matchAll(/ id="([^"]+)"/g), ([, id]) => id);
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids).toEqual(
        expect.arrayContaining(Array.from(markup.matchAll(/(?:href="|url\()#([^")]+)/g), ([, id]) => id)),
      );
    }
    for (const { svg } of chartsOf(maps.campaign)) expect(svg.html).not.toMatch(/NaN|undefined|Infinity/);
  });

  it('has a timeline from which every round’s map can be made again', () => {
    const { layers } = JSON.parse(maps.files()[0].content());
    const unprefixed = (markup, { id }) => markup.replaceAll(id, '');
    for (const { number } of rounds) {
      const view = maps.board({ round: number, events: true });
      let left = unprefixed(view.svg.html + view.legend.html + view.rows.html, view).replace(/<defs>.*<\/defs>/, '');
      for (const changes of layers.flatMap(([name, parts]) => (name === 'defs' ? [] : parts))) {
        const part = unprefixed(changes.findLast(([from]) => from <= number)?.[1] ?? '', maps.withSlider());
        expect(left).toContain(part);
        left = left.replace(part, '');
      }
      expect(left.replace(/<\/?(svg|g)\b[^>]*>/g, '')).toBe('');
    }
  });
});
