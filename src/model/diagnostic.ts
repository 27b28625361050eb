import type { Code } from './codes.ts';
import type { Location } from './node.ts';

export interface Diagnostic extends Location {
  readonly severity: 'error' | 'warning';
  readonly code: Code;
  /** The cause, quoting the names at fault as they were typed. */
  readonly message: string;
  /** The fix. */
  readonly hint: string;
  /** The line to show, where the one on disk will not do, as in a sealed file. */
  readonly lineText?: string;
}

export function error(code: Code, at: Location, message: string, hint: string): Diagnostic {
  return { severity: 'error', file: at.file, line: at.line, column: at.column, code, message, hint };
}

export function warning(code: Code, at: Location, message: string, hint: string): Diagnostic {
  return { ...error(code, at, message, hint), severity: 'warning' };
}

export const isError = (diagnostic: Diagnostic): boolean => diagnostic.severity === 'error';

/** Thrown to abandon one input. Whoever catches it keeps the diagnostics and goes on with the next. */
export class Fault extends Error {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    // Forms try thousands of answers, and nobody reads a fault's stack.
    const limit = Error.stackTraceLimit;
    Error.stackTraceLimit = 0;
    super(diagnostics[0]?.message);
    Error.stackTraceLimit = limit;
    this.diagnostics = diagnostics;
  }
}

export function fail(code: Code, at: Location, message: string, hint: string): never {
  throw new Fault([error(code, at, message, hint)]);
}

/** Unlike a spread into `push`, takes as many faults as a file can hold. */
export function addAll(diagnostics: Diagnostic[], ...lists: readonly (readonly Diagnostic[])[]): void {
  for (const list of lists) for (const diagnostic of list) diagnostics.push(diagnostic);
}

function keepFaults(diagnostics: Diagnostic[], thrown: unknown): void {
  if (!(thrown instanceof Fault)) throw thrown;
  addAll(diagnostics, thrown.diagnostics);
}

/** Runs `work`. If it fails, adds its faults to `diagnostics` and gives `undefined`. */
export function attempt<T>(diagnostics: Diagnostic[], work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    keepFaults(diagnostics, thrown);
    return undefined;
  }
}

/** `attempt`, for faults that are handed to `report`. */
export const attemptWith =
  (report: (diagnostic: Diagnostic) => void) =>
  <T>(work: () => T): T | undefined => {
    const diagnostics: Diagnostic[] = [];
    const result = attempt(diagnostics, work);
    diagnostics.forEach(report);
    return result;
  };

/** Runs `work`. If it fails, so does this, with each of its faults as `reword` gives it. */
export function rewording<T>(reword: (fault: Diagnostic) => Diagnostic, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw thrown instanceof Fault ? new Fault(thrown.diagnostics.map(reword)) : thrown;
  }
}

const MOST_GATHERED = 1000;

/** Maps every item, then fails with the faults of all of them together. */
export function mapAll<T, R>(items: Iterable<T>, work: (item: T) => R): R[] {
  const diagnostics: Diagnostic[] = [];
  const results: R[] = [];
  for (const item of items) {
    try {
      results.push(work(item));
    } catch (thrown) {
      keepFaults(diagnostics, thrown);
      if (diagnostics.length >= MOST_GATHERED) break;
    }
  }
  if (diagnostics.length > 0) throw new Fault(diagnostics);
  return results;
}

/** Does pieces of work that do not depend on each other, then fails with the faults of all of them together. */
export function together<Results extends unknown[]>(
  ...works: { [Index in keyof Results]: () => Results[Index] }
): Results {
  return mapAll(works, (work) => work()) as Results;
}

/** Whether `judge` passes: how a form finds what is legal without stating a rule twice. */
export function passes(judge: () => unknown): boolean {
  const diagnostics: Diagnostic[] = [];
  attempt(diagnostics, judge);
  return diagnostics.length === 0;
}

export const lineOf = (at: Location): string => `${at.file} line ${at.line}`;

export function givenTwice(what: string, first: Location, second: Location): Diagnostic {
  const message = `${what} is given twice: in ${lineOf(first)} and in ${lineOf(second)}.`;
  return error('given-twice', second, message, 'Remove one of the two, or rename it if they are different things.');
}

/** Gives a check that fails when it is handed an id that it has had before. `what` names the thing as typed. */
export function noTwice(): (id: string | number, what: string, at: Location) => void {
  const seen = new Map<string | number, Location>();
  return (id, what, at) => {
    const earlier = seen.get(id);
    if (earlier) throw new Fault([givenTwice(what, earlier, at)]);
    seen.set(id, at);
  };
}
