import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { historyFor } from '../../src/engine/history-for.ts';
import { stepsFor } from '../../src/engine/kinds.ts';
import { stateOf } from '../../src/engine/state.ts';
import { writeLetter } from '../../src/inbox/letter.ts';
import { pathIn } from '../../src/model/file-names.ts';
import { frontMatterFor } from '../../src/model/question.ts';
import { stepAtRandom } from '../../src/model/random.ts';
import { seeded } from '../../src/model/seeded.ts';
import { loadFolder } from '../../src/node/campaigns.ts';
import { takeInto } from '../../src/node/take.ts';
import { writeSource } from '../../src/source/write.ts';
import { chronicle, readFiles, scratch } from '../support/command.js';
import { RELEASED_KEY, RELEASED_STATES, releasedClub } from '../support/released.js';

const ALL = Object.keys(RELEASED_STATES);
const READ_OTHERWISE = ['newcomer', 'quiet-round', 'rematch', 'rematch-sealed', 'renamed-tracks', 'stray-files'];
const MOST_LETTERS = 60;

const newClub = () => scratch(releasedClub(...ALL).set('.chronicle-key', RELEASED_KEY));

async function historyOf(club, id) {
  const { replay, diagnostics } = await loadFolder(join(club, 'campaigns', id), { viewers: ['organiser'] });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return historyFor(replay, 'organiser');
}

const stateIn = async (club, id) => JSON.parse(JSON.stringify(stateOf(await historyOf(club, id))));

function send(club, id, round, keys) {
  const letter = writeLetter({ address: `campaigns/${id}/${pathIn(round, 'letter')}`, text: writeSource(keys) });
  return takeInto(club, [letter], { isAccepted: true });
}

describe('unchanged', () => {
  let club;
  beforeAll(() => void (club = newClub()));

  test.each(ALL.filter((id) => !READ_OTHERWISE.includes(id)))('%s gives the state that it gave', async (id) => {
    expect(await stateIn(club, id)).toMatchObject(RELEASED_STATES[id]);
  });
});

describe('updated', () => {
  let club;
  beforeAll(async () => {
    club = newClub();
    const { status, output } = await chronicle(club, ['update'], { PATH: '' });
    expect(status, output).toBe(0);
  });

  test.each(ALL.filter((id) => id !== 'newcomer'))('%s gives the state that it gave', async (id) => {
    const before = JSON.stringify(RELEASED_STATES[id]);
    const renamed = id === 'renamed-tracks' ? before.replace(/"(marks|record)":(?=-?\d)/g, '"our-$1":') : before;
    expect(await stateIn(club, id)).toMatchObject(JSON.parse(renamed));
  });

  test('a newcomer no longer sends its campaign back to round 1', async () => {
    expect(await stateIn(club, 'newcomer')).toMatchObject({ round: 3, factions: { owls: { at: 'A2' } } });
  });

  test('sealed files stay sealed, and their campaigns get a record', () => {
    const [before, after] = [releasedClub(...ALL), readFiles(club)];
    const sealed = [...before.keys()].filter((path) => /^sealed:/m.test(before.get(path)));
    expect(sealed.length).toBeGreaterThan(15);
    for (const path of sealed) expect(String(after.get(path))).toMatch(/^sealed:/m);
    for (const id of ALL) expect(after.has(`campaigns/${id}/revealed.md`)).toBe(id.endsWith('-sealed'));
  });

  test('files that never counted are kept aside, and a table that a story links to stays', () => {
    expect([...readFiles(join(club, 'campaigns/stray-files')).keys()]).toEqual([
      ...['README.md', 'late.md.rtf', 'scores.csv'].map((name) => `.unread/rounds/1/${name}`),
      ...['campaign.md', 'rounds/1/game.md', 'rounds/1/list.csv'],
    ]);
  });

  test.each(['rematch', 'rematch-sealed'])('in %s, a new game counts after the old ones of its round', async (id) => {
    const battle = { at: 'Ford', between: ['Owls', 'Pike'], winner: 'Owls' };
    expect(await send(club, id, 1, { battle })).toMatchObject([{ outcome: 'taken' }]);
    expect((await stateIn(club, id)).places.ford.owner).toBe('owls');
  });

  test.each(ALL)('%s plays another round through the gate', async (id) => {
    const random = seeded(1);
    let history = await historyOf(club, id);
    const round = history.latest.number;
    for (let letters = 0; history.latest.number === round && history.latest.state.status === 'waiting'; letters++) {
      expect(letters).toBeLessThan(MOST_LETTERS);
      const asked = history.pending[0] ?? (history.hasNoGame && history.offered[0]);
      const answer = () => stepAtRandom(stepsFor(history.rules, asked.form, history.names), random);
      const [{ outcome, reason, details }] = await send(
        club,
        id,
        round,
        asked ? frontMatterFor(asked.slot, answer()) : { closed: true },
      );
      expect(outcome, [reason, ...details].join(' ')).toBe('taken');
      history = await historyOf(club, id);
    }
  });
});
