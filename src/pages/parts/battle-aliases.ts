import type { Battle } from '../../model/battle.ts';
import { onceEach } from '../../model/once.ts';
import { fixturesById } from '../league/fixture-index.ts';
import type { Campaign } from './campaign.ts';
import { indexOf } from './event-index.ts';

/** The ids that a fixture's game had while it was pending in rounds that were closed without it. */
function formerIds(campaign: Campaign, { id, round, fixture }: Battle): string[] {
  const due = (fixture && fixturesById(campaign).get(fixture.id)?.fixture.round) ?? round;
  return Array.from({ length: round - due }, (_, late) => id.replace(/^\d+/, String(due + late)));
}

/** The other ids at which games' pages are found, so that a link to one goes on working. */
export const battleAliases = onceEach((campaign: Campaign): ReadonlyMap<string, Battle> => {
  const { battles } = indexOf(campaign);
  const [ids, aliases] = [new Set(battles.map(({ id }) => id)), new Map<string, Battle>()];
  for (const battle of battles)
    for (const id of [battle.fullId, ...formerIds(campaign, battle)])
      if (!ids.has(id) && !aliases.has(id)) aliases.set(id, battle);
  return aliases;
});
