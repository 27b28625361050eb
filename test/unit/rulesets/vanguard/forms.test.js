import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kindOf } from '../../../../src/engine/kinds.ts';
import { Progress } from '../../../../src/inbox/forms/progress.ts';
import { passes } from '../../../../src/model/diagnostic.ts';
import { toId } from '../../../../src/model/id.ts';
import { nodeOf, startOf } from '../../../../src/model/node.ts';
import { frontMatterFor } from '../../../../src/model/question.ts';
import { vanguard } from '../../../../src/rulesets/vanguard/index.ts';
import { armyKind } from '../../../../src/rulesets/vanguard/army-form.ts';
import { pursuitKind } from '../../../../src/rulesets/vanguard/pursuit-form.ts';
import { fastestFirst } from '../../../../src/rulesets/vanguard/pursuit.ts';
import { writeSource } from '../../../../src/source/write.ts';
import { play, voiceFor } from '../../../support/campaign.js';
import { marl, QUIET_START } from '../../../support/rulesets/vanguard.js';

const voice = voiceFor(vanguard);

/** Fills in the first pending form as a player would: by the words on its buttons, or by typing. */
function fillIn(files, viewer, replies) {
  const { pending, names } = play(files).history(viewer);
  const [{ form, slot }] = pending;
  const progress = new Progress(kindOf(vanguard, form).compose(form.context, names));
  const offered = () => progress.next.value.among?.map(({ label }) => voice.text(label));
  for (const reply of replies) {
    if (offered()) expect(offered()).toContain(reply);
    expect(progress.reply(progress.next.value.among?.[offered().indexOf(reply)].value ?? reply)).toBe(true);
  }
  const { done, value } = progress.next;
  return done
    ? { answer: value, file: writeSource(frontMatterFor(slot, value)) }
    : { asks: voice.text(value.label), offered: offered(), prompt: value };
}

describe('the arrival tracker', () => {
  const files = marl({ 1: QUIET_START });
  const TRACK = 'Track the arrival rolls, turn by turn';
  const firstTurn = [
    ...[TRACK, 'Call Riders (heron)', 'Call a secret unit (boar)', 'slingers', 'Roll 2 dice for turn 1'],
    ...['4', 'Raise it to 2', '6', 'Call it off'],
  ];

  test('lists the units that its reader knows, and takes the names of the rest', () => {
    const calls = (viewer) => fillIn(files, viewer, [TRACK]).offered.filter((label) => label.startsWith('Call'));
    const [heron, boar] = [['Call Riders (heron)', 'Call Marshal (heron)'], ['Call Raiders (boar)']];
    expect(calls('public')).toEqual([...heron, 'Call a secret unit (heron)', ...boar, 'Call a secret unit (boar)']);
    expect(calls('heron')).toEqual([...heron, 'Call Bowmen (heron)', ...boar, 'Call a secret unit (boar)']);
    expect(calls('organiser')).toEqual([...heron, 'Call Bowmen (heron)', ...boar, 'Call Slingers (boar)']);
  });

  test("offers a player's own secret units for losses, and no more losses than they have models", () => {
    const listed = ['It is over: list the units that came', 'No others', 'heron', 'Yes, at the table'];
    const { offered } = fillIn(files, 'heron', listed);
    expect(offered).not.toContain('A unit that is not listed');
    const { models } = play(files).state().factions.heron.units[toId(offered[0])];
    expect(fillIn(files, 'heron', [...listed, offered[0], 'Lost some models']).prompt).toMatchObject({ max: models });
  });

  test('keeps the numbers from turn to turn', () => {
    expect(fillIn(files, 'public', firstTurn).asks).toBe('Before turn 2. On the way: Riders (number 2).');
    expect(fillIn(files, 'public', [...firstTurn, 'Roll 1 die for turn 2']).asks).toMatch(
      'Riders will arrive on 2 or less',
    );
  });

  test('writes an entry that replay takes', () => {
    const { answer, file } = fillIn(files, 'public', [
      ...firstTurn,
      ...[
        'Call slingers (boar)',
        'Roll 2 dice for turn 2',
        '2',
        '3',
        'Keep it at 1',
        'The game is over',
        'heron',
        'Yes, at the table',
      ],
      ...['Riders', 'Lost some models', '2', 'No more for this army'],
      ...[
        'A unit that is not listed',
        'Warlord',
        'Used an item',
        'Horn',
        'Warlord',
        'Destroyed',
        'No more for this army',
      ],
      'No',
    ]);
    expect(answer).toEqual({
      winner: 'heron',
      arrivals: { heron: { Riders: ['1/4', '2/2'] }, boar: { slingers: ['1/6', '1/3'] } },
      losses: { heron: { Riders: 2 }, boar: { Warlord: 'all' } },
      used: { boar: ['Horn'] },
    });
    const { pending, factions } = play({ ...files, 'rounds/3.md': file }).state();
    expect(pending).toEqual([{ kind: 'choice', key: 'pursuit' }]);
    expect([factions.heron.units.riders.models, factions.boar.units.warlord.models]).toEqual([5, 0]);
  });
});

describe('the army form', () => {
  const files = { 'campaign.md': marl()['campaign.md'] };
  const hero = ['Add an individual, such as a hero', 'Chief', '120', '8'];

  test('keeps a section within its third, and open until it has a unit', () => {
    expect(fillIn(files, 'public', hero).offered).not.toContain('The vanguard is complete');
    expect(fillIn(files, 'public', [...hero, 'Add a unit', 'Wolves']).prompt).toMatchObject({ min: 0, max: 380 });
  });

  test('keeps the rest of the list when the sort of an early unit is changed', () => {
    const steps = () => armyKind.compose({ size: 1500 });
    const unit = (name) => ['unit', name, '100', '10', '4'];
    const replies = [...unit('Wolves'), ...unit('Crows'), 'done', ...unit('Bows'), 'done', ...unit('Spears'), 'done'];
    const { answers, next } = new Progress(steps(), replies);
    const changed = Progress.resume(steps(), [], answers);
    changed.reply('individual');
    expect(changed.next.value).toEqual({
      ...next.value,
      vanguard: { ...next.value.vanguard, Wolves: { points: 100, speed: 4, individual: true } },
    });
  });

  test('asks again for a name that is taken, and writes a legal army', () => {
    const { file } = fillIn(files, 'public', [
      ...[...hero, 'Give Chief a one-use item', 'Horn', 'Add a unit', 'chief', 'Wolves, Grey', '200', '10', '9'],
      ...['The vanguard is complete', 'Add a fortification', 'Stakes', '60', 'Add a unit', 'Bows', '100', '10', '4'],
      ...['Name the commander of Bows', 'Cal', 'The rearguard is complete'],
      ...['Add a unit', 'Spears', '1020', '1', '0', 'The main body is complete'],
    ]);
    expect(play({ ...files, 'heron.md': file }).state().factions.heron.units).toMatchObject({
      chief: { individual: true, items: ['horn'] },
      'wolves-grey': { section: 'vanguard', models: 10, speed: 9 },
      stakes: { fortification: true },
      bows: { section: 'rearguard', commander: 'Cal' },
      spears: { section: 'main', points: 1020 },
    });
  });
});

test('the pursuit form offers every legal force, and no other', () => {
  const small = (min, max) => fc.integer({ min, max });
  const units = fc.array(fc.tuple(small(0, 40), small(1, 3), small(0, 2), small(1, 3)), { minLength: 1, maxLength: 4 });
  const spelt = (force) => JSON.stringify(Object.entries(force).filter(([, models]) => models > 0));

  function forcesOffered(context, replies) {
    const { done, value } = new Progress(pursuitKind.compose(context), replies).next;
    if (done) return [spelt(value)];
    const amounts = Array.from({ length: value.max - value.min + 1 }, (_, index) => String(value.min + index));
    expect(amounts.length).toBeGreaterThan(1);
    return amounts.flatMap((amount) => forcesOffered(context, [...replies, amount]));
  }

  function check(rows, share, waived) {
    const survivors = fastestFirst(
      rows.map(([points, models, lost, speed], index) => ({
        unit: { id: `u${index}`, name: `u${index}`, points, strength: models + lost, speed },
        models,
      })),
    );
    const worth = survivors.reduce(
      (sum, { unit, models }) => sum + Math.floor((unit.points * models) / unit.strength),
      0,
    );
    const context = { survivors, quarry: share === null ? null : Math.floor((worth * share) / 10), waived };
    const everyForce = survivors.reduce(
      (forces, { unit, models }) =>
        forces.flatMap((force) => Array.from({ length: models + 1 }, (_, going) => ({ ...force, [unit.name]: going }))),
      [{}],
    );
    const legal = everyForce.filter((force) => passes(() => pursuitKind.judge(nodeOf(force, startOf('')), context)));
    expect(forcesOffered(context, ['choose'])).toEqual(legal.map(spelt));
    expect(legal.map(spelt)).toContain(forcesOffered(context, ['fastest'])[0]);
  }

  const waived = fc.constantFrom(false, false, false, true);
  fc.assert(fc.property(units, fc.option(small(0, 10), { freq: 2 }), waived, check), { seed: 5, numRuns: 200 });
});
