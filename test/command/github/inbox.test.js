import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { validate } from '@octokit/graphql-schema';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { EDITS_QUERY } from '../../../src/node/workflow/api.ts';
import { renditionsOf } from '../../../src/stories/picture-formats.ts';
import { frontMatter } from '../../support/campaign.js';
import { chronicle } from '../../support/command.js';
import { city, plain, RECORD, SEAL_LINE, underSeal } from '../../support/gate.js';
import { git } from '../../support/git.js';
import { hostedClub } from '../../support/github/hosted-club.js';
import { problem } from '../../support/github/server.js';
import { WITH_KEY } from '../../support/secrets.js';

const SET_UP = 'campaigns/c/campaign.md';
const league = (more = '') =>
  frontMatter(`
    rules: freeform
    ${more}
    factions: { owls: { github: ana }, rams: { github: bea }, pike: { github: cai } }`);
const fastCity = ({ more }) => city({ more, red: 'archetypes: [seek-and-destroy]' });
const LEAGUE = { [SET_UP]: league() };
const SEALED_CITY = { [SET_UP]: fastCity({ more: SEAL_LINE }), 'campaigns/c/revealed.md': RECORD['revealed.md'] };

const letter = (yaml, { round = 1, body } = {}) => plain('', round, yaml, { body }).letter;
const sealed = async (from, yaml) => (await underSeal(from, 1, yaml)).letter;
const win = (winner, loser, options) =>
  letter(`battle: { between: [${winner}, ${loser}], winner: ${winner} }`, options);
const winsIn = async (club) => Object.values((await club.state()).factions).map(({ wins }) => wins);

const ISSUES = '/repos/{owner}/{repo}/issues';
const [LIST, COMMENT] = [`GET ${ISSUES}`, `POST ${ISSUES}/{issue_number}/comments`];

test('takes each letter, oldest first, and then replies, closes and has the site published', async () => {
  const club = await hostedClub(LEAGUE);
  club.github.limits.perPage = 2;
  const issues = [
    club.send('ana', win('owls', 'rams', { body: 'Fixes #9, @everyone $(touch pwned)' })),
    club.send('bea', 'The map looks odd on my phone.'),
    club.send('bea', win('owls', 'rams')),
    club.send('cai', letter('battle: { between: [pike, "@octocat ``` <b>"], winner: pike }')),
    club.send('cai', { ...win('pike', 'rams'), address: 'campaigns/c/../../.github/workflows/x.md' }),
  ];
  expect(await club.run()).toBe('#1: taken\n#3: repeat\n#4: refused\n');
  expect(issues.map(({ state }) => state)).toEqual(['closed', 'open', 'closed', 'closed', 'closed']);
  expect(issues.map((issue) => club.replies(issue).length)).toEqual([1, 0, 1, 1, 1]);
  expect(club.replies(issues[0])[0]).toMatch(/has been taken.*\n\n@bea$/);
  expect(club.replies(issues[3])[0]).toMatch(/\n````\n.*@octocat.*\n````$/);
  expect(await git(club.origin, 'log', '-1', '--format=%an%n%B')).toBe(
    'github-actions[bot]\nTake #1\n\nhttps://github.com/club/wars/actions/runs/7',
  );
  expect(await club.paths()).toEqual(['.gitignore', SET_UP, 'campaigns/c/rounds/1/game-1-owls-rams.md']);

  const refs = await git(club.origin, 'for-each-ref', 'refs/heads');
  await club.run();
  expect(await git(club.origin, 'for-each-ref', 'refs/heads')).toBe(refs);
  expect(club.github.dispatches).toEqual([{ workflow: 'pages.yml', ref: 'main' }]);
  await club.run({ event: 'workflow_dispatch' });
  expect(club.github.dispatches).toHaveLength(2);
});

test('a held letter is let through by the right person, and only as the reply described it', async () => {
  const club = await hostedClub(LEAGUE);
  const { comment, edit } = club.github;
  const ruling = (points) => letter(`rulings: [{ why: Bonus, faction: owls, add: { points: ${points} } }]`);
  club.send('ana', win('owls', 'rams'));
  const [disputed, swapped] = [club.send('bea', win('rams', 'owls')), club.send('ana', ruling(1))];
  const smuggling = club.send('eve', win('pike', 'rams'), letter('options: { win: 99 }', { round: 2 }));
  comment(disputed, 'club', '/accept');
  await club.run();
  expect(club.replies(disputed)[0]).toMatch(
    /https:\/\/club.github.io\/wars\/c\/forms\/#confirm=\w+.*\/accept\n.*@ana$/s,
  );
  expect(club.replies(swapped)[0]).toMatch(/add: \{ points: 1 \}.*@club$/s);

  for (const login of ['eve', 'bea', 'cai']) comment(disputed, login, '/accept');
  comment(swapped, 'eve', club.replies(swapped)[0].replace('"held":[0]', '"held":[]'));
  comment(swapped, 'club', '/accept');
  edit(swapped, swapped.body.replace('points: 1', 'points: 50'));
  comment(smuggling, 'club', 'Fine by me.\r\n/accept\r\n');
  expect(await club.run()).toBe('#2: held\n#4: taken\n#3: held\n');
  expect([disputed, swapped].map((issue) => club.replies(issue).length)).toEqual([1, 2]);

  comment(swapped, 'club', '/accept');
  const [, id] = /#confirm=(\w+)/.exec(club.replies(disputed)[0]);
  club.send('ana', letter(`letter: confirmation\nof: "${id}"`));
  expect(await club.run()).toBe('#2: taken\n#3: held\n#5: taken\n');
  comment(swapped, 'club', /^\/accept \w+$/m.exec(club.replies(swapped)[1])[0]);
  expect(await club.run()).toBe('#3: taken\n');
  expect(club.github.issues.filter(({ state }) => state === 'open')).toEqual([]);
  expect(await winsIn(club)).toEqual([0, 1, 1]);
  expect((await club.paths()).join()).not.toContain('rounds/2');
});

test('a fault or a missing key leaves letters unjudged, and the organiser is told once', async () => {
  const club = await hostedClub({ ...SEALED_CITY, 'campaigns/cup/campaign.md': league() });
  const orders = club.send('ana', await sealed('red', 'orders: { red: move A2 }'));
  const other = club.send('ana', { ...win('owls', 'rams'), address: 'campaigns/cup/rounds/1/x.md' });
  const values = { 'secrets.CHRONICLE_KEY': '' };
  await club.run({ values });
  club.notices()[0].state = 'closed';
  await club.run({ values });
  expect(club.notices()).toMatchObject([{ body: expect.stringMatching(/CHRONICLE_KEY.*@club$/s) }]);
  expect([orders, other]).toMatchObject([{ state: 'open', thread: [] }, { state: 'closed' }]);

  await club.push({ 'campaigns/c/rounds/1/bad.md': frontMatter('wnner: red') });
  await club.run();
  await club.push({ 'campaigns/c/rounds/1/bad.md': 'Mended.' });
  await club.run();
  expect(club.notices()[1]).toMatchObject({ state: 'closed', body: expect.stringContaining('has a fault') });
  expect(club.notices()).toHaveLength(2);
  expect(orders.state).toBe('closed');
  expect(club.github.dispatches).toHaveLength(3);
});

test('a rejected push starts again from the new head, and nothing is said before it is pushed', async () => {
  const club = await hostedClub(SEALED_CITY);
  club.send('ana', await sealed('red', 'orders: { red: "move B1, move C1" }'));
  club.send('bea', await sealed('blue', 'orders: { blue: move Z9 }'));
  let listings = 0;
  club.github.intercept(async ({ route, method }, serve) => {
    if (route === LIST && ++listings === 1) await club.push({ 'README.md': 'Hello' });
    if (method !== 'GET') expect((await club.subjects())[0]).toBe('Take #1');
    return serve();
  });
  const log = await club.run();
  expect([listings, await club.subjects()]).toEqual([2, ['Take #1', 'Add files', 'Add files']]);
  const published = [log, await git(club.origin, 'log', '--all', '-p'), ...club.github.issues.flatMap(club.replies)];
  expect(published.join()).not.toMatch(/move (B1|Z9)|"Z9"|AGE-SECRET/);
  expect(club.replies(club.github.issues[1])[0]).toContain('https://club.github.io/wars/c/briefing/#reply=');
});

test('a branch that takes no push fails the run, with nothing told, even if the note gets through', async () => {
  const club = await hostedClub(LEAGUE);
  const issue = club.send('ana', win('owls', 'rams'));
  await git(club.origin, 'config', 'receive.hideRefs', 'refs/heads/main');
  expect(await club.attempt()).toEqual({ isFine: false, log: expect.stringMatching(/^error: The push was rejected/) });
  expect(issue.thread).toEqual([]);
});

test('two runs at once take each letter once, and roll once', async () => {
  const club = await hostedClub({
    [SET_UP]: league('options: { effects: [{ why: Windfall, after: round, add: { points: D6 } }] }'),
    'campaigns/c/rounds/1.md': frontMatter('done: [rams, pike]'),
  });
  const issue = club.send('ana', letter('done: owls'));
  let release;
  const barrier = new Promise((resolve) => (release = resolve));
  let listings = 0;
  club.github.intercept(async ({ route }, serve) => {
    if (route === LIST && ++listings === 2) release();
    return barrier.then(serve);
  });
  await Promise.all([club.run(), club.run()]);
  expect(listings).toBeGreaterThan(2);
  expect(await club.subjects()).toEqual(['Take #1', 'Add files']);
  expect((await club.paths()).filter((path) => path.includes('dice'))).toEqual(['campaigns/c/rounds/1/dice.md']);
  expect(issue.state).toBe('closed');
});

test('a run that is killed at any step takes nothing twice, and the next one replies', async () => {
  const killedAt = (step) => `
    let steps = 0;
    const pass = () => ++steps === ${step} && die();
    const [{ default: children }, send] = [await import('node:child_process'), fetch];
    const { spawnSync } = children;
    children.spawnSync = (program, args, options) => {
      if (args.includes('push')) pass();
      return spawnSync(program, args, options);
    };
    globalThis.fetch = (...given) => (pass(), send(...given))`;
  let step = 0;
  for (let isFine = false; !isFine;) {
    const club = await hostedClub(LEAGUE);
    const issue = club.send('ana', win('owls', 'rams'));
    ({ isFine } = await club.attempt({ sabotage: killedAt(++step) }));
    await club.run();
    expect(club.replies(issue), `step ${step}`).toEqual([expect.stringMatching(/has been taken.*@bea$/s)]);
    expect([issue.state, await club.subjects()]).toEqual(['closed', ['Take #1', 'Add files']]);
    expect(club.github.dispatches.length).toBeGreaterThan(0);
  }
  // The list, the push, the reply, the closing, the dispatch, the note, and a run that ends.
  expect(step).toBe(7);
});

test("GitHub's errors and limits lose nothing and repeat nothing", async () => {
  const club = await hostedClub(LEAGUE);
  const issues = [club.send('ana', win('owls', 'rams')), club.send('cai', win('pike', 'rams'))];
  const exhausted = problem(403, 'API rate limit exceeded', { 'x-ratelimit-remaining': '0' });
  club.github.fail(LIST, exhausted);
  expect(await club.attempt()).toEqual({ isFine: false, log: expect.stringContaining('wait for the next run') });

  club.github.fail(COMMENT, exhausted);
  expect((await club.attempt()).isFine).toBe(false);
  expect(club.github.requests.filter(({ route }) => route === COMMENT)).toHaveLength(1);
  expect(club.github.dispatches).toHaveLength(1);

  club.github.fail(COMMENT, problem(502, 'Bad Gateway'), { isDone: true });
  club.github.fail(COMMENT, problem(403, 'You have exceeded a secondary rate limit', { 'retry-after': '0' }));
  expect((await club.attempt()).isFine).toBe(false);
  expect(issues.map(({ state }) => state)).toEqual(['open', 'closed']);
  await club.run();
  expect(issues).toMatchObject(
    Array(2).fill({ state: 'closed', thread: [{ body: expect.stringContaining('taken') }] }),
  );
  expect(await winsIn(club)).toEqual([1, 0, 1]);
});

test('a flood costs a bounded run, and blocks no player', async () => {
  const club = await hostedClub(SEALED_CITY);
  const copied = await sealed('green', 'orders: { green: pass }');
  const flood = (count) => {
    for (let index = 0; index < count; index++)
      club.send(`bot-${index}`, index % 50 === 0 ? copied : letter(`orders: { blue: move ${index} }`));
  };
  const players = [club.send('ana', letter('orders: { red: pass }'))];
  flood(1500);
  players.push(club.send('no-such-player', await sealed('blue', 'orders: { blue: pass }')));
  flood(300);
  await club.run();
  expect(players.map(({ state }) => state)).toEqual(['closed', 'closed']);
  expect((await club.state()).round).toBe(2);
  expect(club.github.requests.splice(0).length).toBeLessThan(40);

  // With few of the hour's requests left, none is spent on a stranger.
  club.github.intercept(async (_, serve) => {
    const response = await serve();
    return { ...response, headers: { ...response.headers, 'x-ratelimit-remaining': '200' } };
  });
  club.send('ana', letter('orders: { red: pass }', { round: 2 }));
  flood(20);
  expect(await club.run()).toBe('#1803: taken\n');
  expect(club.github.requests.filter(({ route }) => route === LIST)).toHaveLength(1);
});

test("photos come from GitHub's own addresses alone, with no token, and lose their metadata", async () => {
  const club = await hostedClub({ [SET_UP]: league(SEAL_LINE) });
  const pixels = { create: { width: 3000, height: 30, channels: 3, background: 'teal' } };
  const jpeg = await sharp(pixels)
    .withExif({ IFD0: { Artist: 'Hildegund' } })
    .jpeg()
    .toBuffer();
  const store = 'private-user-images.githubusercontent.com';
  const redirect = (location) => ({ status: 302, headers: { location } });
  const responses = [
    redirect(`https://${store}/photo`),
    redirect(`${club.github.url}/elsewhere`),
    { body: Buffer.concat([jpeg, Buffer.alloc(11 * 2 ** 20)]) },
    { body: Buffer.from('No picture') },
  ];
  const unchecked = { isDescribed: false, needsToken: false };
  club.github.route(
    'GET /github.com/user-attachments/assets/{id}',
    ({ params }) => responses[Number(params.id)],
    unchecked,
  );
  club.github.route(`GET /${store}/photo`, () => ({ body: jpeg }), unchecked);
  const address = (index) => `https://github.com/user-attachments/assets/${String(index).padStart(36, '0')}`;
  const issue = club.send(
    'ana',
    await sealed('owls', 'battle: { between: [owls, rams], winner: owls }'),
    `<img width="3000" alt="Image" src="${address(0)}" />`,
    ...[address(1), address(2), address(3), `${club.github.url}/elsewhere`].map((each) => `![Image](${each})`),
  );
  club.send('eve', win('pike', 'rams'), `![Image](${address(0)})`);
  await club.run();

  const fetched = club.github.requests.filter(({ route }) => !route.includes('/repos/'));
  expect(fetched.map(({ headers }) => headers.authorization)).toEqual(Array(5).fill(undefined));
  expect(club.replies(issue)[0]).toMatch(/its pictures are public.*not kept/s);
  expect(await club.read('campaigns/c/rounds/1/game-1-owls-rams.md')).toMatch(/\n!\[Photo\]\(photo-1.webp\)$/);
  const checkout = await club.clone();
  const photo = readFileSync(join(checkout, 'campaigns/c/rounds/1/photo-1.webp'));
  expect([(await sharp(photo).metadata()).width, photo.includes('Hildegund')]).toEqual([
    renditionsOf({ width: 2560, height: 26 }, false).at(-1).width,
    false,
  ]);
  expect(await chronicle(checkout, ['check'], WITH_KEY)).toMatchObject({ status: 0, stderr: '' });
});

test('dice by hand wait to be asked for, and what a push reveals is recorded before it is published', async () => {
  const more = `${SEAL_LINE}\n    dice: by hand\n    options: { missions: [Beacon, Vigil] }`;
  const club = await hostedClub({ ...SEALED_CITY, [SET_UP]: fastCity({ more }) });
  await club.push({
    'campaigns/c/rounds/1/red.md': (await sealed('red', 'orders: { red: "move B1, move C1" }')).text,
    'campaigns/c/rounds/1/rest.md': frontMatter('orders: { others: pass }'),
  });
  const changed = () => git(club.origin, 'show', '--name-only', '--format=%s');
  await club.run();
  expect(await changed()).toBe('Bring the campaigns up to date\n\ncampaigns/c/revealed.md');
  expect(await club.run({ roll: 'c', takeDefaults: true })).toBe('Rolled the dice.\n');
  expect(await changed()).toMatch(/^Roll the dice\n.*rounds\/1\/dice.md$/s);
  expect(await club.run({ roll: 'c' })).toBe('There was no die to roll.\n');
});

test('Discord gets each piece of news once, with the map, and a failure is tried again', async () => {
  const club = await hostedClub({ [SET_UP]: city() }, { webhook: 'https://discord.example/hook/s3cret' });
  const [HOOK, posts] = ['POST /discord.example/hook/s3cret', []];
  const take = async ({ bytes, headers }) => {
    posts.push(await new Response(bytes, { headers: { 'content-type': headers['content-type'] } }).formData());
    return { status: 204 };
  };
  club.github.route(HOOK, take, { isDescribed: false, needsToken: false });
  club.github.fail(HOOK);
  expect(await club.announce()).toEqual({
    isFine: false,
    log: 'error: Discord took no message (500). Check DISCORD_WEBHOOK.\n',
  });
  club.github.fail(HOOK, { status: 429, body: { retry_after: 0.01 } });
  await club.announce();
  await club.push({ 'campaigns/c/rounds/1/red.md': frontMatter('orders: { red: move A2 }') });
  expect(await club.announce()).toEqual({ isFine: true, log: 'There is no news.\n' });
  await club.push({ 'campaigns/c/rounds/1/rest.md': frontMatter('orders: { others: pass }') });
  await club.announce();

  expect(posts).toHaveLength(2);
  expect(JSON.parse(posts[1].get('payload_json'))).toMatchObject({
    content: expect.stringMatching(/A2.*https:\/\/club.github.io\/wars\/c\/rounds\/1\/$/s),
    allowed_mentions: { parse: [] },
  });
  expect((await sharp(await posts[1].get('files[0]').arrayBuffer()).metadata()).format).toBe('png');
});

test('a letter counts by when its text was last edited, and is reminded of once', async () => {
  const deadline = { 'campaigns/c/rounds/1.md': frontMatter('deadline: 2027-02-08 20:00') };
  const club = await hostedClub({ [SET_UP]: fastCity({ more: 'time-zone: Europe/Madrid' }), ...deadline });
  const { clock, comment, edit } = club.github;
  club.send('cai', letter('orders: { green: pass }'));
  await club.run();
  expect(club.notices()).toEqual([]);
  clock.set('2027-02-07T19:30Z');
  await club.run();
  await club.run();
  expect(club.notices()).toMatchObject([
    { title: 'c · Round 1 · Due by 8 February 2027, 20:00 (Madrid)', body: expect.stringMatching(/\n@ana @bea$/) },
  ]);

  const [timely, edited] = [
    club.send('ana', letter('orders: { red: move A2 }')),
    club.send('bea', letter('orders: { blue: move C2 }')),
  ];
  clock.set('2027-02-08T19:10Z');
  comment(timely, 'ana', 'Did this arrive?');
  edit(edited, edited.body.replace('C2', 'D1'));
  expect(await club.run()).toBe('#3: taken\n#4: refused\n');
  expect((await club.subjects())[0]).toBe('Take #3. Keep the deadline of round 1 in c');
  expect(await club.state()).toMatchObject({ round: 2, factions: { red: { at: 'A2' }, blue: { at: 'C1' } } });
  expect(club.notices()[0].state).toBe('closed');
});

test("the query for edits fits GitHub's published schema", () => expect(validate(EDITS_QUERY)).toEqual([]));

test('it refuses to run on a computer, or where it would throw work away', async () => {
  const club = await hostedClub(LEAGUE);
  const checkout = await club.clone();
  await git(checkout, 'commit', '--allow-empty', '--message', 'Not pushed');
  expect((await chronicle(checkout, ['inbox'], club.github.env)).stderr).toContain('only in a workflow');
  expect((await chronicle(checkout, ['inbox'], { ...club.github.env, GITHUB_ACTIONS: 'true' })).stderr).toContain(
    'not pushed',
  );
});
