import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { loadFolder } from '../../../src/node/campaigns.ts';
import { hasLocation } from '../../../src/stories/photo-location.ts';
import { preparePhoto } from '../../../src/node/pictures/prepare-photo.ts';
import { chronicle, readFiles, ROOT, scratch } from '../../support/command.js';
import { inRepository, plain, round, setUp, tell, tellRound } from '../../support/story.js';

const PNG = await plain(8, 6).png().toBuffer();
const svg = (size, inner = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${inner}</svg>`;
const contentsOf = ({ pictures }) => Promise.all(pictures.flat().map((file) => file.content()));

describe('a picture', () => {
  it('is turned upright, resized, and stripped of its metadata', async () => {
    // Stored on its side, with what will be its top half in red.
    const photo = await plain(3000, 2000, 'blue')
      .composite([{ input: await plain(1500, 2000, 'red').png().toBuffer(), left: 0, top: 0 }])
      .withExif({ IFD0: { Make: 'Pocketphone' } })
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
    const entries = () => [...readFiles(env.XDG_CACHE_HOME).keys()].map((path) => join(env.XDG_CACHE_HOME, path));
    const first = await published(PNG);
    const kept = entries().find((path) => path.endsWith('.webp'));
    const { ino } = statSync(kept);
    expect([await published(PNG), statSync(kept).ino]).toEqual([first, ino]);

    for (const path of entries()) truncateSync(path, 30);
    expect(await published(PNG)).toEqual(first);
    expect(await published(await plain(8, 6, 'red').png().toBuffer())).not.toEqual(first);
  });

  it('is refused if it would take minutes to draw, or a gigabyte to decode', async () => {
    const filter = '<feTurbulence baseFrequency=".1" numOctaves="9"/><feMorphology radius="200"/>'.repeat(20);
    const progressive = await plain(8, 8).jpeg({ progressive: true }).toBuffer();
    progressive.writeUInt32BE(15_000 * 0x10001, progressive.indexOf('ffc2', 0, 'hex') + 5);
    const files = {
      'rounds/1.md': round('![](a.svg)\n![](b.jpg)\n![](c.svg)'),
      'rounds/a.svg': svg(1600, `<filter id="f">${filter}</filter><rect width="1600" height="1600" filter="url(#f)"/>`),
      'rounds/b.jpg': progressive,
      'rounds/c.svg': svg(9),
    };
    const { stdout } = await chronicle(scratch(inRepository(files)), ['check', '--json']);
    expect(JSON.parse(stdout).diagnostics).toMatchObject([
      { severity: 'error', line: 4, message: expect.stringContaining('to draw') },
      { severity: 'error', line: 5, message: expect.stringContaining('40 megapixels') },
    ]);
  });
});

describe('a photo that says where it was taken', () => {
  const GPS = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } };
  const XMP = '<x:xmpmeta xmlns:x="adobe:ns:meta/"><a exif:GPSLatitude="51,30.538N"/></x:xmpmeta>';
  const photo = () => plain(40, 30).withExif(GPS).withMetadata({ orientation: 6 });
  const pixelsOf = async (bytes) => (await sharp(bytes, { autoOrient: true }).png().toBuffer()).toString('hex');

  it('is an error, shown or not, until "strip" removes that and nothing else', async () => {
    const photos = { 'xmp.jpg': await plain(40, 30).withXmp(XMP).jpeg().toBuffer() };
    for (const format of ['avif', 'jpeg', 'png', 'webp'])
      photos[`exif.${format}`] = await photo().toFormat(format).toBuffer();
    const folder = scratch(
      inRepository({
        ...photos,
        'clean.jpg': await plain(40, 30)
          .withExif({ IFD0: { Make: 'Pocketphone' } })
          .jpeg()
          .toBuffer(),
        'rounds/1.md': round(`![a](data:image/jpeg;base64,${photos['exif.jpeg'].toString('base64')})`),
      }),
    );
    const faults = async () => JSON.parse((await chronicle(folder, ['check', '--json'])).stdout).diagnostics;
    expect((await faults()).map(({ severity, code, file }) => `${severity} ${code} ${file}`).sort()).toEqual(
      [...Object.keys(photos), 'rounds/1.md'].map((name) => `error photo-location campaigns/fen/${name}`).sort(),
    );

    expect((await chronicle(folder, ['strip'])).stdout.match(/^Removed/gm)).toHaveLength(6);
    expect(await faults()).toEqual([]);
    for (const [name, before] of Object.entries(photos)) {
      const after = readFileSync(join(folder, 'campaigns/fen', name));
      expect(await pixelsOf(after), name).toBe(await pixelsOf(before));
      expect(after.toString('hex'), name).not.toMatch(/9e0c000064|00000c9e00000064|35312c3330/);
      expect(before.toString('hex'), name).toMatch(/9e0c000064|00000c9e00000064|35312c3330/);
    }
  });

  it('is published from public/ without that', async () => {
    const folder = scratch({ ...inRepository({}), 'public/hall.jpg': await photo().jpeg().toBuffer() });
    await chronicle(folder, ['build', '--draft']);
    const [kept, published] = ['public', 'dist'].map((name) => readFileSync(join(folder, name, 'hall.jpg')));
    expect([kept, published].map(hasLocation)).toEqual([true, false]);
  });

  it('is prepared as a plain, upright WebP, which a build publishes in three sizes without converting it', async () => {
    const taken = await plain(4000, 2000).withExif(GPS).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const ready = await preparePhoto(taken);
    const { width, height, exif, format } = await sharp(ready).metadata();
    expect([format, width, height, exif]).toEqual(['webp', 1280, 2560, undefined]);
    expect(await preparePhoto(Buffer.from('no picture'))).toMatchObject({ flaw: 'damaged' });

    const folder = scratch(inRepository({ 'rounds/1.md': round('![a](a.webp)'), 'rounds/a.webp': ready }));
    const env = { XDG_CACHE_HOME: scratch() };
    expect(await chronicle(folder, ['build', '--draft'], env)).toMatchObject({ status: 0, stderr: '' });
    const sizes = [...readFiles(join(folder, 'dist/fen/pictures')).values()];
    const decoded = await Promise.all(sizes.map((bytes) => sharp(bytes).raw().toBuffer({ resolveWithObject: true })));
    expect(decoded.map(({ info }) => info.width)).toEqual([1280, 320, 800]);
    expect(readdirSync(env.XDG_CACHE_HOME)).toEqual([]);
  });
});
