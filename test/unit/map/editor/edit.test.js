import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { edgeEnds, hexShape, parseHex } from '../../../../src/boards/hex.ts';
import { edit } from '../../../../src/map/editor/edit.ts';
import { between } from '../../../../src/map/geometry.ts';
import { workbenchOf } from '../../../../src/node/preview/editor.ts';
import { frontMatter, play } from '../../../support/campaign.js';
import { ROOT, scratch } from '../../../support/command.js';
import { KEY, sealed } from '../../../support/secrets.js';

const FLAT = { shift: 'down' };
const hex = (id) => hexShape(FLAT, parseHex(id)).centre;
const edge = (a, b) => between(...edgeEnds(FLAT, parseHex(a), parseHex(b)));
const stroke = (brush, points, value = '') => ({ do: 'stroke', brush, value, points });
const select = (value) => ({ do: 'select', value });
const field = (key, value) => ({ do: 'field', key, value });

const CITY = 'rules: hex-city\nfactions: { orks: { start: A1 }, guard: { start: D3 } }';
const FREEFORM = 'rules: freeform\ntracks: { credits: 0 }\nfactions: { orks: {}, guard: {} }';

/** Does each thing in turn, and replays the campaign with the text that results pasted in. */
async function edited(setUp, map, ...actions) {
  const bench = await workbenchOf(scratch({ 'campaign.md': `---\n${setUp}\n${map}\n---\n` }));
  let reply = await edit(bench, {});
  for (const action of actions) reply = await edit(bench, { text: reply.text, selected: reply.selected, action });
  return { ...reply, pasted: play({ 'campaign.md': `---\n${setUp}\n${reply.text}---\n` }) };
}

describe('a hex board', () => {
  it('finds no fault in sealed files', async () => {
    const main = frontMatter(`${CITY}\nseal: ${KEY.seal}\nmap: { size: 7x5 }`);
    const orders = await sealed('orks', 1, 'orders: { orks: secure }');
    const replyFor = async (files) => edit(await workbenchOf(scratch({ 'campaign.md': main, ...files })), {});
    expect(await replyFor({ 'rounds/1/orks.md': orders })).toEqual(await replyFor({}));
  });

  it('starts blank where the campaign has no map', async () => {
    const { text, pasted } = await edited(CITY, '');
    expect(text).toBe('map:\n  size: 7x5\n');
    expect(pasted.errors).toEqual([]);
  });

  it('paints walls, gates and breaches, each edge in one list', async () => {
    const { text, pasted } = await edited(
      CITY,
      'map: { size: 4x3 }',
      stroke('edge:walls', [edge('B1', 'B2'), edge('B2', 'B1'), edge('B2', 'C2'), edge('C1', 'C2'), hex('A3')]),
      stroke('edge:gates', [edge('C2', 'B2')]),
      stroke('edge:breaches', [edge('A1', 'A2')]),
      stroke('edge:', [edge('C1', 'C2')]),
    );
    expect(text).toBe('map:\n  size: 4x3\n  walls: [B1-B2]\n  gates: [B2-C2]\n  breaches: [A1-A2]\n');
    expect(pasted.state()).toMatchObject({ walls: ['B1-B2'], breaches: ['A1-A2'] });
  });

  it('takes its brushes from the rule set’s schemas', async () => {
    const city = await edited(CITY, 'map: { size: 4x3 }');
    const freeform = await edited(FREEFORM, 'map: { size: 4x3 }');
    expect(city.panes.brushes).toMatch(/field:ruined.*field:killzone/s);
    expect(city.panes.brushes).not.toContain('field:owner');
    expect(freeform.panes.brushes).toMatch(/field:owner" data-value="orks".*field:credits/s);
    expect(freeform.panes.brushes).not.toContain('edge:');
  });

  it('keeps keys, spellings and comments that it does not understand', async () => {
    const map = [
      'map: # our city',
      '  size: 4x3',
      '  x-drawn-by: the club',
      '  hexes:',
      '    # the prize',
      '    0202: { Name: "No. #1 Dock", points-for: { orks: 4 }, sector: inner } # keep dry',
      '  walls: [around inner]',
      '  sets:',
      '    - { name: Suburbs, hexes: [A2, A3], points: 10 }',
    ].join('\n');
    const { text, pasted } = await edited(CITY, map, stroke('field:points', [hex('B2')], '3'));
    expect(pasted.errors).toEqual([]);
    for (const kept of [
      'map: # our city',
      'x-drawn-by: the club',
      '# the prize\n    0202:',
      'Name: "No. #1 Dock"',
      '{ orks: 4 }',
      'points: 3',
      '# keep dry',
      'around inner',
      'Suburbs',
    ])
      expect(text).toContain(kept);
    expect(text.match(/# /g)).toHaveLength(3);
  });

  it('leaves no wall or set pointing at a hex that is renamed, cut out or cropped', async () => {
    const map =
      'map:\n  size: 5x4\n  hexes: { B2: { name: Old Mill }, E4: { points: 2 } }\n  walls: [Old Mill-B3, C1-C2, E3-E4]\n  sets: [{ name: Row, hexes: [Old Mill, C1, C2], points: 3 }]';
    const { text, pasted } = await edited(
      CITY,
      map,
      select('B2'),
      field('name', 'New Mill'),
      stroke('remove', [hex('C1')]),
      { do: 'whole', key: 'size', value: '4x3' },
    );
    expect(pasted.errors).toEqual([]);
    expect(text).toContain('walls: [B2-B3]');
    expect(text).toContain('hexes: [B2, C2]');
    expect(text).not.toContain('E4');
  });

  it('grows a board of listed hexes', async () => {
    const { pasted } = await edited(
      FREEFORM,
      'map: { hexes: { A1: {} } }',
      stroke('add', ['B1', 'C2', 'D2'].map(hex)),
      stroke('field:owner', [hex('D2')], 'orks'),
    );
    expect(pasted.state().places).toMatchObject({ A1: { owner: null }, B1: {}, C2: {}, D2: { owner: 'orks' } });
  });

  it('tells of a fault, and still draws the board', async () => {
    const { panes } = await edited(CITY, 'map: { size: 4x3 }', stroke('field:points', [hex('B2')], '<b>many'));
    expect(panes.verdict).toMatch(/The map, line 3: &quot;&lt;b&gt;many&quot; is not a number/);
    expect(panes.drawing).toContain('>D3<');
  });

  it('leaves text that is not YAML as it is', async () => {
    const bench = await workbenchOf(scratch({ 'campaign.md': frontMatter(CITY) }));
    const reply = await edit(bench, { text: 'map: { size', action: stroke('remove', [hex('A1')]) });
    expect(reply.text).toBe('map: { size');
    expect(reply.panes.verdict).toContain('fault');
  });
});

describe('a list of places', () => {
  const at = (x, y) => ({ x: x * 5.2, y: y * 5.2 });

  it('adds, names, links, outlines and removes them', async () => {
    const { text, pasted } = await edited(
      FREEFORM,
      '',
      { do: 'start', value: 'places' },
      stroke('place', [at(20, 30)]),
      stroke('place', [at(90, 90)]),
      stroke('place', [at(60, 60)]),
      stroke('link', [at(20, 30), at(90, 90)]),
      stroke('outline', [at(50, 50), at(70, 50), at(60, 75)]),
      stroke('field:owner', [at(60, 55)], 'guard'),
      select('place-1'),
      field('name', 'Old Sump'),
      field('name', 'Place 3'),
      select('place-2'),
      { do: 'remove' },
    );
    expect(pasted.state().places).toMatchObject({ 'old-sump': { owner: null }, 'place-3': { owner: 'guard' } });
    expect(text).toContain('Old Sump: { x: 20, y: 30 }');
    expect(text).toContain('links: [Old Sump]');
    expect(text).toContain('- [60, 75]');
  });
});

it.each(['saltmarrow', 'the-harrow-stars'])('opens %s without a fault, and changes no file', async (name) => {
  const folder = join(ROOT, 'campaigns', name);
  const bench = await workbenchOf(folder);
  const before = readFileSync(join(folder, bench.file), 'utf8');
  const { panes } = await edit(bench, {});
  expect(panes.verdict).toContain('no fault');
  expect(panes.drawing).toContain('<svg');
  expect(readFileSync(join(folder, bench.file), 'utf8')).toBe(before);
});
