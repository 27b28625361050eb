import { randomInt } from 'node:crypto';
import { usualRounds, type CampaignPlan } from '../campaign/new-campaign.ts';
import { PACES } from '../campaign/pace.ts';
import { factionsNamed, roundsFor } from '../club/start.ts';
import { toId } from '../model/id.ts';
import { LANGUAGES } from '../model/phrase.ts';
import { suggest } from '../model/suggest.ts';
import { UsageError } from '../model/usage-error.ts';
import { allStartables, type Startable } from '../rulesets/registry.ts';
import { flagFor, keyOfFlag } from './init-flags.ts';
import { isInteractive } from './output/terminal.ts';

export interface Flags {
  readonly rules?: string;
  readonly like?: string;
  readonly title?: string;
  readonly factions?: string;
  readonly language?: string;
  readonly rounds?: string;
  readonly every?: string;
  readonly timeZone?: string;
  readonly seed?: number;
  readonly seal?: boolean;
  readonly [ruleSetsOwn: string]: unknown;
}

interface Choice {
  readonly value: string;
  readonly label?: string | undefined;
}

/** Gets what the flags leave out. The first choice is the default. */
interface Asker {
  pick(message: string, choices: readonly Choice[]): Promise<string>;
  text(message: string, usual: string): Promise<string>;
}

const DEFAULTS: Asker = {
  pick: (_, choices) => Promise.resolve(choices[0]?.value ?? ''),
  text: (_, usual) => Promise.resolve(usual),
};

async function terminalAsker(): Promise<Asker> {
  const { select, text } = await import('@clack/prompts');
  function given(reply: string | symbol): string {
    if (typeof reply === 'symbol') throw new UsageError('Cancelled. Nothing was written.');
    return reply;
  }
  return {
    pick: async (message, choices) =>
      given(await select({ message, options: choices.map(({ value, label = value }) => ({ value, label })) })),
    text: async (message, usual) => given(await text({ message, placeholder: usual, defaultValue: usual })),
  };
}

function oneOf<Word extends string>(flag: string, typed: string, words: readonly Word[]): Word {
  const meant = words.find((word) => word === toId(typed));
  if (meant === undefined) throw new UsageError(`--${flag} cannot be "${typed}". ${suggest(typed, words)}`);
  return meant;
}

function refuseOthersFlags(given: Flags, chosen: Startable, all: readonly Startable[]): void {
  for (const other of all)
    for (const flag of Object.keys(other.starter.flags ?? {}))
      if (given[keyOfFlag(flag)] !== undefined && !chosen.starter.flags?.[flag])
        throw new UsageError(`--${flag} belongs to --${flagFor(other)} ${other.id}, not to ${chosen.id}.`);
}

async function ownFlags(given: Flags, { starter }: Startable, ask: Asker): Promise<Record<string, string>> {
  const flags: Record<string, string> = {};
  for (const [flag, { about, choices }] of Object.entries(starter.flags ?? {})) {
    const typed = given[keyOfFlag(flag)];
    const among = choices.map((value) => ({ value }));
    flags[flag] = typeof typed === 'string' ? oneOf(flag, typed, choices) : await ask.pick(about, among);
  }
  return flags;
}

async function startableFrom({ rules, like }: Flags, all: readonly Startable[], ask: Asker): Promise<Startable> {
  const idsFor = (flag: string) => all.filter((each) => flagFor(each) === flag).map(({ id }) => id);
  const ofRules = rules === undefined ? undefined : oneOf('rules', rules, idsFor('rules'));
  const listed = all.map(({ id, starter }) => ({ value: id, label: `${id}: ${starter.suits}` }));
  const id =
    like === undefined
      ? (ofRules ?? (await ask.pick('What do you play?', listed)))
      : oneOf('like', like, idsFor('like'));
  const chosen = all.find((each) => each.id === id) as Startable;
  if (ofRules && ofRules !== chosen.rules.id)
    throw new UsageError(`--like ${id} is played under the ${chosen.rules.id} rules. Leave out --rules.`);
  return chosen;
}

async function roundsFrom({ rounds }: Flags, chosen: Startable, ask: Asker): Promise<number | undefined> {
  if (rounds !== undefined || chosen.starter.rounds === 'fixed') return roundsFor(chosen, rounds ?? '');
  const usual = usualRounds(chosen);
  const question = usual ? 'How many rounds?' : 'How many rounds? With none, it runs until you name a winner.';
  return roundsFor(chosen, await ask.text(question, String(usual ?? '')));
}

async function timingFrom(given: Flags, ask: Asker): Promise<Pick<CampaignPlan, 'every' | 'timeZone'>> {
  const paces = PACES.map(({ every = '', label }) => ({ value: every, label }));
  const every = (given.every ?? (await ask.pick('How long does a round last?', paces))) || undefined;
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return { every, timeZone: given.timeZone ?? (every && (await ask.text('In which time zone?', here))) };
}

/** The campaign to make: from the flags, then from questions on a terminal, or else from the defaults. */
export async function planFrom(given: Flags): Promise<CampaignPlan> {
  const ask = isInteractive() ? await terminalAsker() : DEFAULTS;
  const all = await allStartables();
  const chosen = await startableFrom(given, all, ask);
  refuseOthersFlags(given, chosen, all);

  const title = given.title ?? (await ask.text('What is the campaign called?', 'Our Campaign'));
  const usual = chosen.starter.factions.join(', ');
  const typed =
    given.factions ??
    (await ask.text('Which factions play? Put commas between, and any GitHub login after its name: Owls @ana.', usual));
  const factions = factionsNamed(typed.split(','));
  const languages = LANGUAGES.map((value) => ({
    value,
    label: new Intl.DisplayNames(value, { type: 'language' }).of(value),
  }));
  const language = given.language ?? (await ask.pick('Which language is the site in?', languages));
  return {
    ...chosen,
    title: title.trim(),
    ...factions,
    language: oneOf('language', language, LANGUAGES),
    flags: await ownFlags(given, chosen, ask),
    rounds: await roundsFrom(given, chosen, ask),
    ...(await timingFrom(given, ask)),
    seed: given.seed ?? randomInt(1_000_000),
  };
}
