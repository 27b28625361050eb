import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { campaignsFor } from '../campaigns.js';
import { astro, peerSite } from '../peers.js';
import { ratio, time } from '../report.js';
import { build, chronicle, ENVIRONMENT, median, outputOf } from '../timing.js';

export const title = 'From saving a story to its updated page, against Astro';

const [POLL_MS, REST_MS, PATIENCE_MS] = [3, 700, 60_000];

const ASTRO_DEV = astro(
  "dev({ logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } }).then(({ address }) => console.log(`http://127.0.0.1:${address.port}/`))",
);

/** Starts a server, and waits for it to print its address. */
async function start({ cwd, command: [program, ...args] }) {
  const server = spawn(program, args, { cwd, env: ENVIRONMENT, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(server, 'exit');
  for await (const line of createInterface(server.stdout)) {
    const [home] = /http:\S+\//.exec(line) ?? [];
    if (!home) continue;
    server.stdout.resume();
    return { home, stop: () => server.kill() && exited };
  }
  throw new Error(`The server in ${cwd} did not start.`);
}

async function timeSave(file, address, words) {
  await setTimeout(REST_MS);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const saved = performance.now();
  appendFileSync(file, `\n${words}\n`);
  while (!(await (await fetch(address, { signal })).text()).includes(words)) await setTimeout(POLL_MS);
  return performance.now() - saved;
}

export async function* measure(settings) {
  for await (const { name, project, folder } of campaignsFor(settings, ['usual'])) {
    const peer = peerSite('Astro', outputOf(build(project, '--draft')).pages);
    const [ours, theirs] = await Promise.all([
      start(chronicle(project, 'dev', '--port', '0')),
      start({ ...peer, command: ASTRO_DEV }),
    ]);
    try {
      const saves = [];
      for (let run = 0; run <= settings.runs; run++)
        saves.push([
          await timeSave(join(folder, 'campaign.md'), `${ours.home}${name}/`, `Saving number ${run}.`),
          await timeSave(peer.firstPage, `${theirs.home}round-0/`, `Saving number ${run}.`),
        ]);
      // The first save only warms each server.
      const [dev, stock] = [0, 1].map((index) => ({ ms: median(saves.slice(1).map((pair) => pair[index])) }));
      yield { Campaign: name, '`dev`': time(dev), Astro: time(stock), Time: ratio(dev.ms, stock.ms, 0.5) };
    } finally {
      await Promise.all([ours.stop(), theirs.stop()]);
    }
  }
}
