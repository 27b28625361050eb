import type { PanelPage } from '../../engine/rule-set.ts';
import { mayKnow } from '../../model/audience.ts';
import type { Battle } from '../../model/battle.ts';
import { headed, heading, paragraph, type Block } from '../../model/block.ts';
import { totalOf } from '../../model/figures.ts';
import { factionRef, say, type Fact } from '../../model/phrase.ts';
import { mayHide, STAKES } from './fight.ts';
import { BATTLES, SECTIONS, type BattleId, type Force, type ShownUnit, type VanguardSight } from './types.ts';

const unitsOf = ({ state }: VanguardSight, faction: string): ShownUnit[] =>
  Object.values(state.factions[faction]?.units ?? {});

const titleOf = ({ name, fortification, commander }: ShownUnit): Fact =>
  say('unit.title', { unit: name, fortification, commander: commander === null ? null : [commander] });

/** Wounds and unused items share a column, so that the table fits a phone. */
function notesOn({ wounds, itemNames }: ShownUnit): Fact[] {
  return [...(wounds > 0 ? [say('unit.wounds', { wounds })] : []), ...itemNames];
}

function table(head: readonly string[], rows: readonly Fact[][]): Block[] {
  return rows.length > 0 ? [{ kind: 'table', head: head.map((key) => say(`column.${key}`)), rows }] : [];
}

function forceBlocks(sight: VanguardSight, battle: BattleId, force: Force): Block[] {
  const { faction, enters } = force;
  const rows = unitsOf(sight, faction)
    .filter((unit) => unit.enters === enters)
    .map((unit) => [titleOf(unit), unit.fields, notesOn(unit)]);
  const isHidden = mayHide(battle, force) && !mayKnow(sight.viewer, [faction]);
  const facts = { who: factionRef(faction), force: say(`symbol.${force.force}`), enters: say(`enters.${enters}`) };
  return [
    heading(say('board.force', facts)),
    ...table(['unit', 'models', 'notes'], rows),
    ...(isHidden ? [paragraph(say('briefing.secret'))] : []),
  ];
}

export function briefing(sight: VanguardSight, { round }: Battle): Block[] {
  const battle = BATTLES[round - 1];
  const engagement = battle && sight.state.course.battles[battle];
  if (engagement?.status !== 'pending' || !battle) return [];
  return [
    paragraph(say(`briefing.${battle}`, { points: STAKES[battle] })),
    paragraph(say(battle === 'vanguards' ? 'briefing.record' : 'briefing.worn-off')),
    ...engagement.forces.flatMap((force) => forceBlocks(sight, battle, force)),
    ...(battle === 'main'
      ? [heading(say('rule.arrival.title')), paragraph(say('briefing.arrival', { button: say('waiting.do.battle') }))]
      : []),
  ];
}

function armyBlocks(sight: VanguardSight, faction: string): Block[] {
  const units = unitsOf(sight, faction);
  const sections = SECTIONS.flatMap((section) => {
    const rows = units
      .filter((unit) => unit.section === section)
      .map((unit) => {
        const { points, models, strength, pursuers } = unit;
        const notes = [
          ...(pursuers > 0 ? [say('unit.pursuers', { pursuers })] : []),
          ...(models > 0 ? notesOn(unit) : []),
        ];
        return [titleOf(unit), points, say('unit.left', { models, strength }), notes];
      });
    return headed(say(`symbol.${section}`), table(['unit', 'points', 'models', 'notes'], rows));
  });
  const seesAll = sight.state.status === 'finished' || mayKnow(sight.viewer, [faction]);
  return seesAll ? sections : [...sections, paragraph(say('panel.secret'))];
}

function countBlocks({ state }: VanguardSight, factions: readonly string[]): Block[] {
  return factions.flatMap((faction): Block[] => {
    const terms = state.factions[faction]?.counted;
    return terms
      ? [{ kind: 'sum', title: say('panel.count', { who: factionRef(faction) }), terms, total: totalOf(terms) }]
      : [];
  });
}

export function panel(sight: VanguardSight, page: PanelPage): Block[] {
  if (page.kind === 'faction') return [...armyBlocks(sight, page.id), ...countBlocks(sight, [page.id])];
  // A round's page has the verdict in its chronicle.
  const verdicts = page.kind === 'round' ? [] : sight.events.filter((event) => event.type === 'verdict');
  return [...verdicts.map(({ facts }) => paragraph(say('event.verdict', facts))), ...countBlocks(sight, sight.setting)];
}
