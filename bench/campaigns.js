import { cpSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { playFileByFile } from '../src/bot/file-by-file.ts';
import { playAtRandom } from '../src/bot/play.ts';
import { seeded } from '../src/model/seeded.ts';
import { allStartables } from '../src/rulesets/registry.ts';
import { newFolder, writeAll } from './folders.js';
import { story } from './prose.js';

export const USUAL = { factions: 12, places: 100, rounds: 7 };
export const LARGE = { factions: 40, places: 330, rounds: 20 };

/** A kind of campaign that keeps rosters and logs, which the bot can do only a file at a time. */
const WITH_ROSTERS = 'warband';

const RULES = new Map((await allStartables()).map(({ id, rules, starter }) => [id, { ...rules, starter }]));

/** A campaign's `folder` lies in the `campaigns` folder of its own `project`. */
function placed(name) {
  const project = newFolder();
  return { name, project, folder: join(project, 'campaigns', name) };
}

export function campaignOf(name, files) {
  const campaign = placed(name);
  writeAll(campaign.folder, files);
  return campaign;
}

export function copiedCampaign(from) {
  const campaign = placed(basename(resolve(from)));
  cpSync(from, campaign.folder, { recursive: true });
  return campaign;
}

/** Each file as one form would send it, in the order sent. */
export const filesSent = (id, options) => [...playFileByFile(RULES.get(id), options).files];

/** A campaign played by the bot, with a story in each round. One that is `waiting` lacks its last file. */
export function playedCampaign(id, label, { waiting = false, ...options }) {
  const files = id === WITH_ROSTERS ? filesSent(id, options) : [...playAtRandom(RULES.get(id), options)];
  if (waiting) files.pop();
  const random = seeded(options.seed);
  const lastOfEachRound = new Set(new Map(files.map(([path]) => [/\d+/.exec(path)?.[0], path])).values());
  const told = ([path, text]) => [path, lastOfEachRound.has(path) ? `${text}\n${story(random)}` : text];
  return campaignOf(`${id}-${label}`, files.map(told));
}

/** The campaigns that were given, or else one of the usual size for each of these kinds. */
export function* usualCampaigns({ given, seed }, kinds, options) {
  if (given) return yield* given;
  for (const id of kinds) yield playedCampaign(id, 'usual', { ...USUAL, seed, ...options });
}
