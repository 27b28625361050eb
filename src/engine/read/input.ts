import { mayKnow, ORGANISER_ONLY, type Audience, type Viewer } from '../../model/audience.ts';
import type { Node } from '../../model/node.ts';
import type { Question } from '../../model/question.ts';

/** One written answer or ruling, and what replay has made of it. */
export interface Input<Value = unknown> {
  readonly node: Node;
  readonly value: Value;
  /** Whether the rules have asked for it. */
  asked: boolean;
  /** Whether it has taken effect. Until then it stays hidden even where secrets are lifted. */
  settled: boolean;
  audience: Audience;
  /** What a roll or a choice was asked for by. */
  question?: () => Question;
}

export function inputOf<Value>(node: Node, value: Value, audience = ORGANISER_ONLY): Input<Value> {
  return { node, value, asked: false, settled: false, audience };
}

export function settle(input: Input, audience: Audience): void {
  input.asked = true;
  input.settled = true;
  input.audience = audience;
}

export function mayRead(viewer: Viewer, input: Input, secretsLifted: boolean): boolean {
  return mayKnow(viewer, input.audience) || (secretsLifted && input.settled);
}
