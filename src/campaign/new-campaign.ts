import type { Starter } from '../engine/rule-set.ts';
import { byId } from '../model/id.ts';
import { isList, type Written, type WrittenKeys } from '../model/node.ts';
import type { Language } from '../model/phrase.ts';
import type { Random } from '../model/random.ts';
import { seeded } from '../model/seeded.ts';
import type { Startable } from '../rulesets/registry.ts';
import { writeKeys, writeSource } from '../source/write.ts';

/** A new campaign, as the organiser has asked for it. */
export interface CampaignPlan extends Pick<Startable, 'rules' | 'starter'> {
  readonly title: string;
  readonly language: Language;
  readonly factions: readonly string[];
  /** The GitHub logins of each faction's players, by its name. */
  readonly logins?: ReadonlyMap<string, readonly string[]>;
  readonly flags: Readonly<Record<string, string>>;
  readonly seed: number;
  /** Without it, the `usualRounds`. */
  readonly rounds?: number | undefined;
  /** The length of a round, such as `2 weeks`. Without it there are no deadlines. */
  readonly every?: string | undefined;
  readonly timeZone?: string | undefined;
  /** Further keys of the set-up. */
  readonly more?: WrittenKeys;
}

/** With none, it runs until something ends it. */
export const usualRounds = ({ rules, starter }: Pick<Startable, 'rules' | 'starter'>): number | undefined =>
  typeof starter.rounds === 'number' ? starter.rounds : rules.rounds;

type Notes = NonNullable<Starter['notes']>;

const USUAL_NOTES: Notes = {
  language: 'The language of the site: en, ca or es.',
  theme: 'Its look: plain, parchment or grim.',
  rounds: 'The number of its last round.',
  every: 'How long a round lasts. At its deadline, the workflow passes the silent and closes it.',
  'time-zone': 'Whose clocks the deadlines go by.',
  seal: "The public half of the organiser's key, with which secrets are sealed.",
  options: 'House rules from the start. To change one later, put "options:" in that round instead.',
  factions: 'Each may also have a name to be shown by, an army, a colour and an emblem.',
};

/** What the factions start with, where that is secret. */
export const FORCES_FILE = 'forces.md';

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** A line to each key, with room for who plays it. */
function factionLines(factions: WrittenKeys): string[] {
  return Object.entries(factions as Record<string, WrittenKeys>).flatMap(([key, keys]) => [
    ...writeKeys({ [key]: {} }).map((line) => line.replace(/ \{\}$/, '')),
    ...indented(['player:', ...(keys['github'] ? [] : ['github:']), ...writeKeys(keys)]),
  ]);
}

function withLogins(factions: Written | undefined, logins: CampaignPlan['logins']): Written | undefined {
  const entries = Object.entries((factions ?? {}) as Record<string, WrittenKeys>).map(([name, keys]) => {
    const given = logins?.get(name) ?? [];
    return [name, { github: given.length > 1 ? given : given[0], ...keys }] as const;
  });
  return factions && byId(entries);
}

const commentOf = (note: string | undefined): string[] => note?.split('\n').map((line) => `# ${line}`) ?? [];

function linesOf(key: string, value: Written, notes: Notes): string[] {
  if (typeof value !== 'object' || isList(value) || Object.keys(value).length === 0) return writeKeys({ [key]: value });
  if (key === 'factions') return ['factions:', ...indented(factionLines(value))];
  const inner = Object.entries(value).flatMap(([each, keys]) =>
    keys === undefined
      ? []
      : [...indented(commentOf(notes[`${key}.${each}`])), ...writeKeys({ [key]: { [each]: keys } }).slice(1)],
  );
  return [`${key}:`, ...inner];
}

function section(key: string, value: Written | undefined, notes: Notes): string[] {
  if (value === undefined) return [];
  const comment = commentOf(notes[key]);
  return [...(comment.length > 0 ? ['', ...comment] : []), ...linesOf(key, value, notes)];
}

const fenced = (lines: readonly string[]): string => ['---', ...lines, '---', ''].join('\n');

/** The text of a new campaign's files, by path. */
export function campaignFiles(plan: CampaignPlan, secretRandom?: Random): Map<string, string> {
  const { rules, starter, title, language, factions, flags, seed, more } = plan;
  const { setUp, firstRound } = starter.make({ factions, flags, language, random: seeded(seed), secretRandom });
  const { map, forces, ...own }: WrittenKeys = { ...setUp, factions: withLogins(setUp['factions'], plan.logins) };
  // Without private links, no player could see what fog hides of their own forces.
  const clear = !more?.['seal'] &&
    rules.keys.options?.['fog'] && { options: { ...(own['options'] as WrittenKeys), fog: false } };
  const timing = { rounds: plan.rounds ?? usualRounds(plan), every: plan.every, 'time-zone': plan.timeZone };
  const keys = { title, rules: rules.id, language, theme: 'plain', ...timing, ...more, ...own, ...clear };
  const main = fenced([
    ...Object.entries(keys).flatMap(([key, value]) => section(key, value, { ...USUAL_NOTES, ...starter.notes })),
    '',
    '# Write the introduction below the next line.',
  ]);
  const files = new Map([['campaign.md', main]]);
  const advice = `# Generated from seed ${seed}. Change it here, or in the map editor of the site.`;
  if (map) files.set('map.md', fenced([advice, ...writeKeys({ map })]));
  if (forces) files.set(FORCES_FILE, fenced(writeKeys({ forces })));
  if (firstRound) files.set('rounds/1.md', writeSource(firstRound));
  return files;
}
