import type { Replay, ReplayOptions } from '../../engine/replay.ts';
import { isError, type Diagnostic } from '../../model/diagnostic.ts';
import { firstFree, pathIn } from '../../model/file-names.ts';
import { entriesOf, type Location, type Node, type Written } from '../../model/node.ts';
import { roundOf, type SourceFile } from '../../model/source-file.ts';
import { decode } from '../../source/decode.ts';
import { withKey, withStory, type KeyPath } from '../../source/edit.ts';
import { inFileNameOrder } from '../../source/paths.ts';
import { readSourceFile } from '../../source/read.ts';
import type { Head } from './head.ts';

export interface DraftFile {
  readonly source: SourceFile;
  /** Plain, even if it is to be sealed. */
  readonly text: string;
  readonly faults: readonly Diagnostic[];
}

/** A draft that has been replayed. Its `replay` has a record only if there are no `errors`. */
export interface Trial {
  readonly files: readonly SourceFile[];
  readonly replay: Replay;
  readonly errors: readonly Diagnostic[];
}

/** Of some parts of a file, in order, the one in which a location lies. */
export const lastAhead = <Part extends { readonly at: Location }>(parts: readonly Part[], { line, column }: Location) =>
  parts.findLast(({ at }) => (at.line - line || at.column - column) <= 0);

/** Changes to a campaign's files, which can be tried out. Only the files that change are read. */
export class Draft {
  readonly head: Head;
  /** By path. Null for a file that is deleted. */
  readonly changed = new Map<string, DraftFile | null>();
  /** The factions from whose logs an entry has been taken out. */
  readonly withdrawnLogs = new Set<string>();

  constructor(head: Head) {
    this.head = head;
  }

  /** Each round's files are in file-name order. */
  get files(): SourceFile[] {
    const written = [...this.changed.values()].flatMap((file) => file?.source ?? []);
    const rounds = new Set(written.map(({ role }) => roundOf(role)));
    const kept = this.head.files.filter(({ path }) => !this.changed.has(path));
    const touched = [...kept.filter(({ role }) => rounds.has(roundOf(role))), ...written];
    return [...kept.filter(({ role }) => !rounds.has(roundOf(role))), ...inFileNameOrder(touched, ({ path }) => path)];
  }

  fileAt(path: string): SourceFile | undefined {
    return this.changed.has(path) ? this.changed.get(path)?.source : this.head.files.find((file) => file.path === path);
  }

  /** The value of a file's key, if a location lies under that key. */
  valueAround(location: Location, id: string): Node | undefined {
    const entry = lastAhead(entriesOf(this.fileAt(location.file)?.data), location);
    return entry?.id === id ? entry.value : undefined;
  }

  textOf(path: string): string {
    const { texts, environment } = this.head;
    return this.changed.get(path)?.text ?? texts.get(path) ?? decode(environment.folder.read(path));
  }

  /** Some disks take Dice.md and dice.md for one file. */
  freePath(round: number, stem: string): string {
    const present = [...this.files, ...this.head.setAside.filter(({ path }) => !this.changed.has(path))];
    const taken = new Set(present.map(({ path }) => path.toLowerCase()));
    const free = firstFree(stem, (each) => taken.has(pathIn(round, each)));
    return pathIn(round, free);
  }

  /** `sealer` is the faction, or `organiser`, as whose it is to be sealed. */
  write(path: string, text: string, sealer: string | undefined): void {
    const { file, diagnostics } = readSourceFile(path, text);
    if (!file) throw new Error(`"${path}" is no place for a campaign's file`);
    const source = sealer === undefined ? file : { ...file, sealed: { from: sealer, opened: true } };
    this.changed.set(path, { source, text, faults: diagnostics });
  }

  /** Changes a file's text. It stays as plain or as sealed as it was. */
  rewrite(path: string, change: (text: string) => string): void {
    this.write(path, change(this.textOf(path)), this.fileAt(path)?.sealed?.from);
  }

  setKey(path: string, keys: KeyPath, value: Written | undefined): void {
    this.rewrite(path, (text) => withKey(text, keys, value));
  }

  setStory(path: string, story: string): void {
    this.rewrite(path, (text) => withStory(text, story));
  }

  remove(path: string): void {
    const isAtHead = [...this.head.files, ...this.head.setAside].some((file) => file.path === path);
    if (isAtHead) this.changed.set(path, null);
    else this.changed.delete(path);
  }

  trial(options: ReplayOptions = {}): Trial {
    const { files } = this;
    const replay = this.head.environment.play(files, options);
    const ofFiles = [...this.changed.values()].flatMap((file) => file?.faults ?? []);
    return { files, replay, errors: [...ofFiles, ...replay.diagnostics].filter(isError) };
  }
}
