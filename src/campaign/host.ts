import type { Replay, ReplayOptions } from '../engine/replay.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import type { Located } from '../model/node.ts';
import type { SourceFile } from '../model/source-file.ts';
import type { FindKey } from '../sealing/keys.ts';
import type { StoryHost } from '../stories/read/context.ts';

/** A rule set, ready to replay with. */
export interface LoadedRules {
  readonly rules: RuleSet;
  readonly replay: (files: readonly SourceFile[], options: ReplayOptions) => Replay;
  /** For a club's own: an ES module whose default export takes a `require` for the package, and gives the rule set. */
  readonly browserModule?: (() => Promise<string>) | undefined;
}

/** What loading needs besides a campaign's files. `node/host.ts` gives all of it; a browser may give none. */
export interface Host {
  /** Without it, sealed files stay shut. */
  readonly findKey?: FindKey;
  /** Without it, only the built-in rule sets can be played. */
  readonly loadOwnRules?: (named: Located<string>) => Promise<LoadedRules>;
  /** Without it, stories and pictures go unchecked. */
  readonly stories?: StoryHost | undefined;
  /** Set where anyone may read the faults, so that none may give away a secret. */
  readonly isPublicLog?: boolean;
}
