import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { enforceDeadline } from '../../src/inbox/deadlines/enforce.ts';
import { openHead, playOf } from '../../src/inbox/gate/head.ts';
import { seeded } from '../../src/model/seeded.ts';
import { allStartables } from '../../src/rulesets/registry.ts';
import { filesInMemory } from '../../src/source/files.ts';

const CUTS = 6;

const needsOrganiser = ({ slot, compulsory }) => compulsory || slot.kind === 'choice';

test.each(await allStartables())('a deadline moves $id on from wherever it stands', async ({ rules, starter }) => {
  const random = seeded(7);
  const occasion = { now: '2027-02-06T12:00:00.000Z', random };
  const played = [...playAtRandom({ ...rules, starter }, { seed: 7, layout: 'split' })];
  for (let cut = 0; cut < CUTS; cut++) {
    const files = new Map(played.slice(0, 1 + random(Math.min(played.length, 80))));
    const head = await openHead(filesInMemory(files), {});
    const { last, finished } = playOf(head);
    if (finished) continue;
    const { changes } = await enforceDeadline(head, occasion);
    const { pending } = last.questions;
    expect(changes.size === 0, JSON.stringify(pending.map(({ slot }) => slot))).toBe(
      pending.length > 0 && pending.every(needsOrganiser),
    );
    for (const [path, text] of changes) files.set(path, text);
    const after = playOf(await openHead(filesInMemory(files), {}));
    const isStillAsked = ({ round, slot }) =>
      after.last.questions.pending.some(
        (each) => JSON.stringify([each.round, each.slot]) === JSON.stringify([round, slot]),
      );
    expect(
      pending.filter(
        (each) => ['orders', 'battle'].includes(each.slot.kind) && !needsOrganiser(each) && isStillAsked(each),
      ),
    ).toEqual([]);
  }
});
