import { describe, expect, test } from 'vitest';
import { campaignFiles } from '../../../src/campaign/new-campaign.ts';
import { duesOf } from '../../../src/engine/deadlines.ts';
import { dueAt } from '../../../src/inbox/deadlines/wait.ts';
import { openHead } from '../../../src/inbox/gate/head.ts';
import { CampaignRun } from '../../../src/inbox/workflow/campaign-run.ts';
import { entryFor } from '../../../src/model/question.ts';
import { seeded } from '../../../src/model/seeded.ts';
import { calendarOf } from '../../../src/pages/news/calendar.ts';
import { reminderOf } from '../../../src/pages/news/notices.ts';
import { campaignAlone } from '../../../src/pages/parts/campaign.ts';
import { waitingOf } from '../../../src/pages/parts/waiting.ts';
import { allStartables } from '../../../src/rulesets/registry.ts';
import { filesInMemory } from '../../../src/source/files.ts';
import { frontMatter } from '../../support/campaign.js';
import { city, club, HOST, plain, RECORD } from '../../support/gate.js';
import { examplesIn } from '../../support/manual.js';
import { KEY, setUp as planet } from '../../support/secrets.js';

const STARTABLES = await allStartables();

const league = (more = '') =>
  frontMatter(`
    title: Mud, Rain; Glory
    rules: freeform
    ${more}
    factions: { owls: { github: ana }, rams: { github: bea }, pike: { github: cai } }`);

/** A campaign that the workflow attends to at the moments given. */
function attended(files) {
  const [campaign, random] = [club(files), seeded(2)];
  let wait;
  async function at(moment, ...deliveries) {
    const now = new Date(moment).toISOString();
    const turn = new CampaignRun(await openHead(filesInMemory(campaign.files), HOST), wait, { now, random });
    await turn.play(
      deliveries.map((each) => ({ isIssue: true, ...each, arrived: new Date(each.arrived ?? now).toISOString() })),
      false,
    );
    for (const [path, text] of turn.changes)
      if (text === null) campaign.files.delete(path);
      else campaign.files.set(path, text);
    ({ wait } = turn);
    return { ...turn, due: dueAt(wait), outcomes: Array.from(turn.verdicts.values(), ({ outcome }) => outcome) };
  }
  return { ...campaign, at };
}

const duesIn = (history, round) => duesOf(history, round).map(({ of, at }) => `${of} ${at.toAbsoluteString()}`);

describe('as it is written', () => {
  const files = (deadline, more = 'time-zone: europe/madrid') => ({
    'campaign.md': league(more),
    'rounds/1.md': frontMatter(`deadline: ${deadline}`),
  });

  test.each([
    ['2027-02-06', 'round 2027-02-06T22:59:59.000Z'],
    ['2027-02-06T19:30', 'round 2027-02-06T18:30:00.000Z'],
    ['Sat 6 Feb 2027 at 7.30 pm', 'round 2027-02-06T18:30:00.000Z'],
    ['6 July 2027, 12am', 'round 2027-07-05T22:00:00.000Z'],
    ['2027-02-06 20h', 'round 2027-02-06T19:00:00.000Z'],
    ['2027-02-06 24:00', 'round 2027-02-06T22:59:59.000Z'],
    ['2027-02-06T19:30:00Z', 'round 2027-02-06T19:30:00.000Z'],
    ['2027-02-06 19:30 -5', 'round 2027-02-07T00:30:00.000Z'],
    ['{ games: 2027-03-28 02:30 }', 'games 2027-03-28T01:30:00.000Z'],
  ])('%s', async (typed, meant) => expect(duesIn(await club(files(typed)).history(), 1)).toEqual([meant]));

  test.each([
    ['next Friday', ''],
    ['2027-02-06 25:00', ''],
    ['2027-02-06 19:30 CET', ''],
    ['2027-02-06 19:30 +30', ''],
    ['{ orders: 2027-02-09, games: 2027-02-06 }', ''],
    ['2027-02-06', 'time-zone: Madrid'],
    ['2027-02-06', 'every: 0 weeks'],
  ])('%s %s is a fault', async (...typed) =>
    expect(await club(files(...typed)).faults()).toEqual([expect.stringMatching(/^bad-value/)]),
  );

  test('a round has one, and those set ahead neither end a round nor outlast the campaign', async () => {
    const ahead = { ...files('2027-02-06', 'rounds: 2'), 'rounds/2.md': frontMatter('deadline: 2027-02-20') };
    expect(await club({ ...ahead, 'rounds/1/b.md': ahead['rounds/2.md'] }).faults()).toEqual([
      expect.stringMatching(/^given-twice/),
    ]);
    expect(await club({ ...ahead, 'rounds/1/tale.md': 'Rain.' }).history()).toMatchObject({
      latest: { number: 1 },
      heldBack: [],
    });
    const won = club({ ...ahead, 'rounds/1/end.md': frontMatter('rulings: [{ winner: owls, why: Conceded }]') });
    expect(await won.history()).toMatchObject({ latest: { state: { status: 'finished' } }, epilogues: [] });
  });

  test('one that is set ahead by letter, and then changed, holds nothing back', async () => {
    const campaign = club({ 'campaign.md': league() });
    for (const day of [20, 21])
      await campaign.take(plain(undefined, 3, `letter: correction\ndeadline: 2027-03-${day}`));
    const history = await campaign.history();
    expect([history.heldBack, duesIn(history, 3)]).toEqual([[], ['round 2027-03-21T23:59:59.000Z']]);
  });

  test('later rounds follow at the same time of day, on the site and in its calendar', async () => {
    const more = 'time-zone: Europe/Madrid\n    every: 1 month\n    rounds: 3';
    const history = await club(files('{ orders: 2027-01-31 20:00, games: 2027-02-10 }', more)).history('public');
    expect(duesIn(history, 3)).toEqual(['orders 2027-03-31T18:00:00.000Z', 'games 2027-04-10T21:59:59.000Z']);
    const campaign = campaignAlone('mud', history, { origin: 'https://club.example', base: '/' });
    expect(
      waitingOf(campaign)
        .deadlines.map(({ html }) => html)
        .join(),
    ).toMatch(/Orders are due.*31 January 2027, 20:00 \(Madrid\).*href="\/mud\/deadlines.ics"/);
    const calendar = await calendarOf(campaign);
    expect(calendar.match(/^DTSTAMP:\w+/gm)).toHaveLength(6);
    expect(calendar).toContain(
      'DTSTAMP:20270228T190000Z\r\nDTSTART:20270228T190000Z\r\nSUMMARY:Mud\\, Rain\\; Glory · Round 2',
    );
  });
});

describe('when time is up', () => {
  test('the silent are passed for the open stage alone, and the next has patience', async () => {
    const campaign = attended({
      'campaign.md': city({ red: 'archetypes: [seek-and-destroy]' }),
      'rounds/1.md': frontMatter('deadline: 2027-02-08 20:00'),
    });
    const orders = plain('ana', 1, 'orders: { red: "move B1, move C1" }', { arrived: '2027-02-08T19:59Z' });
    const late = plain('cai', 1, 'orders: { green: move E2 }', { arrived: '2027-02-08T20:01Z' });
    const turn = await campaign.at('2027-02-08T23:00Z', orders, late);
    expect(turn).toMatchObject({ outcomes: ['taken', 'refused'], due: '2027-02-10T23:00:00.000Z' });
    expect([...turn.changes.values()].join()).toMatch(/orders:\s+\{? ?blue: pass,?\s+green: pass/);
    expect((await campaign.at('2027-02-10T22:59Z')).enforcedIn).toBeUndefined();
    const { wait, changes } = await campaign.at('2027-02-10T23:00Z');
    expect([wait.round, [...changes.values()].join()]).toEqual([2, expect.stringContaining('result: postponed')]);
  });

  test.each([
    ['the deadline', []],
    ['the last letter', [plain(undefined, 1, 'preparation: { vey: pass }', { arrived: '2027-02-08T19:59Z' })]],
  ])('timely orders that %s undoes are not passed for before patience runs out', async (_, last) => {
    const campaign = attended({ 'campaign.md': planet(), 'rounds/1.md': frontMatter('deadline: 2027-02-08 20:00') });
    const raise = (faction, at) =>
      plain(undefined, 1, `preparation: { ${faction}: [raise: { army: Host, at: ${at}, strength: 6 }] }`);
    await campaign.at('2027-02-07', raise('karn', 'A1'), raise('sull', 'B1'));
    expect((await campaign.at('2027-02-08T21:00Z', ...last)).due).toBe('2027-02-10T21:00:00.000Z');
    await campaign.at('2027-02-08T22:00Z');
    expect((await campaign.state()).pending).toEqual([{ kind: 'orders', stage: 'preparation', faction: 'sull' }]);
  });

  test('listed games are postponed and reminded of, challenges lapse, and the round closes', async () => {
    const campaign = attended({
      'campaign.md': league('every: 2 weeks'),
      'rounds/1.md': frontMatter('deadline: 2027-02-08\nbattles: [{ between: [owls, rams] }]'),
    });
    await campaign.at('2027-02-07', plain('cai', 1, 'battle: { between: [pike, owls] }'));
    expect(await campaign.at('2027-02-09')).toMatchObject({ enforcedIn: 1, due: '2027-02-22T23:59:59.000Z' });
    await campaign.at('2027-02-10', plain('ana', 2, 'done: owls'), plain('cai', 2, 'done: pike'));
    const { body } = reminderOf(campaignAlone('c', await campaign.history('public')), '2027-02-22T23:59:59.000Z');
    expect(body).toMatch(/owls.*rams.*\n@ana @bea$/s);
    expect(body.match(/.*pike.*/g)).toEqual(['- Done so far: owls and pike.']);
  });

  test('a round that begins late, or a deadline that is set in the past, still leaves time', async () => {
    const campaign = attended({ 'campaign.md': league('every: 1 week\n    time-zone: Asia/Tokyo') });
    expect((await campaign.at('2027-02-01T16:00Z')).due).toBe('2027-02-09T14:59:59.000Z');
    expect(await campaign.at('2027-03-01')).toMatchObject({ wait: { round: 2 }, due: '2027-03-09T14:59:59.000Z' });
    const slip = plain(undefined, 2, 'letter: correction\ndeadline: 2026-03-09', { isIssue: false });
    expect(await campaign.at('2027-03-02', slip)).toMatchObject({
      outcomes: ['taken'],
      due: '2027-03-04T00:00:00.000Z',
    });
    expect((await campaign.at('2027-03-03')).wait.round).toBe(2);
  });

  test('a secret game is reminded of with no names, and voided under seal', async () => {
    const raised = 'sull: [raise: { army: Guard, at: B1, strength: 4 }], others: pass';
    const files = {
      'campaign.md': planet({ karn: 'github: ana' }),
      'rounds/1.md': frontMatter(
        `preparation: { ${raised} }\noffence: { others: pass }\nconsolidation: { others: pass }`,
      ),
      'rounds/2.md': frontMatter(
        'deadline: 2027-02-08 20:00\npreparation: { karn: recon-mission Guard, others: pass }',
      ),
    };
    const campaign = attended(files);
    const reminder = reminderOf(campaignAlone('c', await campaign.history('public')), '2027-02-08T20:00:00.000Z');
    expect(JSON.stringify(reminder)).not.toMatch(/karn|sull|recon|@/i);
    const voided = await campaign.at('2027-02-09');
    expect([voided.enforcedIn, [...voided.changes].join()]).toEqual([2, expect.not.stringMatching(/karn|sull|recon/)]);
  });

  test('a timely result that waits for patience outlasts the deadline, and waits from when it was answered', async () => {
    const campaign = attended({
      'campaign.md': planet({ karn: 'github: ana' }),
      'rounds/1.md': frontMatter(`
        deadline: 2027-02-08 20:00
        preparation:
          karn: [raise: { army: Host, at: A1, strength: 6 }]
          sull: [raise: { army: Guard, at: B1, strength: 4 }]
          vey: pass
        offence: { karn: [attack: { army: Host, at: B1 }], others: pass }`),
    });
    const { slot } = (await campaign.history()).pending.find((each) => each.slot.kind === 'battle');
    const told = { arrived: '2027-02-08T19:00Z', heldSince: '2027-02-09T00:00:00.000Z' };
    const result = plain('ana', 1, `battle: ${JSON.stringify(entryFor(slot, { winner: 'karn' }))}`, told);
    for (const moment of ['2027-02-09', '2027-02-10T23:00Z'])
      expect(await campaign.at(moment, result)).toMatchObject({ outcomes: ['held'], enforcedIn: undefined });
    expect(await campaign.at('2027-02-11', result)).toMatchObject({ outcomes: ['taken'], enforcedIn: undefined });
  });

  test("the manual's example has the deadlines that it says", async () => {
    const [setUp, round] = examplesIn('docs/letters.md', 'yaml').map((yaml) => frontMatter(yaml));
    const history = await club({ 'campaign.md': city(), 'pace.md': setUp, 'rounds/1.md': round }).history();
    expect(duesIn(history, 2)).toEqual(['orders 2027-02-20T19:00:00.000Z', 'games 2027-03-06T22:59:59.000Z']);
  });

  test('with no deadline nobody is passed, and what has no default goes to the organiser', async () => {
    const idle = attended({ 'campaign.md': city() });
    await idle.at('2027-02-01');
    expect((await idle.at('2030-01-01')).changes.size).toBe(0);
    const campaign = attended({
      'campaign.md': league(
        'divisions: { All: { factions: [owls, rams, pike], until: 1 } }\n    fixtures: [{ round: 2, between: [1st of All, 2nd of All] }]',
      ),
      'rounds/1.md': frontMatter('deadline: 2027-02-08'),
    });
    expect(await campaign.at('2027-02-09')).toMatchObject({ enforcedIn: 1, isStuck: false });
    expect(await campaign.at('2027-02-11')).toMatchObject({ enforcedIn: undefined, isStuck: true });
  });

  test.each(STARTABLES)('$id goes on with nobody playing, or asks for the organiser', async (startable) => {
    const plan = { title: 'Idle', language: 'en', factions: startable.starter.factions, seed: 1, every: '1 week' };
    const flags = Object.fromEntries(
      Object.entries(startable.starter.flags ?? {}).map(([flag, { choices }]) => [flag, choices[0]]),
    );
    const files = campaignFiles({ ...startable, ...plan, flags, more: { seal: KEY.seal } });
    const campaign = attended({ ...Object.fromEntries(files), ...RECORD });
    let turn = await campaign.at('2027-02-01');
    for (let runs = 0; runs < 30 && turn.due && !turn.isStuck && turn.wait.round < 3; runs++)
      turn = await campaign.at(turn.due);
    const { pending, latest } = await campaign.history();
    if (latest.number < 3)
      expect(pending.every(({ slot, compulsory }) => compulsory || slot.kind === 'choice')).toBe(true);
  });
});
