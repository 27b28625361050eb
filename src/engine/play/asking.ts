import type { Audience } from '../../model/audience.ts';
import type { Fact } from '../../model/phrase.ts';
import type { Question } from '../../model/question.ts';
import type { Blind } from '../game.ts';
import { typedKind } from '../kinds.ts';
import type { Round } from '../read/rounds.ts';
import type { Definition } from '../read/set-up.ts';
import type { Ledger } from './ledger.ts';
import type { Questions } from './questions.ts';

/** What it takes to put a question in the round under way. */
export interface Asking {
  readonly definition: Definition;
  readonly round: Round;
  /** Whether any later round has a file. */
  readonly isOvertaken: boolean;
  readonly questions: Questions;
  readonly ledger: Ledger;
}

/** Whether a question is answered may depend on a sealed file, so without its key nothing can be asked. */
export function stopIfLocked({ round, questions }: Asking): void {
  if (round.locked) questions.stop();
}

export function secrecyOf(
  secret: { audience: Audience; blind?: Blind | undefined } | undefined,
  title: Fact,
): Question['secret'] {
  if (!secret) return undefined;
  const { kind, context } = secret.blind ?? { kind: typedKind, context: title };
  return { audience: secret.audience, blind: { kind: kind.name, context }, byFaction: secret.blind?.byFaction };
}
