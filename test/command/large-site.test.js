import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { loadCampaigns } from '../../src/node/campaigns.ts';
import { publicationOf } from '../../src/node/site/publication.ts';
import { loadRender } from '../../src/node/site/renderer.ts';
import { Writer } from '../../src/node/site/writer.ts';
import { RULE_SETS } from '../support/campaign.js';
import { chronicle, COMMAND, readFiles, RELEASED_MARKER, scratch } from '../support/command.js';

const OLD_SITE = { 'dist/.chronicle': RELEASED_MARKER, 'dist/index.html': 'old' };

function club(places) {
  const files = playAtRandom(RULE_SETS.get('hex-city'), { seed: 3, factions: 4, places, rounds: 2 });
  return scratch([...files].reduce((all, [path, text]) => ({ ...all, [`campaigns/wide/${path}`]: text }), OLD_SITE));
}

describe('a site of more files than may wait to be written', () => {
  it('has every one of them, whole', async () => {
    const folder = club(450);
    expect(await chronicle(folder, ['build', '--draft'])).toMatchObject({ status: 0, stderr: '' });
    const site = readFiles(join(folder, 'dist'));
    const { campaigns } = await loadCampaigns(folder, { viewers: ['public'], site: 'whole' });
    const render = loadRender('/');
    const { pages, others } = await publicationOf(campaigns, render, { base: '/', draft: true });
    expect(pages.length).toBeGreaterThan(400);
    for (const file of [...pages.map(({ path, data }) => ({ path, content: () => render(data()) })), ...others])
      expect(site.get(file.path)?.equals(Buffer.from(await file.content())), file.path).toBe(true);
  });

  it.each(['SIGINT', 'SIGTERM'])('leaves the old site, and no litter, after %s', async (signal) => {
    const folder = club(2000);
    const build = spawn(process.execPath, [COMMAND, 'build', '--draft'], { cwd: folder, stdio: 'ignore' });
    const exited = once(build, 'exit');
    const isWriting = () => readdirSync(folder, { recursive: true }).some((path) => path.includes('places'));
    while (!isWriting()) await setTimeout(5);
    build.kill(signal);
    expect(await exited).toEqual([null, signal]);
    expect(readdirSync(folder)).toEqual(['campaigns', 'dist']);
    expect([...readFiles(join(folder, 'dist')).keys()]).toEqual(['.chronicle', 'index.html']);
  });

  it('fails with the cause if a file cannot be written', async () => {
    const folder = scratch({ taken: 'A file, where a folder is needed.' });
    const writer = new Writer({ folder, base: '/', draft: true });
    onTestFinished(() => writer.close());
    await writer.write('taken/index.html', 'A page.');
    await expect(writer.flush()).rejects.toMatchObject({ syscall: 'mkdir', path: join(folder, 'taken') });
    await expect(writer.flush()).rejects.toThrow('mkdir');
  });
});
