import type { Prepared, SetUp } from '../../engine/rule-set.ts';
import { error, fail } from '../../model/diagnostic.ts';
import { inline, isEmpty, locate, valueUnder } from '../../model/node.ts';
import { factionRef } from '../../model/phrase.ts';
import { read } from '../../schema/read.ts';
import { whole } from '../../schema/scalars.ts';
import { armyKind } from './army-form.ts';
import { pointsOf } from './army.ts';
import { BATTLES, SECTIONS, type ListedUnit, type Vanguard, type ArmyUnit, type VanguardGame } from './types.ts';
import { armyOf, partPhrase, standingPart } from './units.ts';

function refuseOtherLengths(setUp: SetUp<Vanguard>): void {
  const rounds = valueUnder(setUp.node, 'rounds');
  if (rounds && !isEmpty(rounds) && read(rounds, whole()) !== BATTLES.length) {
    const message = `"rounds" is ${inline(rounds)}, but these rules have 4: one for each battle.`;
    setUp.report(error('illegal-setup', rounds.at, message, 'Remove "rounds".'));
  }
  for (const { id, name } of setUp.factions)
    for (const key of ['joins', 'leaves']) {
      const given = valueUnder(valueUnder(valueUnder(setUp.node, 'factions'), id), key);
      const message = `"${name}" has "${key}", but both armies play from the first battle to the last.`;
      if (given && !isEmpty(given)) setUp.report(error('illegal-setup', given.at, message, `Remove "${key}".`));
    }
}

export function prepare(setUp: SetUp<Vanguard>): Prepared<Vanguard> {
  refuseOtherLengths(setUp);
  const [first, second, third] = setUp.factions;
  if (!first || !second || third)
    fail(
      'illegal-setup',
      third?.at ?? locate(setUp.node, 'factions'),
      `These rules are for exactly two factions, not ${setUp.factions.length}.`,
      'List two. Several players can share one: "player: [Ann, Cal]".',
    );
  return {
    setting: [first.id, second.id],
    state: {
      armies: new Map(),
      course: { way: ['vanguards'], battles: {}, chaser: null },
      awaited: new Map(),
      counts: new Map(),
      verdict: null,
    },
    tracks: [{ id: 'points' }],
  };
}

const enlist = (unit: ListedUnit): ArmyUnit => ({
  ...unit,
  alive: { chasing: 0, pursuing: 0, standing: unit.strength },
  wounds: 0,
  spent: new Set(),
  stood: undefined,
});

export function muster(game: VanguardGame): void {
  const { size } = game.options;
  const armies = game.stage({
    stage: 'armies',
    factions: game.setting,
    kind: armyKind,
    context: () => ({ size }),
    compulsory: true,
    receive: (faction, units) => game.state.armies.set(faction, units.map(enlist)),
  });
  game.emit('mustered', { who: game.setting.map(factionRef), size }, { audience: 'public' });
  for (const [faction, { at }] of armies)
    for (const section of SECTIONS) {
      const units = armyOf(game, faction).filter((unit) => unit.section === section);
      game.emit(
        'listed',
        { who: factionRef(faction), section, units: units.map(standingPart).map(partPhrase), worth: pointsOf(units) },
        { audience: [faction], cause: at },
      );
    }
}
