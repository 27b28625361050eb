import { toHex } from '@exodus/bytes/hex.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { groupBy } from '../../model/groups.ts';
import { entriesOf, entryOf, inline, isGiven, itemsOf, valueUnder, type Location } from '../../model/node.ts';
import { onceByKey, onceEach } from '../../model/once.ts';
import { roundOf, type SourceFile } from '../../model/source-file.ts';
import { bytesOf, label, type OrganisersKey } from '../keys.ts';

type Words = readonly (string | number)[];

const fingerprint =
  (bytes: number) =>
  (secret: string, ...words: Words): string =>
    toHex(hmac(sha256, bytesOf(secret), bytesOf(label(...words))).subarray(0, bytes));

/** A short fingerprint. Without the secret, nobody can test a guess at what it stands for. */
export const markOf = fingerprint(6);

/** Long enough that nobody can find two texts which share one, though they know the secret. */
export const longMarkOf = fingerprint(20);

export const KEYED_SECTIONS = ['rolls', 'choices'];

/** An order, a choice or a die, as it stands in a file. */
interface WrittenAnswer {
  /** The id of its stage, or `rolls` or `choices`. */
  readonly section: string;
  readonly at: Location;
  readonly mark: string;
}

export const byRound = (files: readonly SourceFile[]) => groupBy(files, ({ role }) => roundOf(role));

const resultsIn = onceEach(({ data }: SourceFile): string[] =>
  ['battle', 'battles'].flatMap((id) => itemsOf(valueUnder(data, id))).map(inline),
);

/** Marks a campaign's files with its key. None depends on a file's name, or on whether it is sealed now. */
export const markerFor = onceEach(({ identity, seal }: OrganisersKey) => {
  const mark = (...words: Words) => markOf(identity, 'revealed', seal, ...words);
  const results = onceByKey<string>();

  /** Every entry one level down, of which the record holds only those that are answers. */
  const answersIn = onceEach(({ role, data }: SourceFile): WrittenAnswer[] =>
    entriesOf(data)
      .filter((section) => isGiven(section) && !['battle', 'map', 'factions', 'revealed'].includes(section.id))
      .flatMap(({ id: section, value }) =>
        entriesOf(value).map((entry) => {
          // A faction may be renamed, so its name is left out.
          const key = KEYED_SECTIONS.includes(section) ? entry.id : '';
          const isAddedTo = entryOf(valueUnder(data, 'answered-by'), key) !== undefined;
          return {
            section,
            at: entry.at,
            mark: mark(roundOf(role) ?? 0, section, key, isAddedTo ? '' : inline(entry.value)),
          };
        }),
      ),
  );

  const textOf = onceEach(({ role, data, body, sealed }: SourceFile): string =>
    mark(roundOf(role) ?? 0, sealed?.from ?? '', data ? inline(data) : '', body),
  );

  function resultsOf(files: readonly SourceFile[]): string {
    const all = files.flatMap(resultsIn).sort().join('\n');
    return results(all, () => mark('results', all));
  }

  return { key: mark(), answersIn, textOf, resultsOf };
});

export type Marking = ReturnType<typeof markerFor>;
