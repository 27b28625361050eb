import { wasFought, type Battle } from '../model/battle.ts';
import { isEvent, type Event } from '../model/event.ts';
import { Groups } from '../model/groups.ts';
import { factionRef, say } from '../model/phrase.ts';
import type { Happening } from './canvas.ts';

function ofBattle(battle: Battle): Happening | undefined {
  const { between, outcome } = battle;
  if (outcome?.result === 'void') return undefined;
  const kind = outcome?.forfeit ? 'forfeit' : wasFought(battle) ? 'battle' : 'pending';
  const facts = { between: between.map(factionRef), winners: (outcome?.winners ?? []).map(factionRef) };
  return { kind, label: say(`map.${kind}-between`, { ...facts, drawn: outcome?.result === 'draw' }) };
}

/** A round's battles and changes of hands, by place. */
export function happeningsOf(events: readonly Event[]): Map<string, Happening[]> {
  const happenings = new Groups<string, Happening>();
  const add = (place: string | undefined, happening: Happening | undefined): void => {
    if (place !== undefined && happening) happenings.add(place, happening);
  };
  for (const event of events) {
    if (isEvent(event, 'battle')) add(event.facts.place, ofBattle(event.facts));
    // Places dealt out in the set-up were taken from nobody.
    if (!isEvent(event, 'owner') || event.round === 0) continue;
    const { place, from, to } = event.facts;
    add(place.id, { kind: 'capture', faction: to?.id, label: say('map.captured', { from, to }) });
  }
  return happenings;
}
