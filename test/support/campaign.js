import { expect } from 'vitest';
import { historyFor, viewerNamed } from '../../src/engine/history-for.ts';
import { rulesNamed } from '../../src/engine/read/set-up.ts';
import { replay } from '../../src/engine/replay.ts';
import { stateOf } from '../../src/engine/state.ts';
import { builtInRules } from '../../src/rulesets/registry.ts';
import { readSources } from '../../src/source/read.ts';
import { messagesFor } from '../../src/words/catalogue.ts';
import { voiceOf } from '../../src/words/voice.ts';

export const RULE_SETS = new Map(await Promise.all([...builtInRules].map(async ([id, load]) => [id, await load()])));

/** A file that holds only this front-matter, which may be indented to suit the test. */
export function frontMatter(yaml, body = '') {
  const lines = yaml.replace(/^\n|\s+$/g, '').split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return `---\n${lines.map((line) => line.slice(indent)).join('\n')}\n---\n${body}`;
}

/** A file for each round from the first on, from its front-matter. */
export const roundFiles = (rounds) =>
  Object.fromEntries(rounds.map((yaml, index) => [`rounds/${index + 1}.md`, frontMatter(yaml)]));

export const entriesOf = (files) => (files instanceof Map ? [...files] : Object.entries(files));

/** Replays a campaign given as text by path, in an object or a map. */
export function play(texts, { rules, autoAnswer } = {}) {
  const read = readSources(entriesOf(texts).filter(([path]) => /\.(md|mdx)$/i.test(path)));
  const replayed = replay(read.files, rules ?? RULE_SETS.get(rulesNamed(read.files).value), {
    viewers: 'all',
    autoAnswer,
  });
  const diagnostics = [...read.diagnostics, ...replayed.diagnostics];
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  function history(viewer = 'organiser') {
    expect(errors).toEqual([]);
    return historyFor(replayed, viewerNamed(replayed, viewer));
  }
  return {
    diagnostics,
    errors,
    warnings: diagnostics.filter(({ severity }) => severity === 'warning'),
    history,
    /** As `chronicle state` prints it. */
    state: ({ round, as } = {}) => JSON.parse(JSON.stringify(stateOf(history(as), round))),
  };
}

/** A rule set's words in one language, with each name shown as its id. */
export const voiceFor = (rules, language = 'en') =>
  voiceOf(language, messagesFor(language, rules.words), () => undefined);
