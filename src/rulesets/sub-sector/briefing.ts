import type { Battle } from '../../model/battle.ts';
import { heading, paragraph, values, type Block } from '../../model/block.ts';
import { known } from '../../model/id.ts';
import { factionRef, placeRef, say, sideRef, type Fact } from '../../model/phrase.ts';
import { drawSurface, stakeAt } from './draw.ts';
import { planetIn } from './show.ts';
import { membersOf } from './sides.ts';
import { groundAt } from './surface.ts';
import type { SectorSight } from './types.ts';
import { PROFILES } from './worlds.ts';

/** What victory would bring a side: a key of the message `brief.prize`. */
function prizeFor(view: SectorSight, id: string, side: string, stake: string | undefined): string {
  const { side: holder, occupied, invaded } = planetIn(view, id);
  if (holder === null) return 'capture';
  if (stake === undefined) {
    if (holder === side) return occupied ? 'endure' : 'hold';
    return occupied || !view.options.occupation ? 'capture' : 'occupy';
  }
  if (invaded.includes(stake) !== (holder === side)) return 'keep';
  if (holder === side) return invaded.length === 1 ? 'free' : 'take';
  return known(view.setting.planets, id).surface?.get(stake)?.feature === 'city' ? 'capture' : 'take';
}

export function briefing(view: SectorSight, { place: id, between }: Battle): Block[] {
  if (id === undefined) return [];
  const { setting, state } = view;
  const { type, side: holder, defence } = planetIn(view, id);
  const place = placeRef(id);
  const stake = stakeAt(view, id);
  const ground = stake === undefined ? null : groundAt({ type, surface: known(setting.planets, id).surface }, stake);
  const sides = setting.sides.toSorted((a, b) => Number(b === state.attacker) - Number(a === state.attacker));
  const forcesOf = (side: string) => membersOf(setting, side, between).map(factionRef);

  const rows: [Fact, Fact][] = [
    ...sides.map((side): [Fact, Fact] => [
      say('label.role', { attacks: side === state.attacker }),
      say('brief.forces', { who: forcesOf(side), side: sideRef(side) }),
    ]),
    [say('label.type'), say(`symbol.${type}-world`)],
    [say('label.terrain'), say('brief.terrain', { terrain: PROFILES[type].terrain })],
    [
      say('label.defence'),
      holder === null ? say('brief.neutral') : say('brief.defence', { defence, who: forcesOf(holder) }),
    ],
  ];
  const prizes = sides.map((side) =>
    say('brief.prize', { side: sideRef(side), prize: prizeFor(view, id, side, stake), place, ground }),
  );
  const scene = stake === undefined ? undefined : drawSurface(view, id, stake);
  return [
    values(rows),
    heading(say('brief.stakes')),
    { kind: 'list', items: [...prizes, say('brief.draw')] },
    ...(scene ? [{ kind: 'scene', title: say('panel.surface', { place }), scene } as const] : []),
    paragraph(say('brief.honour')),
  ];
}
