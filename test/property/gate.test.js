import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { stepsFor } from '../../src/engine/kinds.ts';
import { mayAnswer } from '../../src/engine/read/senders.ts';
import { frontMatterFor } from '../../src/model/question.ts';
import { pickAtRandom, shuffled, stepAtRandom } from '../../src/model/random.ts';
import { seeded } from '../../src/model/seeded.ts';
import { writeKeys } from '../../src/source/write.ts';
import { RULE_SETS } from '../support/campaign.js';
import { club, plain, RECORD, underSeal } from '../support/gate.js';
import { KEY } from '../support/secrets.js';

const DAYS = 14;

function setUpFor(rules, seed, isSealed) {
  const adjust = ({ factions, ...keys }) => ({
    ...keys,
    seal: isSealed ? KEY.seal : undefined,
    patience: '1 day',
    factions: Object.fromEntries(
      Object.entries(factions).map(([name, own], index) => [name, { ...own, github: `p${index}` }]),
    ),
  });
  const files = playAtRandom(rules, { seed, rounds: rules.id === 'vanguard' ? undefined : 2, adjust });
  return { 'campaign.md': files.get('campaign.md'), ...(isSealed && RECORD) };
}

/** What each faction's player, or the organiser, would send from today's forms: `[sender, round, keys]`. */
function answersTo(history, random) {
  const factions = [...history.factions.keys()];
  const questions = [
    ...history.pending,
    ...history.offered.filter(({ slot }) => slot.kind === 'unlisted' || random(2) === 0),
  ];
  const answers = questions.flatMap((asked) => {
    const { slot, form, round } = asked;
    if (slot.kind === 'roll') return [];
    const keys = frontMatterFor(slot, stepAtRandom(stepsFor(history.rules, form, history.names), random));
    const senders = keys.battle?.between ?? factions.filter((faction) => mayAnswer(history, faction, asked));
    return (keys.battle ? senders : [senders[0]]).map((sender) => [sender, round, keys]);
  });
  const isDone = history.rules.takesUnlistedGames && random(3) === 0;
  return [...answers, ...(isDone ? factions.map((done) => [done, history.latest.number, { done }]) : [])];
}

const stampsIn = ({ files }) =>
  files.flatMap(
    ({ data }) => data.entries.find(({ id }) => id === 'x-letters')?.value.entries.map(({ id }) => id) ?? [],
  );

const CASES = [...RULE_SETS.keys()].flatMap((id) => [
  [id, 1, true],
  [id, 2, false],
]);

test.each(CASES)('%s survives a bad postman (seed %i, sealed: %s)', async (id, seed, isSealed) => {
  const random = seeded(seed);
  const campaign = club(setUpFor(RULE_SETS.get(id), seed, isSealed));
  const [taken, lost, sent] = [new Map(), new Set(), []];
  let post = [];

  async function letterFor(history, [sender, round, keys], isForged) {
    const yaml = writeKeys({ ...keys, sent: campaign.now() }).join('\n');
    const login = isForged ? 'stranger' : history.factions.get(sender)?.github[0];
    if (!isSealed || !sender || random(3) === 0) return plain(login, round, yaml, { arrived: campaign.now() });
    const key = isForged ? { ...KEY, identity: KEY.identity.toLowerCase() } : KEY;
    return underSeal(sender, round, yaml, { key, arrived: campaign.now() });
  }
  const cut = ({ letter, ...rest }) => ({
    ...rest,
    letter: { ...letter, text: letter.text.slice(0, 8 + random(letter.text.length - 40)) },
  });

  for (let day = 0; day < DAYS; day++, campaign.wait(13)) {
    await campaign.catchUp();
    const history = await campaign.history();
    for (const answer of answersTo(history, random)) {
      const letter = await letterFor(history, answer, false);
      sent.push(letter);
      post.push(letter, pickAtRandom(random, sent));
      if (random(4) === 0)
        post.push({ ...(random(2) ? cut(letter) : await letterFor(history, answer, true)), isBad: true });
    }
    const today = shuffled(post, random)
      .filter(() => random(4) > 0)
      .map((letter) => ({ ...letter, original: letter }));
    const verdicts = await campaign.takeAll(...today);
    post = post.filter(
      (letter) =>
        !today.some(
          ({ original }, index) => original === letter && (letter.isBad || verdicts[index].outcome !== 'held'),
        ),
    );

    verdicts.forEach(({ id: letterId, outcome, reason, changes }, index) => {
      if (today[index].isBad) expect([outcome, changes.size]).toEqual([expect.not.stringMatching('taken'), 0]);
      if (outcome !== 'taken') return;
      expect(taken.has(letterId)).toBe(false);
      taken.set(letterId, today[index]);
      // The reply says so, when a choice undoes orders that were still hidden.
      if (reason.includes('orders again')) for (const earlier of taken.keys()) lost.add(earlier);
    });
  }

  const stamps = stampsIn(await campaign.load());
  expect(stamps).toEqual([...new Set(stamps)]);
  expect(stamps).toEqual(expect.arrayContaining([...taken.keys()].filter((each) => !lost.has(each))));
  const before = await campaign.state();
  expect(before.round).toBeGreaterThan(1);
  const again = [...taken].filter(([each]) => stamps.includes(each)).map(([, { original }]) => original);
  expect(await campaign.outcomes(...again)).not.toContain('taken');
  expect(await campaign.state()).toEqual(before);
});
