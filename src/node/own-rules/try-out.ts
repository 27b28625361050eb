import { historyFor, outlineOf } from '../../engine/history-for.ts';
import { sightOf, type History } from '../../engine/history.ts';
import { stepsFor } from '../../engine/kinds.ts';
import { replay, type Replay, type ReplayOptions } from '../../engine/replay.ts';
import type { PanelPage, RuleSet } from '../../engine/rule-set.ts';
import { isEvent } from '../../model/event.ts';
import { stepAtRandom } from '../../model/random.ts';
import { seeded } from '../../model/seeded.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { parseMessage } from '../../words/message.ts';
import type { FaultLocator } from './fault-locator.ts';

function tryWords(rules: RuleSet, locator: FaultLocator): void {
  for (const catalogue of Object.values(rules.words))
    for (const [key, message] of Object.entries(catalogue))
      locator.run(`to read the message "${key}"`, ['words', key], () => parseMessage(message));
}

function pagesOf({ latest, places }: History): PanelPage[] {
  return [
    { kind: 'overview' },
    { kind: 'standings' },
    ...Object.keys(latest.state.factions).map((id) => ({ kind: 'faction', id }) as const),
    ...Array.from(places.keys(), (id) => ({ kind: 'place', id }) as const),
  ];
}

function tryPages(history: History): void {
  const { rules, setting, latest } = history;
  for (const round of history.rounds) {
    const sight = sightOf(history, round);
    rules.draw?.(sight);
    rules.draw?.({ ...sight, events: [] });
    rules.table?.(setting, round.options);
    if (round.number > 0) rules.panel?.(sight, { kind: 'round' });
  }
  const sight = sightOf(history, latest);
  rules.rulebook?.(setting, latest.options);
  for (const page of pagesOf(history)) rules.panel?.(sight, page);
  for (const event of latest.events)
    if (isEvent(event, 'battle') && !event.facts.outcome) rules.briefing?.(sight, event.facts);
}

function tryForms(rules: RuleSet, locator: FaultLocator, { pending, offered, names }: History): void {
  for (const { form } of [...pending, ...offered])
    locator.run(`to make a form for "${form.kind}"`, ['kinds'], () =>
      stepAtRandom(stepsFor(rules, form, names), seeded(1)),
    );
}

/**
 * Replays with a club's rule set, then has it draw, brief and make forms for the public site. So every command
 * meets the same faults, and `check` passes nothing that would stop `build`.
 */
export function replayAndTry(
  files: readonly SourceFile[],
  rules: RuleSet,
  locator: FaultLocator,
  options: ReplayOptions,
): Replay {
  const { viewers = [] } = options;
  tryWords(rules, locator);
  return locator.run('during replay', [], () => {
    const played = replay(files, rules, { ...options, viewers: viewers === 'all' ? viewers : [...viewers, 'public'] });
    if (!played.record) return played;
    outlineOf(played);
    const history = historyFor(played, 'public');
    tryPages(history);
    tryForms(rules, locator, history);
    return played;
  });
}
