import { historyFor, viewerNamed } from '../engine/history-for.ts';
import { stateOf } from '../engine/state.ts';
import { toId } from '../model/id.ts';
import { suggest } from '../model/suggest.ts';
import { UsageError } from '../model/usage-error.ts';
import { loadFolder } from '../node/campaigns.ts';
import { findCampaign } from '../node/find.ts';
import { fromHere } from '../node/paths.ts';
import { isPublicLog } from '../node/public-log.ts';
import { printFaults } from './output/print-faults.ts';
import { refuseIfTooEarly } from './round-flag.ts';

const FIXED_VIEWS = ['public', 'organiser'];

export async function run(dir: string, { round, as: view }: { round?: number; as: string }): Promise<number> {
  const viewers = FIXED_VIEWS.includes(toId(view)) ? [toId(view)] : 'all';
  const { folder, files, diagnostics, replay } = await loadFolder(findCampaign(dir), { viewers });
  if (isPublicLog() && files.some(({ sealed }) => sealed) && toId(view) !== 'public')
    throw new UsageError('This campaign has sealed files, so in CI only its public state is printed.');
  printFaults(fromHere(folder, diagnostics));
  if (!replay.record) return 1;

  const viewer = viewerNamed(replay, view);
  if (viewer === undefined) {
    const views = [...FIXED_VIEWS, ...historyFor(replay, 'public').factions.keys()];
    throw new UsageError(`"${view}" is not public, organiser or a faction. ${suggest(view, views)}`);
  }
  const history = historyFor(replay, viewer);
  refuseIfTooEarly(history, round);
  console.log(JSON.stringify(stateOf(history, round), undefined, 2));
  return 0;
}
