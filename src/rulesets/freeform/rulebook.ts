import type { RuleSection } from '../../engine/rule-set.ts';
import { trackName } from '../../model/entities.ts';
import { factionRef, orNone, say } from '../../model/phrase.ts';
import { tariffBlock } from './briefing.ts';
import { heldTracks } from './options.ts';
import { table } from './standings.ts';
import type { HouseRules, Setting } from './types.ts';

export function rulebook(setting: Setting, options: HouseRules): RuleSection[] {
  const { tracks, sites, board, sideOf, guests } = setting;
  const held = heldTracks(options, setting);
  const sides = sideOf.size > 0;
  const ranking = table(setting, options).ranking.map(({ key, fewest = false }) =>
    say('freeform.ranked-by', { fewest, figure: trackName(tracks.find(({ id }) => id === key) ?? { id: key }) }),
  );
  const heldNames = tracks.filter(({ id }) => held.includes(id)).map(trackName);

  const ofPlaces: RuleSection[] = [
    { id: 'capture', facts: { capture: options.capture, board: board.kind, sides } },
    { id: 'income' },
    { id: 'held', facts: { held: orNone(heldNames) } },
  ];
  return [
    { id: 'tracks', facts: { tracks: tracks.map(trackName) } },
    { id: 'games', blocks: [tariffBlock(setting, options)] },
    ...(sites.size > 0 ? ofPlaces : []),
    {
      id: 'victory',
      facts: { sides, guests: orNone(guests.map(factionRef)) },
      blocks: [{ kind: 'list', items: ranking }],
    },
  ];
}
