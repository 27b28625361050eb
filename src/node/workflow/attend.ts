import { join } from 'node:path';
import { historyFor } from '../../engine/history-for.ts';
import { dueAt } from '../../inbox/deadlines/wait.ts';
import { definitionOf, type Head } from '../../inbox/gate/head.ts';
import type { Occasion } from '../../inbox/gate/intake.ts';
import { organisersOf } from '../../inbox/gate/sender.ts';
import type { CampaignMemory } from '../../inbox/workflow/memory.ts';
import { publicVerdictOf, type PublicVerdict } from '../../inbox/workflow/reply.ts';
import { CampaignRun } from '../../inbox/workflow/campaign-run.ts';
import { addressesOf } from '../../model/addresses.ts';
import { known } from '../../model/id.ts';
import { hoursAfter } from '../../model/moments.ts';
import { callForOrganiser, faultNotice, reminderOf, type Notice } from '../../pages/news/notices.ts';
import { campaignAlone } from '../../pages/parts/campaign.ts';
import { ownerOf } from '../repository.ts';
import { writeChanges } from '../write-files.ts';
import type { ClubCampaign } from './club.ts';
import { addPhotos } from './photos.ts';
import type { IssueLetter, OpenIssues } from './open-issues.ts';
import type { Runner } from './runner.ts';

const REMINDER_HOURS = 24;

/** What a run has done in one campaign's folder, and has to say once that is pushed. */
export interface Attended {
  readonly id: string;
  /** The files that were written or deleted. */
  readonly paths: readonly string[];
  readonly answers: ReadonlyMap<IssueLetter, PublicVerdict>;
  /** The letters that changed a file. */
  readonly taken: readonly IssueLetter[];
  readonly enforcedIn?: number | undefined;
  readonly notices: readonly Notice[];
  readonly memory: CampaignMemory | undefined;
}

function noticesOf({ site }: Runner, id: string, { head, wait, isStuck }: CampaignRun, now: string): Notice[] {
  const due = dueAt(wait);
  const isNear = due !== undefined && now < due && due <= hoursAfter(now, REMINDER_HOURS);
  if (!isStuck && !isNear) return [];
  const replay = head.environment.play(head.files, { viewers: ['public'] });
  const campaign = campaignAlone(id, historyFor(replay, 'public'), site);
  return [isNear ? reminderOf(campaign, due) : callForOrganiser(campaign, wait.stage, organisersOf(head))];
}

export function leaveAlone(campaign: ClubCampaign, memory: CampaignMemory | undefined): Attended {
  const { id, folder, lacksKey = false } = campaign;
  const { language = 'en', organisers = [ownerOf(folder) ?? ''] } = memory ?? {};
  const notices = [faultNotice({ id, lacksKey, language, organisers })];
  return { id, paths: [], answers: new Map(), taken: [], notices, memory };
}

/** Takes a sound campaign's letters, keeps its deadline, and writes the changes into its folder. */
export async function attend(
  runner: Runner,
  { id, folder, head }: ClubCampaign & { readonly head: Head },
  { issues, isBehind }: OpenIssues,
  memory: CampaignMemory | undefined,
  occasion: Occasion,
): Promise<Attended> {
  const items = issues.flatMap((each) => each.items).filter(({ campaign }) => campaign.id === id);
  const run = new CampaignRun(head, memory?.wait, occasion);
  const deliveries = items.map(({ delivery }) => delivery);
  try {
    await run.play(deliveries, isBehind);
  } catch {
    // A club's own rules may fail at any step, with a message that quotes a secret.
    return leaveAlone({ id, folder }, memory);
  }

  const site = (runner.site.origin ?? '') + addressesOf(runner.site.base, id).overview;
  const [{ language }, organisers] = [definitionOf(run.head).about, organisersOf(run.head)];
  const [answers, pictures] = [new Map<IssueLetter, PublicVerdict>(), [] as string[]];
  for (const item of items) {
    const verdict = known(run.verdicts, item.delivery);
    const { paths, notes } = await addPhotos(runner.fetch, run, item, verdict);
    pictures.push(...paths);
    answers.set(item, { ...publicVerdictOf(verdict, site, organisers), index: item.index, language, notes });
  }
  const notices = noticesOf(runner, id, run, occasion.now);
  writeChanges(folder, run.changes);
  return {
    id,
    paths: [...run.changes.keys(), ...pictures].map((path) => join(folder, path)),
    answers,
    taken: items.filter(({ delivery }) => known(run.verdicts, delivery).changes.size > 0),
    enforcedIn: run.enforcedIn,
    notices,
    memory: { language, organisers, wait: run.wait },
  };
}
