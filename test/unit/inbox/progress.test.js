import { expect, test } from 'vitest';
import { Progress } from '../../../src/inbox/forms/progress.ts';
import { field } from '../../../src/model/field.ts';
import { factionRef, say } from '../../../src/model/phrase.ts';
import { askAmount, askPick, askScreen, askText, askTextIfAny, textOptions } from '../../../src/model/prompt.ts';
import { stepAtRandom } from '../../../src/model/random.ts';
import { seeded } from '../../../src/model/seeded.ts';

function* muster() {
  const units = [];
  for (let sort; (sort = yield* askPick('Next?', textOptions(['hero', 'mob', 'done']))) !== 'done';) {
    const name = yield* askText(say('name', { sort }), '');
    units.push([name, sort === 'mob' ? yield* askAmount(say('models', { name }), 1, 20) : 1]);
  }
  return units;
}

function changed(steps, replies, index, ...fresh) {
  const { answers } = new Progress(steps(), replies);
  const progress = Progress.resume(steps(), answers.slice(0, index), answers.slice(index));
  for (const reply of fresh) expect(progress.reply(reply)).toBe(true);
  return progress.next.value;
}

test('a changed answer keeps the later ones, and asks only what is new', () => {
  const replies = ['hero', 'Hob', 'mob', 'Pikes', '12', 'hero', 'Wren', 'done'];
  expect(changed(muster, replies, 0, 'mob', '5').join(' ')).toBe('Hob,5 Pikes,12 Wren,1');
  expect(changed(muster, replies, 2, 'hero').join(' ')).toBe('Hob,1 Pikes,1 Wren,1');
  expect(changed(muster, replies, 3, 'Bows').join(' ')).toBe('Hob,1 Bows,12 Wren,1');
});

test('an answer about one faction is not given for another', () => {
  function* losses() {
    const who = factionRef(yield* askPick('Who?', textOptions(['owls', 'rams'])));
    return [yield* askAmount(say('lost', { who }), 0, 9), yield* askTextIfAny('Why?')];
  }
  expect(changed(losses, ['owls', '3', 'Mud'], 0, 'rams')).toMatchObject({ kind: 'amount' });
  expect(changed(losses, ['owls', '3', 'Mud'], 0, 'rams', '1')).toEqual([1, 'Mud']);
});

test('a needed text cannot be left blank', () => {
  expect(new Progress(muster(), ['hero', '  ']).replies).toEqual(['hero']);
  expect(new Progress(askTextIfAny('Why?'), ['']).next.done).toBe(true);
});

const marks = textOptions(['Sword', 'Lamp', 'Rope']);
const screen = () =>
  askScreen(
    'Log',
    {
      spent: field.number('Spent', { max: -1, needed: true }),
      hob: field.group('Hob', {
        xp: field.number('XP', { min: 0 }),
        loses: field.several('Loses', marks, { most: 2 }),
      }),
      recruits: field.rows('Recruit', { name: field.text('Name', { needed: true, example: 'Pip' }) }),
    },
    { check: ({ hob }) => (hob.xp > 3 ? 'Too much' : undefined) },
  );

test.each([
  [{}],
  [{ spent: '1' }],
  [{ spent: '-1.5' }],
  [{ spent: '-1', 'hob.xp': '4' }],
  [{ spent: '-1', 'hob.loses': ['Sword', 'Lamp', 'Rope'] }],
  [{ spent: '-1', recruits: ['1'] }],
])('a screen refuses %j', (entered) => expect(new Progress(screen()).reply(JSON.stringify(entered))).toBe(false));

test('a screen passes over what is no longer on it', () => {
  const entered = {
    spent: ' −2',
    'wren.xp': '1',
    'hob.loses': ['Axe', 'Lamp'],
    recruits: ['4'],
    'recruits.4.name': 'Pip',
  };
  expect(new Progress(screen(), [JSON.stringify(entered)]).next.value).toEqual({
    spent: -2,
    hob: { xp: undefined, loses: ['Lamp'] },
    recruits: [{ name: 'Pip' }],
  });
});

test('a bot fills a screen in legally, and in many ways', () => {
  const all = Array.from({ length: 30 }, (_, seed) => stepAtRandom(screen(), seeded(seed)));
  expect(all.filter(({ spent, hob }) => !(spent < 0) || hob.xp > 3)).toEqual([]);
  expect(new Set(all.map((each) => JSON.stringify(each))).size).toBeGreaterThan(8);
});
