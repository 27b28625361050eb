import type { Asked, History } from '../../engine/history.ts';
import { speaksFor } from '../../engine/read/senders.ts';
import type { Task } from './tasks.ts';

function isFactions(history: History, { slot, by }: Asked): boolean {
  if (slot.kind === 'battle') return slot.between.includes(history.viewer);
  return slot.kind === 'unlisted' || (slot.kind !== 'roll' && speaksFor(history, history.viewer, by));
}

/** The organiser has every form. A faction has its own questions and games, with their tools. */
export function isViewers(history: History, task: Task): boolean {
  if (history.viewer === 'organiser') return true;
  if (task.kind === 'tool') return task.between?.includes(history.viewer) ?? true;
  if (task.kind === 'own') return true;
  return task.kind === 'question' && isFactions(history, task.asked);
}

/** Whether a form in a briefing seals its file. What will be public at once stays readable to whoever merges it. */
export function isSealable(rules: History['rules'], task: Task): boolean {
  if (task.kind === 'ruling') return rules.secrets !== undefined;
  if (task.kind !== 'question') return false;
  const { slot, isSecret } = task.asked;
  return isSecret || slot.kind === 'orders' || (slot.kind === 'battle' && rules.secrets !== undefined);
}
