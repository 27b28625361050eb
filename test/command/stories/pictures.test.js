import { randomBytes } from 'node:crypto';
import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { loadFolder } from '../../../src/node/campaigns.ts';
import { chronicle, readFiles, ROOT, scratch } from '../../support/command.js';
import { inRepository, plain, round, setUp, tell, tellRound } from '../../support/story.js';

const PNG = await plain(8, 6).png().toBuffer();
const svg = (size, inner = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${inner}</svg>`;
const contentsOf = ({ pictures }) => Promise.all(pictures.flat().map((file) => file.content()));

describe('a picture', () => {
  it('is turned upright, resized, and stripped of where it was taken', async () => {
    // Stored on its side, with what will be its top half in red.
    const photo = await plain(3000, 2000, 'blue')
      .composite([{ input: await plain(1500, 2000, 'red').png().toBuffer(), left: 0, top: 0 }])
      .withExif({ IFD0: { Make: 'Pocketphone' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(photo.includes('Pocketphone')).toBe(true);
    const told = await tellRound('![The weir](photo.jpg)', { 'rounds/photo.jpg': photo });
    expect(told.html).toMatch(
      /srcset="[^"]+ 320w, [^"]+ 800w, [^"]+ 1600w" sizes=.* loading="lazy".* width="1600" height="2400"/,
    );

    const sizes = await contentsOf(told);
    const facts = await Promise.all(sizes.map((bytes) => sharp(bytes).metadata()));
    expect(facts.map(({ width, height }) => `${width}x${height}`)).toEqual(['320x480', '800x1200', '1600x2400']);
    for (const { exif, xmp, iptc, orientation } of facts) expect(exif ?? xmp ?? iptc ?? orientation).toBeUndefined();
    const [red, , blue] = await sharp(sizes[0]).extract({ left: 300, top: 10, width: 1, height: 1 }).raw().toBuffer();
    expect(red - blue).toBeGreaterThan(200);
  });

  it.each([
    '![a](<EL BASTIÓ.png>)',
    '![a](el%20basti%C3%B3.png)',
    '![a](./../rounds/el%20bastió.png?raw=true)',
    '![a](/campaigns/fen/rounds/el%20bastió.png)',
    '![a](<..\\rounds\\el bastió.png>)',
    '<img alt="a" src="el bastió.png">',
    '![[el bastió.png]]',
  ])('is found as %j', async (body) => {
    const { html, faults } = await tellRound(body, { ['rounds/El Bastió.PNG'.normalize('NFD')]: PNG });
    expect(faults).toEqual([]);
    expect(html).toMatch(/<img src="\/club\/fen\/pictures\/\w+-8\.webp"/);
  });

  it('is a warning when it is missing, damaged, HEIC, named with a bare space or on the web', async () => {
    const noise = sharp(randomBytes(300 * 300 * 3), { raw: { width: 300, height: 300, channels: 3 } });
    const files = {
      'rounds/cut.jpg': (await noise.jpeg().toBuffer()).subarray(0, 20_000),
      'rounds/words.png': 'no picture',
      'rounds/phone.jpg': Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1'),
    };
    const names = ['gone.jpg', 'cut.jpg', 'words.png', 'phone.jpg', 'my photo.jpg', 'https://example.org/a.png'];
    const { html, faults, diagnostics, pictures } = await tellRound(
      names.map((name) => `![a](${name})`).join('\n'),
      files,
    );
    expect(faults).toEqual(names.map((_, index) => `warning bad-picture ${4 + index}`));
    expect(diagnostics[3].message).toContain('HEIC');
    expect(html).toContain('<a href="https://example.org/a.png">a</a>');
    expect([html.includes('<img'), pictures]).toEqual([false, []]);
  });

  it('is shown from GitHub if it was pasted there', async () => {
    const src = 'https://github.com/user-attachments/assets/0a1b-2c3d';
    const { html, faults } = await tellRound(`<img width="640" height="480" alt="a" src="${src}" />`);
    expect(html).toContain(
      `<img src="${src}" alt="a" loading="lazy" decoding="async" width="640" height="480" referrerpolicy="no-referrer">`,
    );
    expect(faults).toEqual([]);
  });

  it.each(['../../a.png', '%2E%2E/%2E%2E/a.png', '/../a.png', '/home/ann/a.png', 'file:///a.png', 'C:\\Users\\a.png'])(
    'at %s is outside the campaign',
    async (path) => {
      const { faults } = await tellRound(`<img src="${path}">`, {}, { beside: { 'campaigns/a.png': PNG } });
      expect(faults).toEqual(['error outside-campaign 4']);
    },
  );

  it('is refused past 50 MB or 250 megapixels', async () => {
    const files = { 'rounds/1.md': round('![](a.png)\n![](b.svg)'), 'rounds/a.png': PNG, 'rounds/b.svg': svg(16_000) };
    const folder = join(scratch(inRepository(files)), 'campaigns/fen');
    truncateSync(join(folder, 'rounds/a.png'), 50_000_001);
    const { diagnostics } = await loadFolder(folder);
    expect(diagnostics.map(({ severity, message }) => `${severity} ${message}`)).toEqual([
      expect.stringMatching(/^error .*50 MB/),
      expect.stringMatching(/^error .*250 megapixels/),
    ]);
  });

  it('in SVG is published as a bitmap, and draws in no other file', async () => {
    const other = join(scratch({ 'red.png': await plain(8, 8, 'red').png().toBuffer() }), 'red.png');
    const inner = `<script>x()</script><rect width="8" height="8" fill="blue"/><image href="file://${other}" width="8" height="8"/>`;
    const [bytes] = await contentsOf(await tellRound('![a](a.svg)', { 'rounds/a.svg': svg(8, inner) }));
    expect(await sharp(bytes).metadata()).toMatchObject({ format: 'webp', width: 320 });
    expect((await sharp(bytes).stats()).dominant.r).toBeLessThan(30);
  });

  it('is not published for a held-back story, or for none', async () => {
    const files = { 'rounds/3.md': '---\n---\n![a](a.png)', 'rounds/a.png': PNG, 'rounds/b.png': PNG };
    expect((await tellRound('', files)).pictures).toEqual([]);
  });

  it('is not published for a dispatch until every faction has sent its orders', async () => {
    const files = {
      ...Object.fromEntries([...readFiles(join(ROOT, 'campaigns/saltmarrow'))].filter(([path]) => !path.includes('/'))),
      'rounds/1/watch.md': '---\norders: { watch: pass }\n---\n![Our plan](plan.png)',
      'rounds/1/plan.png': PNG,
    };
    expect((await tell(files)).pictures).toEqual([]);
    expect((await tell({ ...files, 'rounds/1.md': '---\norders: { others: pass }\n---' })).pictures).toHaveLength(1);
  });

  it('serves as an emblem and as the map', async () => {
    const campaign = setUp()
      .replace('otters: {}', 'otters: { emblem: Otter.png }')
      .replace(/map: .*/, 'map: { image: fen.png, places: { Weir: { x: 5, y: 5 } } }');
    const files = { 'campaign.md': campaign, 'otter.png': PNG, 'fen.png': await plain(9, 9).png().toBuffer() };
    expect((await tell(files)).pictures).toHaveLength(2);
    expect((await tell({ 'campaign.md': campaign })).faults).toEqual([
      'warning bad-picture 6',
      'warning bad-picture 7',
    ]);
  });

  it('is converted once, wherever its content turns up, and again when it changes', async () => {
    const env = { XDG_CACHE_HOME: scratch() };
    async function published(picture) {
      const folder = scratch(inRepository({ 'rounds/1.md': round('![a](a.png)'), 'rounds/a.png': picture }));
      await chronicle(folder, ['build', '--draft'], env);
      expect(readdirSync(folder).sort()).toEqual(['campaigns', 'dist']);
      return [...readFiles(join(folder, 'dist/fen/pictures')).values()].map(String);
    }
    await published(PNG);
    const [kept] = [...readFiles(env.XDG_CACHE_HOME).keys()].filter((path) => path.endsWith('.webp'));
    writeFileSync(join(env.XDG_CACHE_HOME, kept), 'from the cache');
    expect(await published(PNG)).toEqual(['from the cache']);
    expect(await published(await plain(8, 6, 'red').png().toBuffer())).toEqual([expect.stringContaining('WEBP')]);
  });
});
