import { roundNumbered } from '../../engine/history.ts';
import type { MapView } from '../../map/map-view.ts';
import type { Battle } from '../../model/battle.ts';
import type { StoryComponent, Scope } from '../../stories/media.ts';
import { html } from '../../words/html.ts';
import { mapsOf } from '../maps/campaign-maps.ts';
import { battleRow, type BattleRow } from '../parts/battles.ts';
import type { Campaign } from '../parts/campaign.ts';
import { indexOf } from '../parts/event-index.ts';
import { standingsOf, type StandingsView } from '../parts/standings.ts';

/** A stretch of a story's markup, which may open tags that a later one closes, or a component between two such. */
export type StoryPart =
  | { readonly kind: 'html'; readonly html: string }
  | { readonly kind: 'map'; readonly map: MapView }
  | { readonly kind: 'standings'; readonly table: StandingsView }
  | { readonly kind: 'battles'; readonly rows: readonly BattleRow[] };

/** The games asked for. Unless a round is asked for too, those of the last round up to `until` that had any. */
function battlesFor(campaign: Campaign, { round, place, faction }: Scope, until: number): Battle[] {
  const { battles, battlesAt, battlesOf } = indexOf(campaign);
  const ofFaction = faction === undefined ? battles : battlesOf.of(faction);
  const fitting = (place === undefined ? ofFaction : battlesAt.of(place)).filter(
    ({ between }) => faction === undefined || between.includes(faction),
  );
  const shown = round ?? fitting.findLast((battle) => battle.round <= until)?.round;
  return fitting.filter((battle) => battle.round === shown);
}

/** What a component shows. `own` is the round of the story that it stands in. */
export function embed(campaign: Campaign, component: StoryComponent, own: number | undefined): StoryPart[] {
  if (!('round' in component)) return [];
  const latest = campaign.history.latest.number;
  const round = component.round ?? Math.min(own ?? latest, latest);
  if (!roundNumbered(campaign.history, round)) return [];
  if (component.name === 'Standings') return [{ kind: 'standings', table: standingsOf(campaign, round) }];
  if (component.name === 'Map') {
    const map = mapsOf(campaign).board({ round, focus: component.place, highlight: component.faction, events: true });
    return map ? [{ kind: 'map', map }] : [];
  }
  const rows = battlesFor(campaign, component, round).map((battle) => battleRow(campaign, battle));
  if (rows.length > 0) return [{ kind: 'battles', rows }];
  return [{ kind: 'html', ...html`<p><em>${campaign.voice.say('story.no-battle')}</em></p>` }];
}
