import type { LoadedCampaign } from '../../campaign/load.ts';
import { historyFor } from '../../engine/history-for.ts';
import { pathOf } from '../../model/addresses.ts';
import { roundOf } from '../../model/source-file.ts';
import { briefingPage, seenBy, type SentFile } from '../../pages/briefing.ts';
import type { Campaign as Shown } from '../../pages/parts/campaign.ts';
import { commonSize, encryptBriefing, packBriefing } from '../../sealing/briefing.ts';
import { briefingFile, type Bytes, type OrganisersKey, type SealingKey } from '../../sealing/keys.ts';
import { sendersIn } from '../../sealing/policy/keyring.ts';
import { faultsForSender } from '../../sealing/policy/set-aside.ts';
import { isPublicLog } from '../public-log.ts';
import type { Render } from './renderer.ts';
import type { SiteFile } from './site-file.ts';

function sentBy({ files, secrets, replay }: LoadedCampaign, viewer: string, round: number): SentFile[] {
  const accepted = files.filter(({ role }) => roundOf(role) === round).map((file) => ({ file, faults: [] }));
  const mayReadAll = viewer === 'organiser' || replay.hidesOnlyOrders;
  const refused = (secrets?.setAside ?? []).map((each) =>
    mayReadAll ? each : { ...each, faults: faultsForSender(each) },
  );
  return [...refused, ...accepted]
    .filter(({ file: { sealed } }) => sealed && (viewer === 'organiser' || sealed.from === viewer))
    .map(({ file: { path }, faults }) => ({ path, text: secrets?.texts.get(path) ?? '', faults }));
}

/** Everyone's briefing, encrypted. All are made at once, since they are padded to one size. */
export async function briefingsOf(
  loaded: LoadedCampaign,
  key: OrganisersKey,
  open: Shown,
  render: Render,
): Promise<SiteFile[]> {
  const { site, addresses, history } = open;
  const senders = await sendersIn(key, history.factions);

  async function pack(own: SealingKey): Promise<Bytes> {
    const { seal, from, keyVersion } = own;
    const seen = seenBy(open, historyFor(loaded.replay, from));
    const page = briefingPage(seen, {
      open: history,
      sender: { seal, from, keyVersion },
      sent: sentBy(loaded, from, history.latest.number),
      files: from === 'organiser' ? loaded.files : [],
      links: from === 'organiser' ? senders.filter((other) => other !== own) : [],
    });
    return packBriefing(await render(page));
  }

  let packing: Promise<Bytes[]> | undefined;
  async function packAll(): Promise<Bytes[]> {
    const packed: Bytes[] = [];
    for (const sender of senders) packed.push(await pack(sender).catch(rethrowWithoutSecrets));
    return packed;
  }

  return Promise.all(
    senders.map(async ({ link }, index) => ({
      path: pathOf(site.base, addresses.briefing) + (await briefingFile(link)),
      async content() {
        const packed = await (packing ??= packAll());
        return Buffer.from(await encryptBriefing(link, packed[index] as Bytes, commonSize(packed)));
      },
    })),
  );
}

/** What a rule set throws may quote what it was drawing. */
function rethrowWithoutSecrets(thrown: unknown): never {
  throw isPublicLog()
    ? new Error('A briefing could not be made. Build on a computer that has the key to see why.')
    : thrown;
}
