import { cpSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { newFolder, writeAll } from './folders.js';
import { builtInRules, playAtRandom, seeded } from './product.js';
import { story } from './prose.js';

export const SIZES = {
  usual: { factions: 12, places: 100, rounds: 7 },
  large: { factions: 40, places: 330, rounds: 20 },
};

/** These are played by two factions over four rounds, so they have one size. */
export const ONE_SIZE = ['vanguard'];

export const RULE_SETS = [...builtInRules.keys()];

/** A campaign's `folder` lies in the `campaigns` folder of its own `project`. */
function placed(name) {
  const project = newFolder();
  return { name, project, folder: join(project, 'campaigns', name) };
}

export function copiedCampaign(from) {
  const campaign = placed(basename(resolve(from)));
  cpSync(from, campaign.folder, { recursive: true });
  return campaign;
}

/** A campaign played by the bot, with a story in each file. One that is `waiting` lacks its last round. */
export async function playedCampaign(id, label, { waiting = false, ...options }) {
  const rules = await builtInRules.get(id)();
  const files = [...playAtRandom(rules, ONE_SIZE.includes(id) ? { seed: options.seed } : options)];
  if (waiting) files.pop();
  const random = seeded(options.seed);
  const campaign = placed(`${id}-${label}`);
  writeAll(
    campaign.folder,
    files.map(([path, text]) => [path, `${text}\n${story(random)}`]),
  );
  return campaign;
}

/** The campaigns that were given, or else one of each rule set in each of these sizes. */
export async function* campaignsFor({ given, seed }, sizes, options) {
  if (given) return yield* given;
  for (const id of RULE_SETS)
    for (const size of ONE_SIZE.includes(id) ? sizes.slice(0, 1) : sizes)
      yield playedCampaign(id, size, { ...SIZES[size], seed, ...options });
}
