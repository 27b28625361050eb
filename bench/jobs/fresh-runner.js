import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { usualCampaigns } from '../campaigns.js';
import { newFolder, remove, writeAll } from '../folders.js';
import { INSTALL, PACKAGES, peerFiles } from '../peers.js';
import { ratio, time } from '../report.js';
import { build, chronicle, ENVIRONMENT, inTurn, pagesOf, runOnce } from '../timing.js';

export const title = 'A fresh runner installs from a warm npm cache and builds, against Astro';

/** Each side has a lockfile, and installs as a club's workflow does. npm keeps this machine's settings, and so its cache. */
const fromNothing = (cwd, command) => ({
  cwd,
  command: ['sh', '-c', `${INSTALL} --ignore-scripts && node_modules/.bin/${command}`],
  env: { ...ENVIRONMENT, ...process.env },
  before: () => ['node_modules', 'dist', '.cache', '.astro'].forEach((made) => remove(cwd, made)),
});

/** The repository that `init` makes, with this campaign in place of its own. */
function repositoryFor({ project }) {
  const club = newFolder();
  runOnce(chronicle(club, 'init', '--no-seal'));
  remove(club, 'campaigns');
  cpSync(join(project, 'campaigns'), join(club, 'campaigns'), { recursive: true });
  return club;
}

export function* measure(settings) {
  for (const campaign of usualCampaigns(settings, ['hex-city'])) {
    const pages = pagesOf(build(campaign.project, '--draft'));
    const manifest = JSON.stringify({ type: 'module', dependencies: { astro: PACKAGES.astro } });
    const stock = writeAll(newFolder(), [['package.json', manifest], ...peerFiles('Astro', pages)]);
    const tasks = {
      ours: fromNothing(repositoryFor(campaign), 'chronicle build'),
      astro: fromNothing(stock, 'astro build --silent'),
    };
    // This only warms npm's cache, and writes Astro's lockfile.
    inTurn(1, tasks);
    const { ours, astro } = inTurn(settings.runs, tasks);
    yield { Campaign: campaign.name, Ours: time(ours), Astro: time(astro), Time: ratio(ours.ms, astro.ms, 0.25) };
  }
}
