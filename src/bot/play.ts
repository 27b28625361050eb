import { stepsFor } from '../engine/kinds.ts';
import type { AutoAnswer } from '../engine/play/questions.ts';
import { replay } from '../engine/replay.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { Fault, isError } from '../model/diagnostic.ts';
import { unlessEmpty } from '../model/groups.ts';
import type { Written, WrittenKeys } from '../model/node.ts';
import { frontMatterFor, type Question } from '../model/question.ts';
import { stepAtRandom, type Random } from '../model/random.ts';
import { seeded } from '../model/seeded.ts';
import { readSources } from '../source/read.ts';
import { writeSource } from '../source/write.ts';

export interface BotOptions {
  readonly seed: number;
  /** How many factions, or their keys. By default, the starter's. */
  readonly factions?: number | readonly string[] | undefined;
  readonly rounds?: number | undefined;
  readonly places?: number | undefined;
  readonly flags?: Readonly<Record<string, string>> | undefined;
  /** Changes the starter's set-up, to add options, joiners or leavers. */
  readonly adjust?: ((setUp: WrittenKeys) => WrittenKeys) | undefined;
  /** `whole` writes each round as one file; `split` gives every answer a file of its own. */
  readonly layout?: 'whole' | 'split' | undefined;
}

const OPEN_ENDED_ROUNDS = 6;

export function setUpFor(
  rules: RuleSet,
  { factions, rounds, places, flags, adjust = (setUp) => setUp }: BotOptions,
  random: Random,
): WrittenKeys {
  const { starter } = rules;
  if (!starter) throw new Error(`The rule set "${rules.id}" has no starter to play from`);
  const defaults = Object.entries(starter.flags ?? {}).map(([flag, { choices }]) => [flag, choices[0]] as const);
  const keys =
    typeof factions === 'number'
      ? Array.from({ length: factions }, (_, index) => `Company ${index + 1}`)
      : (factions ?? starter.factions);
  const { setUp } = starter.make({
    factions: keys,
    flags: { ...Object.fromEntries(defaults), ...flags },
    random,
    places,
  });
  return adjust({
    title: 'A campaign played at random',
    rules: rules.id,
    ...setUp,
    rounds: rounds ?? (rules.rounds ? undefined : OPEN_ENDED_ROUNDS),
  });
}

/** The front-matter of several files as that of one. */
function joinFrontMatter(parts: readonly WrittenKeys[]): WrittenKeys {
  const battles = parts.flatMap(({ battle }) => (battle === undefined ? [] : [battle]));
  const joined: Record<string, Record<string, Written | undefined>> = {};
  for (const part of parts)
    for (const [key, value] of Object.entries(part)) if (key !== 'battle') Object.assign((joined[key] ??= {}), value);
  return { ...joined, battles: unlessEmpty(battles) };
}

function filesFor(round: number, parts: readonly WrittenKeys[], layout: BotOptions['layout']): [string, string][] {
  const stem = round === 0 ? 'answers' : `rounds/${round}`;
  if (layout !== 'split') return [[`${stem}.md`, writeSource(joinFrontMatter(parts))]];
  return parts.map((part, index) => [`${stem}${round === 0 ? '-' : '/'}${index + 1}.md`, writeSource(part)]);
}

/** A whole legal campaign, as the text of its files by path. It is played through the questions that the engine asks. */
export function playAtRandom(rules: RuleSet, options: BotOptions): Map<string, string> {
  const random = seeded(options.seed);
  const main: [string, string] = ['campaign.md', writeSource(setUpFor(rules, options, random))];
  const written = new Map<number, WrittenKeys[]>();

  function answers({ slot, round }: Question, blocks: boolean, factions: number): boolean {
    if (slot.kind !== 'unlisted') return blocks || random(2) === 0;
    return (written.get(round)?.length ?? 0) < Math.ceil(factions / 2);
  }

  let factions: number | undefined;
  const autoAnswer: AutoAnswer = (question, { names, blocks }) => {
    factions ??= new Set(names.faction.values()).size;
    if (!answers(question, blocks, factions)) return undefined;
    const answer = stepAtRandom(stepsFor(rules, question.form, names), random);
    const parts = written.get(question.round) ?? [];
    // Two games between the same factions are told apart by their titles.
    const isGame = question.slot.kind === 'unlisted' || (question.slot.kind === 'battle' && rules.takesUnlistedGames);
    const titled = isGame ? { title: `Game ${parts.length + 1}`, ...(answer as WrittenKeys) } : answer;
    parts.push(frontMatterFor(question.slot, titled));
    written.set(question.round, parts);
    return titled;
  };

  const { files, diagnostics } = readSources([main]);
  const faults = [...diagnostics, ...replay(files, rules, { autoAnswer }).diagnostics].filter(isError);
  if (faults.length > 0) throw new Fault(faults);
  return new Map([main, ...[...written].flatMap(([round, parts]) => filesFor(round, parts, options.layout))]);
}
