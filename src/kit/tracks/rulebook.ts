import type { Block } from '../../model/block.ts';
import { trackName } from '../../model/entities.ts';
import { orNone, say } from '../../model/phrase.ts';
import type { DeclaredTrack } from './declare.ts';

/** A sentence for each track that is more than a plain count from 0. */
export function tracksInWords(tracks: readonly DeclaredTrack[]): Block[] {
  const items = tracks.flatMap((track) => {
    const { formula, start = 0, min, max, levels = [] } = track;
    if (!formula && start === 0 && min === undefined && max === undefined && levels.length === 0) return [];
    const steps = orNone(levels.toReversed().map((level) => say('rule.level', { ...level })));
    return [say('rule.track', { track: trackName(track), formula: formula?.text, start, min, max, levels: steps })];
  });
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}
