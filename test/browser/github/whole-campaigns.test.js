import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fenced } from '../../../src/inbox/letter.ts';
import { seeded } from '../../../src/model/seeded.ts';
import { launchBrowser, noBrowser } from '../../support/browser.js';
import { frontMatter } from '../../support/campaign.js';
import { letterShown, reply } from '../../support/forms.js';
import { clubOnPhones } from '../../support/github/club-on-phones.js';
import { sendForm } from '../../support/player.js';

const MOST_RUNS = 14;
const OVER_A_WEEK = 8 * 24;
/** In place of those that a new key would draw. */
const FORCES = `{
  Owls: { characters: { Aldous Renn: {}, Wren: { covert: true } } },
  Rams: { characters: { Brisa Kolt: {}, Tallow: { covert: true } } } }`;
const TWO_PORTS = '{ A1: { owner: Owls, installation: spaceport }, B1: { owner: Rams, installation: spaceport } }';

/**
 * With `lapses`, a round lasts a week, and in the last one nobody sends anything. `swap`, `map` and `seed` bring the
 * factions to blows in the first round.
 */
const CAMPAIGNS = [
  { kind: '--rules freeform', rounds: 2, lapses: true },
  { kind: '--rules hex-city', rounds: 2, lapses: true, swap: ['start: A4', 'start: F3'] },
  { kind: '--rules sub-sector', rounds: 1, seed: 1 },
  { kind: '--rules vanguard' },
  { kind: '--rules planetary', rounds: 1, seed: 4, map: `{ size: 2x1, hexes: ${TWO_PORTS} }` },
  { kind: '--like turf-war', rounds: 1 },
  { kind: '--like crusade', rounds: 1 },
  { kind: '--like warband', rounds: 1 },
  { kind: '--like league' },
  { kind: '--like empires', rounds: 3 },
  { kind: '--like tree' },
];

/** The workflow rolls the same dice every time. */
const SEEDED_DICE = {
  sabotage: `import crypto from 'node:crypto';
    let dice = 7;
    crypto.randomInt = (first, limit) => (limit ? first : (dice = (dice * 16807) % 2147483647) % first)`,
};

function started(browser, { kind, rounds, lapses, swap = ['', ''], map }) {
  const flags = [
    ...kind.split(' '),
    '--factions',
    'Owls, Rams',
    '--seed',
    '5',
    ...(lapses ? ['--every', '1 week'] : []),
  ];
  const shortened = (text) =>
    rounds ? text.replace(/^rounds: .*\n/m, '').replace('---\n', `---\nrounds: ${rounds}\n`) : text;
  return clubOnPhones(browser, flags, (setUp) => ({
    'campaign.md': shortened(setUp.replace(...swap)),
    ...(map && { 'map.md': frontMatter(`map: ${map}`), 'forces.md': frontMatter(`forces: ${FORCES}`) }),
  }));
}

/** What a keen player sends next: all that is asked of them. In an open round, their log; and then a game and Done. */
function wantedOf(tasks, hasSent) {
  const owed = tasks.filter(({ group, asked }) => group === 'pending' && asked.slot.kind !== 'unlisted');
  const unsent = (...stems) => tasks.filter(({ id, stem }) => stems.includes(stem) && !hasSent(id));
  if (owed.length > 0 || unsent('done').length === 0) return owed;
  return unsent('log').length > 0 ? unsent('log') : unsent('game', 'done');
}

/** Two players with nothing but their private links. A passer-by pastes what they share. */
function playersOf(club, { seed = 3, rounds, lapses }) {
  const [random, sent, senders] = [seeded(seed), [], new Map()];
  return {
    sent,
    /** One visit, which ends in one issue. What the other has just answered is left alone. Gives whether play goes on. */
    async takeTurn(link, run) {
      const { tasks, sight } = (await club.visit(link)) ?? {};
      if (sight?.state.status !== 'waiting') return false;
      if (lapses && sight.state.round === rounds) return true;
      const hasSent = (id) => sent.some((each) => each.id === id && each.link === link);
      const isAnswered = ({ id, kind }) =>
        kind === 'question' && sent.some((each) => each.id === id && each.run === run);
      const letters = [];
      for (const { id } of wantedOf(tasks, hasSent).filter((task) => !isAnswered(task))) {
        if (letters.length > 0) await club.page.goBack();
        const { letter, taps } = await sendForm(club.page, id, random);
        sent.push({ id, link, run, taps });
        letters.push(fenced(letter));
      }
      if (letters.length > 0) senders.set(club.send('passer-by', ...letters), link);
      return true;
    },
    /** Each follows the link in the reply to the other's held result. Gives whether there was any. */
    async confirm() {
      const held = [...senders].filter(([issue]) => issue.state === 'open');
      for (const [issue, sender] of held) {
        const [form] = /confirm=\w+/.exec(club.replies(issue).at(-1));
        await club.visit(`${club.links.find((link) => link !== sender)}/${form}`);
        await reply(club.page, 'yes');
        club.send('passer-by', fenced(await letterShown(club.page)));
      }
      return held.length > 0;
    },
  };
}

describe.skipIf(noBrowser)('a new campaign is played to its end on phones, and its organiser does nothing', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());

  test.for(CAMPAIGNS)('$kind', { timeout: 400_000 }, async (campaign, { annotate }) => {
    const club = await started(browser, campaign);
    const { sent, takeTurn, confirm } = playersOf(club, campaign);
    for (let run = 0; run < MOST_RUNS; run++) {
      await club.run(SEEDED_DICE);
      if (await confirm()) await club.run(SEEDED_DICE);
      await club.publish();
      const [first, second] = run % 2 ? club.links.toReversed() : club.links;
      if (!(await takeTurn(first, run)) || !(await takeTurn(second, run))) break;
      if (sent.at(-1)?.run !== run) club.github.clock.wait(OVER_A_WEEK);
    }

    await annotate(`Taps: ${sent.map(({ id, taps }) => `${id} ${taps}`).join(', ')}`);
    const { issues } = club.github;
    expect((await club.state()).status, issues.flatMap(club.replies).join('\n')).toBe('finished');
    expect(sent.map(({ id }) => id).join()).toMatch(/battle|game/);
    expect(issues.filter(({ state, state_reason }) => state === 'open' || state_reason === 'not_planned')).toEqual([]);
    expect(club.notices()).toEqual([]);
  });
});
