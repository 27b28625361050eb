import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadCampaign } from '../../../../src/campaign/load.ts';
import { campaignFiles } from '../../../../src/campaign/new-campaign.ts';
import { historyFor } from '../../../../src/engine/history-for.ts';
import { carriedOver } from '../../../../src/map/editor/carry-over.ts';
import { hasMapToEdit } from '../../../../src/map/editor/fields.ts';
import { MapEditor } from '../../../../src/map/editor/map-editor.ts';
import { readFolder } from '../../../../src/node/folder.ts';
import { publicSetUp } from '../../../../src/pages/maps/public-set-up.ts';
import { scenesOf } from '../../../../src/pages/maps/scenes.ts';
import { campaignAlone } from '../../../../src/pages/parts/campaign.ts';
import { allStartables } from '../../../../src/rulesets/registry.ts';
import { filesInMemory } from '../../../../src/source/files.ts';
import { writeKeys } from '../../../../src/source/write.ts';
import { ROOT } from '../../../support/command.js';
import { city, club, HOST, plain, RECORD, SEAL_LINE, underSeal } from '../../../support/gate.js';
import { change, hex, seatOf, stroke } from '../../../support/map-editor.js';

/** The editor as a campaign's published site has it. */
async function published(files) {
  const loaded = await loadCampaign(files, HOST, { viewers: ['public'] });
  const history = historyFor(loaded.replay, 'public');
  const setUp = publicSetUp(loaded.files, history);
  return { history, setUp, editor: new MapEditor({ rules: history.rules, files: new Map([['campaign.md', setUp]]) }) };
}

const letterFrom = ({ changes }) =>
  plain(undefined, 0, writeKeys({ letter: 'set-up', 'map-changes': changes }).join('\n'));

const STARTED = (await allStartables())
  .filter(({ rules }) => hasMapToEdit(rules))
  .map((each) => [
    each.id,
    () =>
      filesInMemory(
        campaignFiles({ ...each, title: 'T', language: 'en', factions: each.starter.factions, flags: {}, seed: 1 }),
      ),
  ]);
const EXAMPLES = readdirSync(join(ROOT, 'campaigns')).map((id) => [id, () => readFolder(join(ROOT, 'campaigns', id))]);

it.each([...STARTED, ...EXAMPLES])(
  'finds no fault in %s, and draws its places where the site does',
  async (id, files) => {
    const { history, editor } = await published(files());
    const site = scenesOf(campaignAlone(id, history)).boardAlone(history.rounds[0])?.scene.regions ?? [];
    const shapes = (regions) => regions.flatMap(({ place, shape }) => (place ? [[place, shape]] : []));
    expect(editor.campaign.faultsWith(editor.campaign.text)).toEqual([]);
    if (editor.campaign.text) expect(shapes(editor.drawing.regions)).toEqual(shapes(site));
  },
);

describe('a map’s letter', () => {
  const FEN = `---
rules: freeform # ours
x-plan: flood the fen
factions: { owls: { player: Ann }, rams: {} }
map:
  places:
    # The prize
    Mill: { links: [Ford], x-note: trap } # haunted
    Ford:
    Wood: { links: Ford }
  # More to come

# The end
rounds: 6
---

Once upon a time.
`;

  it('shows no note or comment, and keeps them all', async () => {
    const fen = club({ 'campaign.md': FEN });
    const { setUp, editor } = await published(filesInMemory(fen.files));
    expect(setUp).not.toMatch(/#|flood|trap|Ann/);
    change(editor, 'mill', 'name', 'Old Mill');
    stroke(editor, 'link', seatOf(editor, 'wood'));
    expect(await fen.outcomes(letterFrom(editor))).toEqual(['taken']);
    const text = fen.files.get('campaign.md');
    expect(text).toContain('Old Mill: { links: [Ford, Wood], x-note: trap }');
    expect(text.match(/#.*/g).sort()).toEqual(FEN.match(/#.*/g).sort());
    expect(text).toMatch(/x-plan: flood the fen.*# The end\nrounds: 6.*Once upon a time/s);
  });

  it('keeps what another has changed since, and is refused if its place has gone', async () => {
    const fen = club({ 'campaign.md': FEN });
    const [a, b, c] = await Promise.all([1, 2, 3].map(async () => (await published(filesInMemory(fen.files))).editor));
    change(a, 'ford', 'name', 'Bridge');
    change(b, 'wood', 'type', 'forest');
    change(c, 'ford', 'type', 'water');
    expect(await fen.outcomes(...[a, b, c].map(letterFrom))).toEqual(['taken', 'taken', 'refused']);
    expect(fen.files.get('campaign.md')).toContain('Wood: { links: [Bridge], type: forest }');
  });

  it('may follow another from the same page, and hold its changes too', async () => {
    const fen = club({ 'campaign.md': FEN });
    const { editor } = await published(filesInMemory(fen.files));
    change(editor, 'mill', 'name', 'Old Mill');
    stroke(editor, 'place', { x: 5, y: 5 });
    const [first, added] = [letterFrom(editor), editor.selected];
    change(editor, added, 'name', 'Weir');
    const second = letterFrom(editor);
    change(editor, 'weir', 'type', 'water');
    expect(await fen.outcomes(first, second, letterFrom(editor))).toEqual(['taken', 'taken', 'taken']);
    expect((await published(filesInMemory(fen.files))).editor.map).toEqual(editor.map);
  });

  it('leaves what was drawn after it, to be drawn on the map that comes of it', async () => {
    const fen = club({ 'campaign.md': FEN });
    const { editor } = await published(filesInMemory(fen.files));
    change(editor, 'mill', 'name', 'Old Mill');
    const sent = editor.version;
    await fen.outcomes(letterFrom(editor));
    change(editor, 'ford', 'name', 'Bridge');
    const { text } = (await published(filesInMemory(fen.files))).editor.version;
    expect(carriedOver(sent, editor.version, text)).toEqual({
      text: editor.version.text,
      renamed: [['Ford', 'Bridge']],
    });
    expect(carriedOver(sent, sent, text)).toBeUndefined();
  });

  it('is refused if it cuts a hex that a sealed, played order uses', async () => {
    const town = club({ 'campaign.md': city({ more: SEAL_LINE }), ...RECORD });
    const orders = { red: 'move A2', blue: 'pass', green: 'pass' };
    await town.takeAll(
      ...Object.entries(orders).map(([who, order]) => underSeal(who, 1, `orders: { ${who}: ${order} }`)),
    );
    const { editor } = await published(filesInMemory(town.files));
    stroke(editor, 'cut', hex('A2'));
    expect(await town.outcomes(letterFrom(editor))).toEqual(['refused']);
    editor.travel(-1);
    stroke(editor, 'cut', hex('D1'));
    expect(await town.outcomes(letterFrom(editor))).toEqual(['taken']);
  });
});

describe('a place that is yet to come', () => {
  const setUp = (map) => ({
    'campaign.md': `---\nrules: freeform\nfactions: { owls: {}, rams: {} }\nmap:\n${map}\n---\n`,
  });
  const PLACES = `  places:
    Mill: { links: 'Ford, Vault' }
    Ford:
    Vault: { from: 3, type: crypt, links: [Ford] }`;

  it('is not shown, and keeps its keys and links through new names and links', async () => {
    const fen = club(setUp(PLACES));
    const { setUp: shown, editor } = await published(filesInMemory(fen.files));
    expect(shown).not.toMatch(/vault|crypt/i);
    change(editor, 'ford', 'name', 'Bridge');
    change(editor, 'mill', 'links', '');
    expect(await fen.outcomes(letterFrom(editor))).toEqual(['taken']);
    expect(fen.files.get('campaign.md')).toMatch(
      /Mill: { links: \[Vault\] }.*Vault: { from: 3, type: crypt, links: \[Bridge\] }/s,
    );
  });

  it.each([
    ['its name is given to another', (editor) => change(editor, 'ford', 'name', 'vault')],
    ['its name is typed in', (editor) => editor.type(`${editor.version.text}    Vault: { type: inn }\n`)],
    ['hexes take the place of the list', (editor) => editor.start('hexes')],
  ])('is not lost if %s', async (_, edit) => {
    const fen = club(setUp(PLACES));
    const { editor } = await published(filesInMemory(fen.files));
    edit(editor);
    expect(await fen.outcomes(letterFrom(editor))).toEqual(['refused']);
  });

  it('is a hole among hexes, and stays when another is cut', async () => {
    const fen = club(setUp('  size: 3x3\n  hexes: { B2: { name: Vault, from: 3 }, A1: { links: Vault } }'));
    const { setUp: shown, editor } = await published(filesInMemory(fen.files));
    expect(shown).not.toContain('Vault');
    expect(editor.boardOf().places().has('B2')).toBe(false);
    stroke(editor, 'cut', hex('C3'));
    expect(await fen.outcomes(letterFrom(editor))).toEqual(['taken']);
    expect(fen.files.get('campaign.md')).toMatch(/B2: { name: Vault, from: 3 }.*links: Vault.*holes: \[C3\]/s);
  });
});
