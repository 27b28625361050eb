import { fail } from '../model/diagnostic.ts';
import type { Location, WrittenKeys } from '../model/node.ts';
import type { Phrase } from '../model/phrase.ts';
import type { Steps } from '../model/prompt.ts';

/** What the user has said about a file, as the command's flags do. */
export interface Request {
  readonly round?: number | undefined;
  readonly faction?: string | undefined;
  readonly columns?: string | undefined;
  readonly sheet?: string | undefined;
  readonly dates?: 'day-first' | 'month-first' | undefined;
  /** Whether to retire the units that a roster lacks. */
  readonly retire?: boolean | undefined;
  /** The name beside its story of each picture that was found, by its address in a post. */
  readonly pictures?: ReadonlyMap<string, string> | undefined;
  /** The time now, which orders undated games and logs among those that forms send. A letter adds its own. */
  readonly sent?: string | undefined;
  /** Whether there is anyone to ask. If not, a doubt is a fault whose hint shows the flag. */
  readonly canAsk: boolean;
}

/** A file for the campaign, which has yet to be given its name. */
export interface UnnamedFile {
  readonly round: number;
  readonly stem: string;
  readonly keys: WrittenKeys;
  readonly body?: string;
}

export interface Imported {
  readonly unnamed: readonly UnnamedFile[];
  /** What was made of the file, and what was left out. */
  readonly notes: readonly Phrase[];
}

/** Something that a file leaves open. */
interface Doubt {
  readonly at: Location;
  readonly message: string;
  readonly hint: string;
}

/** Asks, or fails where there is nobody to ask. */
export function* settle<T>({ canAsk }: Request, { at, message, hint }: Doubt, steps: Steps<T>): Steps<T> {
  return canAsk ? yield* steps : fail('unclear-import', at, message, hint);
}
