import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { sightOf } from '../../src/engine/history.ts';
import { fileOf, stepsOf } from '../../src/inbox/forms/filing.ts';
import { editorAddress } from '../../src/inbox/forms/github.ts';
import { Progress } from '../../src/inbox/forms/progress.ts';
import { choresOf, questionTasks } from '../../src/inbox/forms/tasks.ts';
import { stepAtRandom } from '../../src/model/random.ts';
import { seeded } from '../../src/model/seeded.ts';
import { frontMatter, play, RULE_SETS } from '../support/campaign.js';

const NO_EXTRAS = { title: '', story: '', score: {} };

function formsOf(files, viewer = 'public') {
  const history = play(files).history(viewer);
  const questions = questionTasks(history);
  const tasks = [...questions, ...choresOf(history, questions)];
  const steps = (task) => stepsOf(history, sightOf(history, history.latest), task);
  const fill = (id, replies, extras) => {
    const { next } = new Progress(steps(tasks.find((task) => task.id === id)), replies);
    expect(next.done, JSON.stringify(next.value)).toBe(true);
    return fileOf(history, next.value, { ...NO_EXTRAS, ...extras }, 'x7');
  };
  return { history, tasks, steps, fill };
}

const withFile = (files, { path, text }) => ({ ...files, [path]: text });

test.each([...RULE_SETS])('whatever a form of %s accepts, replay accepts', (_, rules) => {
  for (const seed of [1, 2, 3]) {
    const random = seeded(seed);
    let files = { 'campaign.md': playAtRandom(rules, { seed }).get('campaign.md') };
    for (let count = 0; count < 40; count++) {
      const { history, tasks, steps } = formsOf(files, 'organiser');
      const task =
        tasks.find(({ group }) => group === 'pending') ??
        tasks.find(({ kind }) => kind === (count % 3 ? 'question' : 'close'));
      if (!task) break;
      const file = fileOf(
        history,
        stepAtRandom(steps(task), random),
        { ...NO_EXTRAS, title: `Act ${count}: "fire"`, story: 'Smoke.' },
        `n${count}`,
      );
      expect(file.faults).toEqual([]);
      expect(files).not.toHaveProperty([file.path]);
      files = withFile(files, file);
    }
    expect(play(files).state().round).toBeGreaterThan(0);
  }
});

describe('in a walled city', () => {
  const start = {
    'campaign.md': frontMatter(`
      rules: hex-city
      rounds: 2
      factions:
        rooks: { archetypes: [seek-and-destroy], start: A1 }
        moths: { start: B1 }
        eels: { start: D1 }
      map: { size: 4x1 }
    `),
  };
  const attacked = { ...start, 'rounds/1.md': frontMatter('orders: { rooks: move B1, others: pass }') };

  test('orders end in a dispatch named for its question', () => {
    expect(
      formsOf(start).fill('1-orders-rooks', ['move', 'B1', 'secure', ':stop'], { title: 'At dawn', story: 'We go.' }),
    ).toEqual({
      path: 'rounds/1/orders-rooks.md',
      text: '---\ntitle: At dawn\norders:\n  rooks: move B1, secure\n---\n\nWe go.\n',
      faults: [],
    });
  });

  test('a draft is kept only as far as it is still legal', () => {
    const { steps, tasks } = formsOf(start);
    expect(new Progress(steps(tasks[0]), ['move', 'C1', 'secure']).replies).toEqual(['move']);
  });

  test('a result carries its score, which is judged as replay would', () => {
    const { fill } = formsOf(attacked);
    const report = (rooks) => fill('1-battle-b1-moths-rooks', ['rooks', 'yes'], { score: { rooks, moths: '9' } });
    expect(
      play(withFile(attacked, report('14')))
        .history()
        .rounds[1].events.find(({ type }) => type === 'battle').facts.score,
    ).toEqual(
      new Map([
        ['rooks', 14],
        ['moths', 9],
      ]),
    );
    expect(report('1,400').faults).toMatchObject([{ code: 'bad-value' }]);
  });

  test('the organiser passes for the silent by name', () => {
    expect(formsOf(start).fill('1-pass', ['others']).text).toBe(
      '---\norders:\n  rooks: pass\n  moths: pass\n  eels: pass\n---\n',
    );
  });

  test('a game can be postponed, but not in the last round', () => {
    const postponed = withFile(attacked, formsOf(attacked).fill('1-postpone', ['1-battle-b1-moths-rooks']));
    const last = { ...postponed, 'rounds/2.md': frontMatter('orders: { others: pass }') };
    expect(formsOf(last).tasks.map(({ id }) => id)).toEqual(['2-battle-b1-moths-rooks', '2-ruling']);
  });

  test('a ruling gets a file of its own', () => {
    const file = formsOf(start).fill('1-ruling', ['add', 'eels', '-2', 'start', 'Late, again: sorry']);
    expect(file.path).toBe('rounds/1/ruling-x7.md');
    expect(play(withFile(start, file)).state().factions.eels.points).toBe(-2);
  });
});

test('a league round stays open after its first report, until the organiser closes it', () => {
  let files = { 'campaign.md': frontMatter('rules: freeform\nfactions: { rooks: {}, moths: {} }') };
  const { history, tasks, steps } = formsOf(files);
  files = withFile(files, fileOf(history, stepAtRandom(steps(tasks[0]), seeded(1)), NO_EXTRAS, 'x7'));
  expect(play(files).state()).toMatchObject({ round: 1, status: 'waiting' });
  files = withFile(files, formsOf(files).fill('1-close', []));
  expect(play(files).state()).toMatchObject({ round: 2, status: 'waiting' });
});

describe("GitHub's editor", () => {
  const repository = { name: 'club/wars', branch: 'main', folder: 'campaigns/karth' };

  test('opens a new file with the text filled in, unless that makes the address too long', () => {
    const blank = 'https://github.com/club/wars/new/main?filename=campaigns/karth/rounds/1/a.md';
    expect(editorAddress(repository, 'rounds/1/a.md', 'a & #b\n', false)).toBe(`${blank}&value=a%20%26%20%23b%0A`);
    expect(editorAddress(repository, 'rounds/1/a.md', 'a'.repeat(7000), false)).toBe(blank);
  });

  test('opens a file that exists for editing', () => {
    expect(editorAddress(repository, 'rounds/1/a.md', 'a', true)).toBe(
      'https://github.com/club/wars/edit/main/campaigns/karth/rounds/1/a.md',
    );
  });
});
