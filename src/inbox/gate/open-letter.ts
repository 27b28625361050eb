import { HEADING_KEYS } from '../../engine/read/file-keys.ts';
import { Fault, isError } from '../../model/diagnostic.ts';
import { pathIn } from '../../model/file-names.ts';
import { toId } from '../../model/id.ts';
import { toTheSecond, wholeSecondOf } from '../../model/moments.ts';
import { inline, isGiven, valueUnder, type Entry, type Mapping } from '../../model/node.ts';
import { ALSO_SENT } from '../../model/sendings.ts';
import { isSealed, type SourceFile } from '../../model/source-file.ts';
import { moment } from '../../schema/date.ts';
import { read } from '../../schema/read.ts';
import { word } from '../../schema/scalars.ts';
import { longMarkOf } from '../../sealing/revealed/marks.ts';
import { envelopeOf, openFile } from '../../sealing/sealed-file.ts';
import type { FileContent } from '../../source/decode.ts';
import { readSourceFile } from '../../source/read.ts';
import { destinationOf, type Purpose } from '../letter.ts';
import { orRefuse, refuse } from './decision.ts';
import { definitionOf, type Head } from './head.ts';
import type { Delivery } from './verdict.ts';

/** Each file that the gate writes notes its letters under this key: when each was taken, by its id. */
export const STAMPS = 'x-letters';

/** Keys that only the gate may write. */
const GATES_OWN_KEYS = [STAMPS, ALSO_SENT, 'sent', 'challenger', 'accepted', 'answered-by', 'dispatch-of'];

const PURPOSE_KEYS = ['letter', 'game', 'of'];

const purposes = word<Purpose['letter']>([
  'correction',
  'withdrawal',
  'acceptance',
  'confirmation',
  'set-up',
  'unsealing',
  'story',
  'faction-story',
  'unit-story',
]);

/** A letter that has been unsealed and read. */
export interface OpenLetter {
  /** A confirmation names it, so no other text may have the same. */
  readonly id: string;
  readonly address: string;
  readonly round: number;
  /** The faction whose link sealed it, or `organiser`. */
  readonly sealer: string | undefined;
  readonly keyVersion: number | undefined;
  readonly purpose: Purpose['letter'] | undefined;
  /** The game or the held letter that its purpose names. */
  readonly subject: string | undefined;
  /** Never later than it arrived. */
  readonly sent: string;
  /** To the second, by the sender's clock, which may be ahead. Their page knows the letter by it. */
  readonly sentAsWritten: string;
  /** What it adds to the campaign. */
  readonly data: Mapping;
  readonly story: string;
}

/** The keys that say something: neither left empty, nor notes. */
export const givenIn = ({ data }: OpenLetter): Entry[] => data.entries.filter(isGiven);

/** Those of them that are more than a story's heading. */
export const inputsIn = (letter: OpenLetter): Entry[] => givenIn(letter).filter(({ id }) => !HEADING_KEYS.includes(id));

export const isFromReplacedLink = (head: Head, { sealer, keyVersion }: OpenLetter): boolean =>
  sealer !== undefined &&
  keyVersion !== (sealer === 'organiser' ? 1 : definitionOf(head).factions.get(sealer)?.keyVersion);

function readText(path: string, content: FileContent): SourceFile & { data: Mapping } {
  const { file, diagnostics } = readSourceFile(path, content);
  return file?.data ? { ...file, data: file.data } : refuse('unreadable', diagnostics.filter(isError));
}

async function unsealed(head: Head, file: SourceFile) {
  const { key } = head.environment;
  try {
    const envelope = envelopeOf(file);
    return key ? { ...(await openFile(key, envelope)), from: envelope.from } : refuse('bad-seal');
  } catch (thrown) {
    if (thrown instanceof Fault) refuse('bad-seal');
    throw thrown;
  }
}

export async function openLetter(head: Head, { letter: { address, text }, arrived }: Delivery): Promise<OpenLetter> {
  const { round } = destinationOf(address) ?? refuse('no-campaign');
  const path = pathIn(round, 'letter');
  const outer = readText(path, text);
  const seal = isSealed(outer) ? await unsealed(head, outer) : undefined;
  const { data, body } = seal ? readText(path, seal.content) : outer;

  const [purpose, sent, game, of] = ['letter', 'sent', 'game', 'of'].map((id) => valueUnder(data, id));
  const subject = game ?? of;
  const claimed = sent && orRefuse(() => read(sent, moment));
  const leftOut = [...GATES_OWN_KEYS, ...(purpose ? PURPOSE_KEYS : [])];
  const latest = wholeSecondOf(arrived);
  // The id is public, so that of a sealed letter must be of no use for testing a guess at its text.
  const secret = (seal && head.environment.key?.identity) ?? 'plain';
  return {
    id: longMarkOf(secret, 'letter', round, seal?.from ?? '', inline(data), body.trim()),
    address,
    round,
    sealer: seal?.from,
    keyVersion: seal?.keyVersion,
    purpose: purpose && orRefuse(() => read(purpose, purposes)),
    subject: subject && toId(inline(subject)),
    sent: claimed && claimed < latest ? claimed : latest,
    sentAsWritten: toTheSecond(claimed ?? latest),
    data: { ...data, entries: data.entries.filter(({ id }) => !leftOut.includes(id)) },
    story: body.trim() === '' ? '' : body,
  };
}
