import { filesWithSecrets } from '../../engine/exposure.ts';
import { soleSender } from '../../engine/read/senders.ts';
import { LIMITS } from '../../model/limits.ts';
import { roundOf } from '../../model/source-file.ts';
import { bytesOf } from '../../sealing/keys.ts';
import { senderIn } from '../../sealing/policy/keyring.ts';
import { recordIn } from '../../sealing/revealed/record.ts';
import { updatedRecord } from '../../sealing/revealed/update.ts';
import { sealFile } from '../../sealing/sealed-file.ts';
import { refuse } from './decision.ts';
import type { Draft, DraftFile, Trial } from './draft.ts';
import { currentRound, definitionOf, type Head, type Replayed } from './head.ts';
import type { Changes } from './verdict.ts';

/** Adds what has been revealed to the campaign's record, if it keeps one. */
export function recordRevealed(draft: Draft, { replay }: Replayed, files: Head['files'] = draft.files): void {
  const { key } = draft.head.environment;
  const record = key && recordIn(files) && updatedRecord({ files, replay }, key);
  if (record) draft.write(record.path, record.text, undefined);
}

/** A new file that holds a secret is sealed, though it came plain. */
function sealSecrets(draft: Draft, trial: Trial): void {
  const isNew = (path: string) => !draft.head.files.some((file) => file.path === path);
  const plain = [...draft.changed].flatMap(([path, file]) => (file && !file.source.sealed && isNew(path) ? file : []));
  if (!draft.head.environment.key || plain.length === 0) return;
  const secret = filesWithSecrets(trial.replay);
  for (const { source, text } of plain.filter((file) => secret.has(file.source.path)))
    draft.write(source.path, text, soleSender(definitionOf(trial), source) ?? 'organiser');
}

async function storedText(
  { head }: Draft,
  trial: Trial,
  { source: { role, sealed }, text }: DraftFile,
): Promise<string> {
  const { key } = head.environment;
  const sender = key && sealed && (await senderIn(key, definitionOf(trial).factions, sealed.from));
  const stored = sender ? await sealFile(sender, roundOf(role) ?? 0, bytesOf(text)) : text;
  return bytesOf(stored).length > LIMITS.fileBytes ? refuse('too-large') : stored;
}

export interface Stored {
  readonly head: Head;
  readonly changes: Changes;
}

/** Makes a sound draft the new head, and gives what is to be written. */
export async function store(draft: Draft, trial: Trial): Promise<Stored> {
  const { head, changed } = draft;
  // A faulty sealed file counts as not given only while its round waits.
  for (const { path, role } of head.setAside)
    if (roundOf(role) !== currentRound(trial) && !changed.has(path)) draft.remove(path);
  sealSecrets(draft, trial);
  recordRevealed(draft, trial);

  const changes = new Map<string, string | null>();
  for (const [path, file] of changed) changes.set(path, file && (await storedText(draft, trial, file)));
  const texts = new Map([...head.texts, ...Array.from(changed, ([path, file]) => [path, file?.text ?? ''] as const)]);
  const setAside = head.setAside.filter(({ path }) => !changed.has(path));
  return { head: { ...head, files: draft.files, setAside, replay: trial.replay, texts }, changes };
}
