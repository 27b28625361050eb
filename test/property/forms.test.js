import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { stepAtRandom } from '../../src/model/random.ts';
import { seeded } from '../../src/model/seeded.ts';
import { play, RULE_SETS } from '../support/campaign.js';
import { formsOf, withFile } from '../support/form-steps.js';

test.each([...RULE_SETS])('whatever a form of %s accepts, replay accepts', (_, rules) => {
  for (const seed of [1, 2, 3]) {
    const random = seeded(seed);
    let files = { 'campaign.md': playAtRandom(rules, { seed }).get('campaign.md') };
    for (let count = 0; count < 40; count++) {
      const { tasks, steps, fileOf } = formsOf(files, 'organiser');
      const task = tasks.find(({ group }) => group === 'pending') ?? tasks.find(({ stem }) => stem === 'game');
      if (!task) break;
      const file = fileOf(stepAtRandom(steps(task.id), random), { title: `Act ${count}: "fire"`, story: 'Smoke.' });
      expect(file.faults).toEqual([]);
      expect(files).not.toHaveProperty([file.path]);
      files = withFile(files, file);
    }
    expect(play(files).state().round).toBeGreaterThan(0);
  }
});
