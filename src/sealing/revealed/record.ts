import { firstFree, pathIn } from '../../model/file-names.ts';
import { unlessEmpty } from '../../model/groups.ts';
import { entriesOf, entryOf, inline, itemsOf, valueUnder, type Node } from '../../model/node.ts';
import { onceEach } from '../../model/once.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { writeKeys } from '../../source/write.ts';

/** What the site has revealed of one round, as marks. */
export interface RevealedRound {
  /** Each order, choice and die that stood in a sealed file. */
  readonly answers: readonly string[];
  /** Each file that a faction sealed, whole. */
  readonly texts: readonly string[];
  /** Its results, all in one mark, by which a correction is told from other changes. */
  readonly results: string | undefined;
}

/** The record of which sealed files have been revealed. */
export interface Revealed {
  readonly path: string;
  /** The mark of the key that made the other marks. With another key they mean nothing. */
  readonly key: string | undefined;
  readonly rounds: ReadonlyMap<number, RevealedRound>;
  /** Files with an answer that a correction has made illegal. This needs no key, and so outlives it. */
  readonly lapsed: readonly string[];
}

/** Under a name that none of a campaign's files has. */
export function emptyRecord(files: readonly Pick<SourceFile, 'path'>[]): Revealed {
  const stem = firstFree('revealed', (each) => files.some(({ path }) => path.toLowerCase() === pathIn(0, each)));
  return { path: pathIn(0, stem), key: undefined, rounds: new Map(), lapsed: [] };
}

function marksUnder(node: Node | undefined, id: string): string[] {
  const value = valueUnder(node, id);
  return value ? (inline(value).match(/\w+/g) ?? []) : [];
}

const readRecord = onceEach(({ path, data }: SourceFile): Revealed => {
  const node = valueUnder(data, 'revealed');
  const rounds = entriesOf(valueUnder(node, 'rounds')).map(({ id, value }) => {
    const [answers, texts] = [marksUnder(value, 'answers'), marksUnder(value, 'texts')];
    return [Number(id), { answers, texts, results: marksUnder(value, 'results')[0] }] as const;
  });
  const lapsed = itemsOf(valueUnder(node, 'lapsed')).map(inline);
  return { path, key: marksUnder(node, 'key')[0], rounds: new Map(rounds), lapsed };
});

export function recordIn(files: readonly SourceFile[]): Revealed | undefined {
  const file = files.find(({ role, data }) => role.kind === 'set-up' && entryOf(data, 'revealed'));
  return file && readRecord(file);
}

const NOTE =
  '# Which sealed files the site has revealed, so that none is taken back. Commit it, and leave it as it is.';

export function writeRecord({ key, rounds, lapsed }: Revealed): string {
  const written = Array.from(rounds, ([round, { answers, texts, results }]) => {
    const marks = { results, answers: answers.join(' ') || undefined, texts: texts.join(' ') || undefined };
    return [round, marks] as const;
  });
  const revealed = { key, rounds: Object.fromEntries(written), lapsed: unlessEmpty(lapsed) };
  return ['---', NOTE, ...writeKeys({ revealed }), '---', ''].join('\n');
}
