import type { Head } from '../../inbox/gate/head.ts';
import { Fault } from '../../model/diagnostic.ts';
import { campaignIdOf, findCampaigns } from '../find.ts';
import { headOf } from '../take.ts';

export interface ClubCampaign {
  readonly id: string;
  readonly folder: string;
  /** Absent where no letter can be judged. */
  readonly head?: Head;
  readonly lacksKey?: boolean;
}

const KEY_FAULTS = ['no-key', 'wrong-key'];

/** Its faults are not told here. They are left to `chronicle check`, which knows what a public log may say. */
async function openCampaign(folder: string): Promise<ClubCampaign> {
  const id = campaignIdOf(folder);
  try {
    return { id, folder, head: await headOf(folder) };
  } catch (thrown) {
    const faults = thrown instanceof Fault ? thrown.diagnostics : [];
    return { id, folder, lacksKey: faults.some(({ code }) => KEY_FAULTS.includes(code)) };
  }
}

export const openCampaigns = (root: string): Promise<ClubCampaign[]> =>
  Promise.all(findCampaigns(root).folders.map(openCampaign));
