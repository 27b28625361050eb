import type { RuleSet, Starter } from '../engine/rule-set.ts';
import type { WrittenKeys } from '../model/node.ts';
import type { Language } from '../model/phrase.ts';
import { seeded } from '../model/seeded.ts';
import { writeKeys, writeSource } from '../source/write.ts';

/** A new campaign, as the organiser has asked for it. */
export interface Plan {
  readonly rules: RuleSet;
  readonly starter: Starter;
  readonly title: string;
  readonly language: Language;
  readonly factions: readonly string[];
  readonly flags: Readonly<Record<string, string>>;
  readonly seed: number;
  /** Further keys of the set-up. */
  readonly more?: WrittenKeys;
}

const NOTES = new Map([
  ['language', 'The language of the site: en, ca or es.'],
  ['theme', 'Its look: plain, parchment or grim.'],
  ['rounds', 'How many rounds it runs.'],
  ['seal', "The public half of the organiser's key, with which secrets are sealed."],
  ['options', 'House rules from the start. To change one later, put "options:" in that round instead.'],
  ['factions', 'Each may also have a name to be shown by, an army, a colour and an emblem.'],
]);

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** A line to each key, with room for who plays it. */
function factionLines(factions: WrittenKeys): string[] {
  return Object.entries(factions).flatMap(([key, keys]) => [
    ...writeKeys({ [key]: {} }).map((line) => line.replace(/ \{\}$/, '')),
    ...indented(['player:', 'github:', ...writeKeys(keys as WrittenKeys)]),
  ]);
}

function section(key: string, keys: WrittenKeys): string[] {
  const note = NOTES.get(key);
  const lines =
    key === 'factions'
      ? ['factions:', ...indented(factionLines(keys[key] as WrittenKeys))]
      : writeKeys({ [key]: keys[key] });
  return lines.length > 0 && note ? ['', `# ${note}`, ...lines] : lines;
}

const fenced = (lines: readonly string[]): string => ['---', ...lines, '---', ''].join('\n');

/** The text of a new campaign's files, by path. */
export function campaignFiles(plan: Plan): Map<string, string> {
  const { rules, starter, title, language, factions, flags, seed, more } = plan;
  const { setUp, firstRound } = starter.make({ factions, flags, random: seeded(seed) });
  const { map, ...own } = setUp;
  const keys = { title, rules: rules.id, language, theme: 'plain', rounds: rules.rounds, ...more, ...own };
  const main = fenced([
    ...Object.keys(keys).flatMap((key) => section(key, keys)),
    '',
    '# Write the introduction below the next line.',
  ]);
  const files = new Map([['campaign.md', main]]);
  const advice = `# Generated from seed ${seed}. Change it here, or in the map editor of "chronicle dev".`;
  if (map) files.set('map.md', fenced([advice, ...writeKeys({ map })]));
  if (firstRound) files.set('rounds/1.md', writeSource(firstRound));
  return files;
}
