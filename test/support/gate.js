import { expect } from 'vitest';
import { loadCampaign } from '../../src/campaign/load.ts';
import { historyFor } from '../../src/engine/history-for.ts';
import { stateOf } from '../../src/engine/state.ts';
import { catchUp } from '../../src/inbox/gate/catch-up.ts';
import { openHead } from '../../src/inbox/gate/head.ts';
import { takeLetters } from '../../src/inbox/gate/take.ts';
import { seeded } from '../../src/model/seeded.ts';
import { firstRecord } from '../../src/sealing/revealed/update.ts';
import { filesInMemory } from '../../src/source/files.ts';
import { entriesOf, frontMatter } from './campaign.js';
import { KEY, sealed } from './secrets.js';

export const HOST = { findKey: async () => KEY };
export const RECORD = { 'revealed.md': firstRecord(KEY).text };

const addressOf = (round, name = 'letter') => `campaigns/c/${round === 0 ? '' : `rounds/${round}/`}${name}.md`;

/** A plain letter from a login, or with none from the organiser. Any other option is its delivery's. */
export const plain = (login, round, yaml, { body, name, ...delivery } = {}) => ({
  letter: { address: addressOf(round, name), text: frontMatter(yaml, body) },
  login,
  ...delivery,
});

/** A letter sealed with a link, and pasted by a stranger. */
export const underSeal = async (from, round, yaml, { body, version, key, ...delivery } = {}) => ({
  letter: { address: addressOf(round), text: await sealed(from, round, yaml, { body, version, key }) },
  login: 'passer-by',
  isIssue: true,
  ...delivery,
});

/** A campaign in memory that takes letters, with a clock that moves on a minute each time. */
export function club(texts) {
  const files = new Map(entriesOf(texts));
  const random = seeded(1);
  let time = Date.parse('2027-02-06T12:00:00Z');
  const occasion = () => ({ now: new Date((time += 60_000)).toISOString(), random });
  const load = (options) => loadCampaign(filesInMemory(files), HOST, { viewers: 'all', ...options });

  function write(changes) {
    for (const [path, text] of changes)
      if (text === null) files.delete(path);
      else files.set(path, text);
  }

  /** Each call reads the files afresh, and so proves that what the last one wrote loads. */
  async function takeAll(...deliveries) {
    const now = occasion();
    const arrived = (await Promise.all(deliveries)).map((each) => ({ arrived: now.now, ...each }));
    const { verdicts, changes } = await takeLetters(await openHead(filesInMemory(files), HOST), arrived, now);
    write(changes);
    for (const { outcome, changes: own } of verdicts)
      if (['held', 'refused'].includes(outcome)) expect(own.size).toBe(0);
    return verdicts;
  }

  async function history(viewer = 'organiser') {
    const { diagnostics, replay } = await load({ site: 'whole' });
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    return historyFor(replay, viewer);
  }

  return {
    files,
    load,
    history,
    takeAll,
    take: async (delivery) => (await takeAll(delivery))[0],
    outcomes: async (...deliveries) => (await takeAll(...deliveries)).map(({ outcome }) => outcome),
    state: async (viewer) => JSON.parse(JSON.stringify(stateOf(await history(viewer)))),
    faults: async (options) => (await load(options)).diagnostics.map(({ code, file }) => `${code} ${file}`),
    catchUp: async () => write((await catchUp(await openHead(filesInMemory(files), HOST), occasion())).changes),
    now: () => new Date(time).toISOString(),
    wait: (hours) => void (time += hours * 3_600_000),
  };
}

/** Three hex-city teams, played by ana, bea and cai. `more` is further lines of the set-up. */
export const city = ({ more = '', red = '' } = {}) =>
  frontMatter(`
    rules: hex-city
    organisers: [boss]
    ${more}
    factions:
      red: { start: A1, github: ana, ${red} }
      blue: { start: C1, github: bea }
      green: { start: E3, github: cai }
    map: { size: 5x3 }`);

export const SEAL_LINE = `seal: ${KEY.seal}`;
