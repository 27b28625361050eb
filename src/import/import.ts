import { say } from '../model/phrase.ts';
import { askPick, wordOptions, type Steps } from '../model/prompt.ts';
import { underHeadings, type Sheet } from './files/sheet.ts';
import type { Upload } from './files/upload.ts';
import type { Imported, Request } from './request.ts';
import { fitAsGames, importResults } from './results/results.ts';
import { importRoster } from './roster/roster.ts';
import { importStory } from './story.ts';
import type { ImportTarget } from './target.ts';

function* holdsRoster(sheets: readonly Sheet[], { unitTracks, units }: ImportTarget, request: Request): Steps<boolean> {
  if (request.faction !== undefined) return true;
  const hasGames = sheets.some((sheet) => underHeadings(sheet, (cells) => fitAsGames(cells, request.columns))?.fit);
  if (hasGames || !request.canAsk || unitTracks.length + units.length === 0) return false;
  return (yield* askPick(say('import.what'), wordOptions('import.holds', ['games', 'units']))) === 'units';
}

function* roundOfStory({ rounds, round }: ImportTarget, request: Request): Steps<number> {
  if (request.round !== undefined || !request.canAsk || rounds.length < 2) return request.round ?? round;
  const among = rounds.toReversed().map((each) => ({ value: String(each), label: say('round.name', { round: each }) }));
  return Number(yield* askPick(say('import.round'), among));
}

/** Turns a file that has been read into new files for the campaign, asking whatever it leaves open. Fails with its faults. */
export function* importSteps(upload: Upload, target: ImportTarget, request: Request): Steps<Imported> {
  if (upload.kind === 'post')
    return importStory(upload.file, upload.post, target, { ...request, round: yield* roundOfStory(target, request) });
  if (upload.kind === 'sheets' && !(yield* holdsRoster(upload.sheets, target, request)))
    return yield* importResults(upload.file, upload.sheets, target, request);
  return yield* importRoster(upload, target, request);
}
