import { SourceMap, type SourceMapPayload } from 'node:module';
import { inspect } from 'node:util';
import { Waiting } from '../../engine/play/questions.ts';
import { error, Fault } from '../../model/diagnostic.ts';
import { startOf, type Location } from '../../model/node.ts';
import { pathOfSource, type Bundle } from './bundle.ts';
import { RulesFault } from './fault.ts';

/** What the bundle is called in a stack trace. */
export const SCRIPT_NAME = 'own-rules.bundle';
const FRAME = new RegExp(`^ +at .*\\b${SCRIPT_NAME}:(\\d+):(\\d+)`, 'm');

/** Turns whatever goes wrong in a club's rule set into a fault at a line of its files. */
export class FaultLocator {
  readonly #folder: string;
  readonly #bundle: Bundle;

  constructor(folder: string, bundle: Bundle) {
    this.#folder = folder;
    this.#bundle = bundle;
  }

  /** Where the entry seems to give the last of these keys that it gives at all, or else its export. */
  #whereGiven(path: readonly PropertyKey[]): Location {
    const { entry: file, lines } = this.#bundle;
    const keys = path.filter((key) => typeof key === 'string' && /^[\w.-]+$/.test(key)).map(String);
    const patterns = keys.flatMap((key) => [`(?<![\\w.])${key}['"]?\\s*[:(]`, `(?<![\\w.])${key}\\s*[,}=]`].reverse());
    for (const pattern of ['export\\s+default', ...patterns].reverse().map((source) => new RegExp(source))) {
      const index = lines.findLastIndex((line) => pattern.test(line));
      if (index >= 0) return { file, line: index + 1, column: (lines[index]?.search(pattern) ?? 0) + 1 };
    }
    return startOf(file);
  }

  #whereThrown(thrown: unknown): Location | undefined {
    const [, line, column] = FRAME.exec((thrown instanceof Error && thrown.stack) || '') ?? [];
    if (line === undefined) return undefined;
    const map = new SourceMap(JSON.parse(this.#bundle.sourceMap) as SourceMapPayload);
    const origin = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!('originalSource' in origin)) return undefined;
    return {
      file: pathOfSource(origin.originalSource),
      line: origin.originalLine + 1,
      column: origin.originalColumn + 1,
    };
  }

  /** Fails for what stands under these keys of the rule set. */
  refuse(...problems: readonly { path: readonly PropertyKey[]; message: string; hint: string }[]): never {
    throw new RulesFault(
      this.#folder,
      problems.map(({ path, message, hint }) => error('faulty-rules', this.#whereGiven(path), message, hint)),
    );
  }

  /** Runs the club's code. `when` completes "The rule set failed …", and `path` leads to the part that runs. */
  run<Result>(when: string, path: readonly string[], work: () => Result): Result {
    try {
      return work();
    } catch (thrown) {
      if (thrown instanceof Fault || thrown instanceof Waiting) throw thrown;
      const cause = thrown instanceof Error ? thrown.message : inspect(thrown, { breakLength: Infinity });
      // The bundler's name for the package means nothing to the club.
      const told = cause.replace(/\(0 ?, import_\w+\.(\w+)\)|import_\w+\.(\w+)/g, '$1$2');
      const at = this.#whereThrown(thrown) ?? this.#whereGiven(path);
      const hint =
        'Correct the rule set here. To refuse what a player wrote, call "fail" with the place in their file.';
      throw new RulesFault(this.#folder, [error('faulty-rules', at, `The rule set failed ${when}: ${told}`, hint)]);
    }
  }
}
