import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fenced, writeLetter } from '../../../src/inbox/letter.ts';
import { openBriefing } from '../../../src/sealing/briefing.ts';
import { briefingFile, senderOf } from '../../../src/sealing/keys.ts';
import { envelopeOf, openFile, sealFile } from '../../../src/sealing/sealed-file.ts';
import { readSourceFile } from '../../../src/source/read.ts';
import { scratch } from '../../support/command.js';
import { KEY, newKey, sealed, noAge } from '../../support/secrets.js';

const PATH = 'rounds/2/orders-karn.md';
const ORDERS = 'orders: { karn: move C4 }';

const envelope = (text, path = PATH) => envelopeOf(readSourceFile(path, text).file);
const open = async (text, path, key = KEY) => openFile(key, envelope(text, path));
const textIn = async (...given) => Buffer.from((await open(...given)).content).toString();
const refusal = (...given) => open(...given).catch(({ diagnostics: [{ code, message }] }) => `${code}: ${message}`);

test('any bytes come back as they were sealed', async () => {
  const sender = await senderOf(KEY, 'karn', 1);
  const property = fc.asyncProperty(fc.uint8Array({ maxLength: 5000, size: 'max' }), async (bytes) => {
    expect((await open(await sealFile(sender, 2, bytes))).content).toEqual(bytes);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a sealed file shows only whose it is, and grows in a few large steps', async () => {
  const sizes = [0, 700, 900, 1700, 2500];
  const texts = await Promise.all(sizes.map((size) => sealed('karn', 2, ORDERS, { body: 'a'.repeat(size) })));
  const [short, ...longer] = texts.map((text) => envelope(text).encrypted.length);

  expect(texts[0]).toMatch(
    /^---\nsealed: 1\nfrom: karn\n---\n\n-----BEGIN AGE ENCRYPTED FILE-----\n[\w+/=\n]+-----END/,
  );
  expect(longer.map((size) => size - short)).toEqual([0, 1024, 1024, 3072]);
});

test('a one-line order fits a chat message, with its address and long names', async () => {
  const from = 'the-most-ancient-order-of-the-brazen-owl';
  const text = await sealed(from, 12, `sent: 2027-02-06T19:30:12Z\norders: { ${from}: move C4 }`);
  const address = `campaigns/the-long-war-for-the-karth-sub-sector/rounds/12/orders-${from}.md`;
  expect(fenced(writeLetter({ address, text })).length).toBeLessThanOrEqual(2000);
});

test('it opens with a signature after it', async () => {
  expect(await textIn(`${await sealed('karn', 2, ORDERS)}\nSent from my phone\n`)).toContain(ORDERS);
});

test('it opens with the comment that names it in a chat', async () => {
  const text = (await sealed('karn', 2, ORDERS)).replace('\n', '\n# rounds/2/orders-karn.md\n');
  expect(await textIn(text)).toBe(await textIn(await sealed('karn', 2, ORDERS)));
});

test('it opens after a phone has changed its dashes and line ends', async () => {
  const text = (await sealed('karn', 2, ORDERS)).replaceAll('-----', '——-').replaceAll('\n', ' \r\n');
  expect(await textIn(text)).toContain(ORDERS);
});

describe('a file is refused', () => {
  test('if it names another sender', async () => {
    const forged = (await sealed('sull', 2, ORDERS)).replace('from: sull', 'from: karn');
    expect(await refusal(forged)).toMatch(/^forged-seal: .*from "karn", but it was not sealed with their key/);
  });

  test("if it was made with the campaign's public key alone", async () => {
    const key = { ...(await newKey()), seal: KEY.seal };
    expect(await refusal(await sealed('organiser', 2, ORDERS, { key }))).toMatch(/^forged-seal: .*from "organiser"/);
  });

  test('if it is from another round', async () => {
    expect(await refusal(await sealed('karn', 1, ORDERS))).toMatch(
      /^forged-seal: .*for round 1, but it lies in round 2/,
    );
  });

  test.each([
    ['another key', newKey],
    ['the same key', () => ({ ...KEY, seal: `${KEY.seal}-0a1b2c3d` })],
  ])('if it is from a campaign with %s', async (_, keyOf) => {
    const copied = await sealed('karn', 2, ORDERS, { key: await keyOf() });
    expect(await refusal(copied)).toMatch(/^forged-seal: .*another campaign/);
  });

  test.each([
    ['cut short', (text) => text.slice(0, -200)],
    ['short of a line', (text) => text.split('\n').toSpliced(20, 1).join('\n')],
    ['changed', (text) => text.slice(0, 1000) + text.slice(1000).replace(/[a-y]/, 'z')],
    ['given a story', (text) => text.replace('-----BEGIN', 'And then we marched.\n\n$&')],
    ['given a key', (text) => text.replace('from:', 'title: Onward\nfrom:')],
  ])('if it has been %s', async (_, damage) => {
    expect(await refusal(damage(await sealed('karn', 2, ORDERS)))).toMatch(/^damaged-seal: .*damaged/);
  });

  test('if its format is a later one', async () => {
    const later = (await sealed('karn', 2, ORDERS)).replace('sealed: 1', 'sealed: 2');
    expect(await refusal(later)).toMatch(/format "2", and this release reads format 1/);
  });
});

// These files are never made again: every release has to open them, and to give the same links.
describe('format 1', () => {
  const read = (name) => readFileSync(join(import.meta.dirname, 'format-1', name));
  const { link, briefing, ...key } = JSON.parse(read('keys.json'));

  test('a sealed file still opens', async () => {
    expect(await textIn(read('orders-karn.txt'), PATH, key)).toBe(
      `---\n${ORDERS}\n---\nEndavant, fins al Pont Vell!\n`,
    );
  });

  test('a link is still the same, and finds its briefing', async () => {
    expect((await senderOf(key, 'karn', 1)).link).toBe(link);
    expect(await briefingFile(link)).toBe(briefing);
    expect(await openBriefing(link, read('briefing.age'))).toBe('<h1>Karn</h1>');
  });
});

if (noAge) console.warn('The test with age was skipped: it is not on PATH.');

test.skipIf(noAge)("age opens the payload with the organiser's key", async () => {
  const text = await sealed('karn', 2, ORDERS);
  const cwd = scratch({ key: KEY.identity, payload: text.slice(text.indexOf('-----BEGIN')) });
  const { stdout, status } = spawnSync('age', ['--decrypt', '-i', 'key', 'payload'], { cwd, encoding: 'utf8' });
  const [header, ...lines] = stdout.trimEnd().split('\n');

  expect([status, stdout.length]).toEqual([0, 1024]);
  expect(JSON.parse(header)).toMatchObject({ seal: KEY.seal, round: 2, 'key-version': 1 });
  expect(lines).toEqual(['---', ORDERS, '---']);
});
