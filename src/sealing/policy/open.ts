import { sealNamed } from '../../engine/read/set-up.ts';
import { addAll, attempt, Fault, type Diagnostic } from '../../model/diagnostic.ts';
import { inline, itemsOf, valueUnder, type Located } from '../../model/node.ts';
import { isSealed, isUnreadableSetUp, type SourceFile } from '../../model/source-file.ts';
import { decode } from '../../source/decode.ts';
import { readSourceFile, type Sources } from '../../source/read.ts';
import { SEAL, type FindKey, type OrganisersKey } from '../keys.ts';
import { envelopeOf, openFile, type Envelope } from '../sealed-file.ts';
import { badSeal, missingSeal } from './notices.ts';

/** A campaign's files, with each sealed one left shut, and the envelopes of those that are whole. */
export function shut({ files, diagnostics: ofFiles }: Sources): Sources & { envelopes: Envelope[] } {
  const diagnostics = [...ofFiles];
  const envelopes: Envelope[] = [];
  function shutOne(file: SourceFile): SourceFile {
    const envelope = attempt(diagnostics, () => envelopeOf(file));
    if (envelope) envelopes.push(envelope);
    const from = itemsOf(valueUnder(file.data, 'from')).map(inline).join();
    return { ...file, data: undefined, body: '', sealed: { from, opened: false } };
  }
  return { files: files.map((file) => (isSealed(file) ? shutOne(file) : file)), diagnostics, envelopes };
}

/** What a campaign that has `seal:` comes with. */
export interface Secrets {
  readonly seal: Located<string>;
  readonly key: OrganisersKey | undefined;
  readonly isKeyWrong: boolean;
  /** What each sealed file holds, by path. */
  readonly texts: ReadonlyMap<string, string>;
  /** Why a file could not be opened. These tell nothing of what it holds. */
  readonly refusals: readonly Diagnostic[];
}

async function opened(closed: ReturnType<typeof shut>, key: OrganisersKey) {
  const [files, texts] = [new Map<string, SourceFile>(), new Map<string, string>()];
  const [diagnostics, refusals]: [Diagnostic[], Diagnostic[]] = [[...closed.diagnostics], []];
  const results = await Promise.allSettled(closed.envelopes.map((envelope) => openFile(key, envelope)));
  closed.envelopes.forEach(({ path, from }, index) => {
    const result = results[index];
    if (result?.status !== 'fulfilled') {
      if (!(result?.reason instanceof Fault)) throw result?.reason;
      return addAll(refusals, result.reason.diagnostics);
    }
    const { content, keyVersion } = result.value;
    const read = readSourceFile(path, content);
    addAll(diagnostics, read.diagnostics);
    texts.set(path, decode(content));
    if (read.file) files.set(path, { ...read.file, sealed: { from, opened: true, keyVersion } });
  });
  addAll(diagnostics, refusals);
  const sources = { files: closed.files.map((file) => files.get(file.path) ?? file), diagnostics };
  return { sources, texts, refusals };
}

export interface Unsealed {
  /** With every sealed file open, if the key is at hand. */
  readonly sources: Sources;
  /** As anyone without the key reads them. */
  readonly keyless: Sources;
  /** Absent where `seal:` is missing or faulty. */
  readonly secrets?: Secrets;
}

export async function unseal(read: Sources, findKey: FindKey | undefined): Promise<Unsealed> {
  const [keyless, seal] = [shut(read), sealNamed(read.files)];
  if (!seal || !SEAL.test(seal.value)) {
    // `seal:` may stand in a set-up file that could not be read, which is fault enough.
    const unexplained = read.files.some(isUnreadableSetUp) ? [] : keyless.envelopes.slice(0, 1);
    const faults = seal ? [{ ...badSeal(seal.at), lineText: '' }] : unexplained.map(({ path }) => missingSeal(path));
    return { sources: { ...keyless, diagnostics: [...keyless.diagnostics, ...faults] }, keyless };
  }
  const key = (await findKey?.(seal.value)) ?? 'none';
  if (typeof key === 'string') {
    const secrets = { seal, key: undefined, isKeyWrong: key === 'wrong', texts: new Map(), refusals: [] };
    return { sources: keyless, keyless, secrets };
  }
  const { sources, ...contents } = await opened(keyless, key);
  return { sources, keyless, secrets: { seal, key, isKeyWrong: false, ...contents } };
}
