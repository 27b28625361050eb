import { addAll, attempt, Fault, type Diagnostic } from '../../model/diagnostic.ts';
import { isSealed, type SourceFile } from '../../model/source-file.ts';
import { decode } from '../../source/decode.ts';
import { readSourceFile, type Sources } from '../../source/read.ts';
import type { OrganisersKey } from '../keys.ts';
import { envelopeOf, openFile, type Envelope } from '../sealed-file.ts';

/** A campaign's files, with each sealed one left shut, and the envelopes of those that are whole. */
export function shut({ files, diagnostics: ofFiles }: Sources): Sources & { envelopes: Envelope[] } {
  const diagnostics = [...ofFiles];
  const envelopes: Envelope[] = [];
  function shutOne(file: SourceFile): SourceFile {
    const envelope = attempt(diagnostics, () => envelopeOf(file));
    if (envelope) envelopes.push(envelope);
    return { ...file, data: undefined, body: '', sealed: { from: envelope?.from ?? 'organiser', opened: false } };
  }
  return { files: files.map((file) => (isSealed(file) ? shutOne(file) : file)), diagnostics, envelopes };
}

export interface Opened extends Sources {
  /** What each sealed file holds, by path. */
  readonly texts: ReadonlyMap<string, string>;
  /** Why a file could not be opened. These tell nothing of what it holds. */
  readonly refusals: readonly Diagnostic[];
}

export async function opened(closed: ReturnType<typeof shut>, key: OrganisersKey): Promise<Opened> {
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
  return { files: closed.files.map((file) => files.get(file.path) ?? file), diagnostics, texts, refusals };
}
