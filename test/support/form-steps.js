import { expect } from 'vitest';
import { sightOf } from '../../src/engine/history.ts';
import { pathOf, textOf } from '../../src/inbox/forms/filing.ts';
import { Progress } from '../../src/inbox/forms/progress.ts';
import { isViewers, questionTasks } from '../../src/inbox/forms/questions.ts';
import { stepsOf, unaskedTasks } from '../../src/inbox/forms/tasks.ts';
import { play, voiceFor } from './campaign.js';

export const SENT = '2027-02-06T19:30:12Z';

/** One viewer's forms for a campaign, with no browser. A screen's reply may be an object. */
export const formsOf = (files, viewer = 'public') => formsFor(play(files).history(viewer));

export function formsFor(history) {
  const tasks = [...questionTasks(history).filter((task) => isViewers(history, task)), ...unaskedTasks(history)];
  const ids = tasks.map(({ id }) => id);
  const steps = (id) => {
    expect(ids).toContain(id);
    return stepsOf({ definition: history, sight: sightOf(history, history.latest) }, tasks[ids.indexOf(id)]);
  };
  const after = (id, replies) =>
    new Progress(
      steps(id),
      replies.map((reply) => (typeof reply === 'string' ? reply : JSON.stringify(reply))),
    ).next;
  function fileOf(filing, { sent = SENT, ...extras } = {}) {
    const { text, faults } = textOf(history, filing, { title: '', story: '', score: {}, ...extras }, sent);
    return { path: pathOf(filing, text, false), text, faults };
  }
  function filed(id, replies) {
    const { done, value } = after(id, replies);
    expect(done, JSON.stringify(value)).toBe(true);
    return value;
  }
  return {
    history,
    tasks,
    ids,
    steps,
    voice: voiceFor(history.rules),
    /** The prompt that follows some replies. */
    asks: (id, replies = []) => after(id, replies).value,
    /** What a finished form comes to: its `keys`, `round` and `changes`. */
    filed,
    fileOf,
    fill: (id, replies, extras) => fileOf(filed(id, replies), extras),
  };
}

export const withFile = (files, { path, text }) => ({ ...files, [path]: text });
