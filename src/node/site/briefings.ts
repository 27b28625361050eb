import { basename } from 'node:path/posix';
import type { LoadedCampaign } from '../../campaign/load.ts';
import { historyFor } from '../../engine/history-for.ts';
import { isSealable, isViewers } from '../../inbox/forms/private.ts';
import type { QuestionTask, Task } from '../../inbox/forms/tasks.ts';
import { pathOf } from '../../model/addresses.ts';
import { firstFree, pathIn } from '../../model/file-names.ts';
import { entryOf } from '../../model/node.ts';
import { roundOf } from '../../model/source-file.ts';
import { briefingPage, seenBy, type SentFile } from '../../pages/briefing.ts';
import type { Campaign as Shown } from '../../pages/parts/campaign.ts';
import { tasksOf } from '../../pages/parts/forms.ts';
import { commonSize, encryptBriefing, packBriefing } from '../../sealing/briefing.ts';
import { briefingFile, nameFor, type Bytes, type OrganisersKey, type Sender } from '../../sealing/keys.ts';
import { sendersIn } from '../../sealing/policy/keyring.ts';
import { faultsForSender, type SetAside } from '../../sealing/policy/set-aside.ts';
import { isPublicLog } from '../public-log.ts';
import type { Render } from './renderer.ts';
import type { SiteFile } from './site-file.ts';

/** A form writes over the orders that were refused, whatever their file is called: two files would clash. */
function stemRefused(setAside: readonly SetAside[], { round, asked: { slot } }: QuestionTask): string | undefined {
  if (slot.kind !== 'orders') return undefined;
  return setAside
    .filter(({ file: { sealed, data } }) => sealed?.from === slot.faction && entryOf(data, slot.stage))
    .map(({ file: { path } }) => ({ path, stem: basename(path, '.md') }))
    .find(({ path, stem }) => pathIn(round, stem) === path)?.stem;
}

/** The viewer's forms. A file's name is public, so that of a secret question must say nothing of it. */
function tasksFor({ files, secrets }: LoadedCampaign, seen: Shown, { link }: Sender): Promise<Task[]> {
  const { history } = seen;
  const accepted = new Set(files.map(({ path }) => path));
  const rejected = new Set(secrets?.setAside.map(({ file }) => file.path));
  async function named(task: QuestionTask): Promise<QuestionTask> {
    const { round, asked } = task;
    const refused = stemRefused(secrets?.setAside ?? [], task);
    if (refused) return { ...task, stem: refused, exists: true };
    const hidesName = isSealable(history.rules, task) && asked.isSecret && asked.slot.kind !== 'orders';
    if (!hidesName) return { ...task, exists: task.exists === true || rejected.has(pathIn(round, task.stem)) };
    const stem = firstFree(`sealed-${await nameFor(link, task.id)}`, (each) => accepted.has(pathIn(round, each)));
    return { ...task, stem, exists: rejected.has(pathIn(round, stem)) };
  }
  async function readied(task: Task): Promise<Task> {
    if (task.kind === 'postpone') return { ...task, games: await Promise.all(task.games.map(named)) };
    return task.kind === 'question' ? named(task) : task;
  }
  const own = tasksOf(seen).filter((task) => isViewers(history, task));
  return Promise.all(own.map(readied));
}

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

  async function pack(own: Sender): Promise<Bytes> {
    const { seal, from, keyVersion } = own;
    const seen = seenBy(open, historyFor(loaded.replay, from));
    const page = briefingPage(seen, {
      open: history,
      tasks: await tasksFor(loaded, seen, own),
      sender: { seal, from, keyVersion },
      sent: sentBy(loaded, from, history.latest.number),
      links: from === 'organiser' ? senders.filter((other) => other !== own) : [],
    });
    return packBriefing(await render(page, site.base));
  }

  let packing: Promise<Bytes[]> | undefined;
  async function packAll(): Promise<Bytes[]> {
    const packed: Bytes[] = [];
    for (const sender of senders) packed.push(await pack(sender).catch(hush));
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
function hush(thrown: unknown): never {
  throw isPublicLog()
    ? new Error('A briefing could not be made. Build on a computer that has the key to see why.')
    : thrown;
}
