import type { PanelPage } from '../../engine/rule-set.ts';
import { values, type Block } from '../../model/block.ts';
import { known } from '../../model/id.ts';
import { dayOf, factionRef, orNone, placeRef, say } from '../../model/phrase.ts';
import { benefitsOf } from './briefing.ts';
import type { CitySight } from './types.ts';

const ORDER_DAYS = 3;

/** What the rules allow from a round's date, where the organiser sets no deadline. */
function usualDeadlines(date: string): Block {
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
  const on = (months: number, days: number) => new Date(Date.UTC(year, month - 1 + months, days));
  // A month later, or on that month's last day if it is shorter.
  const gamesDue = on(1, Math.min(day, on(2, 0).getUTCDate()));
  const due = (deadline: Date) => dayOf(deadline.toISOString().slice(0, 10));
  return values([
    [say('panel.orders-due'), due(on(0, day + ORDER_DAYS))],
    [say('panel.games-due'), due(gamesDue)],
  ]);
}

function teamPanel(sight: CitySight, faction: string): Block[] {
  const { archetypes } = known(sight.setting.teams, faction);
  const at = sight.state.factions[faction]?.at;

  return [
    values([
      [say('panel.archetypes'), orNone(archetypes.map((archetype) => say(`archetype.${archetype}`)))],
      [say('panel.team'), at ? placeRef(at) : undefined],
      [say('panel.benefits'), orNone(benefitsOf(sight, faction))],
    ]),
  ];
}

function hexPanel({ setting, state }: CitySight, hex: string): Block[] {
  const { points, pointsFor, sector, benefit, killzone, missions } = known(setting.districts, hex);
  const { ruined = false, fortified = 0, builder } = state.places[hex] ?? {};
  const set = setting.setOf.get(hex);
  return [
    values([
      [say('panel.worth'), say('detail.worth', { points, ruined })],
      ...Array.from(
        pointsFor,
        ([faction, worth]) =>
          [
            say('panel.worth-to', { who: factionRef(faction) }),
            say('detail.worth', { points: worth, ruined }),
          ] as const,
      ),
      [
        say('panel.set'),
        set && say('panel.set-worth', { name: set.name, hexes: set.hexes.map(placeRef), points: set.points }),
      ],
      [say('panel.sector'), sector],
      [say('panel.benefit'), benefit],
      [say('brief.killzone'), killzone],
      [say('option.missions'), orNone(missions)],
      [say('brief.fortifications'), builder && say('panel.fortified', { who: factionRef(builder), items: fortified })],
    ]),
  ];
}

export function panel(sight: CitySight, page: PanelPage): Block[] {
  if ('id' in page) return page.kind === 'faction' ? teamPanel(sight, page.id) : hexPanel(sight, page.id);
  const showsDeadlines = page.kind === 'round' || (page.kind === 'overview' && sight.state.status === 'waiting');
  return showsDeadlines && !page.hasDeadline && sight.date !== undefined ? [usualDeadlines(sight.date)] : [];
}
