import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { openBriefing } from '../../src/sealing/briefing.ts';
import { briefingFile, senderOf } from '../../src/sealing/keys.ts';
import { sealFile } from '../../src/sealing/sealed-file.ts';
import { frontMatter } from './campaign.js';
import { scratch } from './command.js';

export async function newKey() {
  const identity = await generateIdentity();
  return { identity, seal: await identityToRecipient(identity) };
}

export const KEY = await newKey();
export const WITH_KEY = { CHRONICLE_KEY: KEY.identity };

export const linkOf = async (from, version = 1) => (await senderOf(KEY, from, version)).link;

/** A sealed file that holds this front-matter and story. */
export async function sealed(from, round, yaml, { body, key = KEY, version = 1 } = {}) {
  return sealFile(await senderOf(key, from, version), round, Buffer.from(frontMatter(yaml, body)));
}

/** A small planetary campaign of three factions. */
export const setUp = ({ karn = '', more = '', seal = KEY.seal } = {}) =>
  frontMatter(`
    title: Cinders
    rules: planetary
    ${seal ? `seal: ${seal}` : ''}
    ${more}
    factions: { karn: { ${karn} }, sull: {}, vey: {} }
    map:
      size: 3x2
      hexes: { A1: { owner: karn }, A2: { owner: karn }, B1: { owner: sull, installation: spaceport }, C2: { owner: vey, installation: spaceport } }`);

/** A repository with one campaign, `cinders`, and no key. */
export const repository = (files) =>
  scratch(
    new Map(
      Object.entries({ 'campaign.md': setUp(), ...files }).map(([path, text]) => [`campaigns/cinders/${path}`, text]),
    ),
  );

/** The markup of the briefing that a link opens, in a repository that has been built. */
export async function briefingIn(root, link) {
  return openBriefing(link, readFileSync(join(root, 'dist/cinders/briefing', await briefingFile(link))));
}

/** For `test.skipIf(noAge)`. */
export const noAge = spawnSync('age', ['--version']).status !== 0 && !process.env.NO_SKIPS;
