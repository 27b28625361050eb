import { describe, expect, it } from 'vitest';
import { MapEditor } from '../../../../src/map/editor/map-editor.ts';
import { brushFor, toolsPane } from '../../../../src/map/editor/panes.ts';
import { verdictOn } from '../../../../src/map/editor/verdict.ts';
import { distance } from '../../../../src/map/geometry.ts';
import { svgOf } from '../../../../src/map/map-view.ts';
import { freeform } from '../../../../src/rulesets/freeform/index.ts';
import { hexCity } from '../../../../src/rulesets/hex-city/index.ts';
import { play } from '../../../support/campaign.js';
import { change, edge, hex, paint, seatOf, stroke } from '../../../support/map-editor.js';

const open = (rules, setUp) => (map, more) =>
  new MapEditor({ rules, files: new Map([['campaign.md', `---\n${setUp}\n${map}\n---\n`]]), ...more });
const city = open(hexCity, 'rules: hex-city\nfactions: { orks: { start: A1 }, guard: { start: D3 } }');
const land = open(freeform, 'rules: freeform\ntracks: { credits: 0 }\nfactions: { orks: {}, guard: {} }');

const saved = (editor) => play(Object.fromEntries(editor.campaign.filesWith(editor.map)));
const verdict = (editor) => verdictOn(editor, editor.campaign.faultsWith(editor.version.text)).html;
const drawn = (editor) => svgOf(editor.drawing.draw());

describe('a hex board', () => {
  it('starts blank where the campaign has no map', () => {
    const editor = city('');
    expect(editor.version.text).toBe('map:\n  size: 7x5\n');
    expect(saved(editor).errors).toEqual([]);
  });

  it('paints walls, breaches, and gates that stand in a wall', () => {
    const editor = city('map: { size: 4x3 }');
    stroke(editor, 'edge.walls', edge('B1', 'B2'), edge('B2', 'B1'), edge('B2', 'C2'), edge('C1', 'C2'), hex('A3'));
    stroke(editor, 'edge.gates', edge('C2', 'B2'), edge('D1', 'D2'));
    stroke(editor, 'edge.breaches', edge('A1', 'A2'));
    stroke(editor, 'edge.none', edge('C1', 'C2'));
    expect(editor.map).toEqual({
      size: '4x3',
      walls: ['B1-B2', 'B2-C2', 'D1-D2'],
      gates: ['B2-C2', 'D1-D2'],
      breaches: ['A1-A2'],
    });
    expect(editor.drawing.start.setting.gates).toEqual(['B2-C2', 'D1-D2']);
    expect(saved(editor).state()).toMatchObject({ walls: ['B1-B2'], breaches: ['A1-A2'] });
  });

  it('takes its brushes from the rule set’s schemas, in the campaign’s language', () => {
    const tools = (editor) => toolsPane(editor, brushFor(editor, { tool: 'paint' })).html;
    expect(tools(city('language: es\nmap: { size: 4x3 }'))).toMatch(/Murallas.*En ruinas.*killzone/);
    expect(tools(city('map: { size: 4x3 }'))).not.toContain('value="owner"');
    expect(tools(land('map: { size: 4x3 }'))).toMatch(/value="owner".*value="credits".*value="orks"/);
    expect(tools(land('map: { size: 4x3 }'))).not.toContain('edge.');
  });

  it('keeps keys, spellings and comments that it does not understand', () => {
    const editor = city(`map: # our city
  size: 4x3
  x-drawn-by: the club
  hexes:
    # the prize
    0202: { Name: "No. #1 Dock", points-for: { orks: 4 }, sector: inner } # keep dry
  walls: [around inner]
  sets:
    - { name: Suburbs, hexes: [A2, A3], points: 10 }`);
    paint(editor, 'points', '3', hex('B2'));
    stroke(editor, 'edge.gates', edge('B1', 'B2'));
    expect(saved(editor).errors).toEqual([]);
    const kept = [
      'map: # our city',
      'x-drawn-by: the club',
      '# the prize\n    "0202":',
      'Name: "No. #1 Dock"',
      '{ orks: 4 }',
    ];
    for (const each of [...kept, 'points: 3', '# keep dry', 'around inner', 'Suburbs'])
      expect(editor.version.text).toContain(each);
    expect(editor.version.text.match(/# /g)).toHaveLength(3);
  });

  const WALLED = `map:
  size: 5x4
  hexes: { B2: { name: Old Mill }, E4: { points: 2 } }
  walls: [Old Mill-B3, C1-C2, E3-E4, B2-C3]
  sets: [{ name: Row, hexes: [Old Mill, C1, C2], points: 3 }]`;

  it('leaves no wall or set pointing at a hex that is renamed, cut out or cropped', () => {
    const editor = city(WALLED);
    change(editor, 'B2', 'name', 'New Mill');
    stroke(editor, 'cut', hex('C1'));
    editor.reshape('size', '4x3');
    expect(saved(editor).errors).toEqual([]);
    expect(editor.map).toMatchObject({ walls: ['B2-B3', 'B2-C3'], sets: [{ hexes: ['B2', 'C2'] }] });
    expect(editor.version.text).not.toContain('E4');
  });

  it.each([
    ['shift', 'up', 'down'],
    ['size', '4x3', '5x4'],
  ])('loses nothing when %s is changed and changed back, whatever is done between', (key, other, back) => {
    const editor = city(WALLED);
    editor.reshape(key, other);
    expect(editor.notice).toMatchObject({ say: 'editor.set-aside' });
    expect(saved(editor).errors).toEqual([]);
    stroke(editor, 'edge.none', edge('C1', 'C2'));
    editor.reshape(key, back);
    expect(editor.map.walls.toSorted()).toEqual(['B2-C3', 'E3-E4', 'Old Mill-B3']);
    expect(editor.map.hexes.E4).toEqual({ points: '2' });
  });

  it('grows a board of listed hexes', () => {
    const editor = land('map: { hexes: { A1: {} } }');
    stroke(editor, 'add', ...['B1', 'C2', 'D2'].map(hex));
    paint(editor, 'owner', 'orks', hex('D2'));
    expect(saved(editor).state().places).toMatchObject({ A1: { owner: null }, B1: {}, C2: {}, D2: { owner: 'orks' } });
  });

  it('tells of a fault, and still draws the board', () => {
    const editor = city('map: { size: 4x3 }');
    paint(editor, 'points', '<b>many', hex('B2'));
    expect(verdict(editor)).toMatch(/Line \d:.*&quot;&lt;b&gt;many&quot; is not a number/);
    expect(drawn(editor)).toContain('>D3<');
  });

  it('leaves text that is not YAML as it is', () => {
    const editor = city('');
    editor.type('map: { size');
    stroke(editor, 'cut', hex('A1'));
    expect(editor.version.text).toBe('map: { size');
    expect(verdict(editor)).toContain('a fault');
  });

  it('warns of cutting a hex that play has used, where it cannot replay the rounds', () => {
    const editor = city('map: { size: 4x3 }', { placesInUse: ['B1'] });
    stroke(editor, 'cut', hex('B1'));
    expect(verdict(editor)).toContain('already used B1');
  });
});

describe('a list of places', () => {
  const NETWORK =
    'map:\n  places:\n    Mill: { links: [Ford, Keep] }\n    Ford: { links: Keep }\n    Keep:\n    Wood: { links: Keep }';

  it('adds, names, links, outlines and removes them on a picture', () => {
    const at = (x, y) => ({ x: x * 5.2, y: y * 5.2 });
    const editor = land('', { pictures: new Map([['isle.png', { src: 'isle.webp', width: 9, height: 9 }]]) });
    editor.start('places');
    editor.reshape('image', 'isle.png');
    for (const point of [at(20, 30), at(20, 31), at(90, 90), at(60, 60)]) stroke(editor, 'place', point);
    stroke(editor, 'link', at(20, 30), at(90, 90));
    for (const point of [at(50, 50), at(70, 50), at(60, 75)]) stroke(editor, 'outline', point);
    paint(editor, 'owner', 'guard', at(60, 55));
    change(editor, 'place-1', 'name', 'Old Sump');
    editor.selected = 'place-2';
    editor.remove();
    expect(saved(editor).errors).toEqual([]);
    expect(editor.map.places).toEqual({
      'Old Sump': { x: '20', y: '30' },
      'Place 3': {
        x: '60',
        y: '60',
        links: ['Old Sump'],
        owner: 'guard',
        outline: [
          ['50', '50'],
          ['70', '50'],
          ['60', '75'],
        ],
      },
    });
  });

  it.each([
    [land(NETWORK), 'mill', 'KEEP'],
    [city('map: { size: 4x3, hexes: { B2: { name: Keep } } }'), 'A2', 'keep'],
  ])('says why a name in use is not given', (editor, place, name) => {
    change(editor, place, 'name', name);
    expect(editor.changes).toBeUndefined();
    expect(editor.drawing.voice.text(editor.notice)).toContain(`“${name}” is taken`);
  });

  it.each(['land', 'plain'])('moves a place towards where it is dropped, in the look %s', (look) => {
    const editor = land(`${NETWORK}\n  look: ${look}`);
    const isNearer = (a, b) =>
      distance(seatOf(editor, 'wood'), seatOf(editor, a)) < distance(seatOf(editor, 'wood'), seatOf(editor, b));
    const [keep, mill] = [seatOf(editor, 'keep'), seatOf(editor, 'mill')];
    expect(isNearer('mill', 'keep')).toBe(false);
    editor.selected = 'wood';
    stroke(editor, 'move', { x: 2 * mill.x - keep.x, y: 2 * mill.y - keep.y });
    expect(isNearer('mill', 'keep')).toBe(true);
  });
});
