// The questions' answers, which live in the form's own controls.
import type { CampaignPlan } from '../../campaign/new-campaign.ts';
import { factionsNamed, roundsFor } from '../../club/start.ts';
import { LANGUAGES } from '../../model/phrase.ts';
import type { Startable } from '../../rulesets/registry.ts';
import { element } from './dom.ts';

/** A phone may drop this page while GitHub is open in another tab. Neither the key nor a token is ever kept. */
const STORED_AS = 'campaign-chronicle-start';

const form = () => element<HTMLFormElement>('questions');
const control = (name: string) => form().elements.namedItem(name) as HTMLInputElement | null;

export const answerTo = (name: string): string => control(name)?.value ?? '';

export function setAnswer(name: string, value: string): void {
  const found = control(name);
  if (found) found.value = value;
}

export function keepAnswers(): void {
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify([...new FormData(form())]));
  } catch {
    // Storage is switched off.
  }
}

export function keptAnswers(): Map<string, string> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(STORED_AS) ?? '[]') as [string, string][]);
  } catch {
    return new Map();
  }
}

export function planFor(kind: Startable): CampaignPlan {
  const every = answerTo('every') || undefined;
  return {
    ...kind,
    title: answerTo('title').trim(),
    ...factionsNamed(answerTo('factions').split('\n')),
    language: LANGUAGES.find((code) => code === answerTo('language')) ?? 'en',
    flags: Object.fromEntries(Object.keys(kind.starter.flags ?? {}).map((flag) => [flag, answerTo(`flag-${flag}`)])),
    seed: Number(answerTo('seed')),
    rounds: roundsFor(kind, answerTo('rounds')),
    every,
    timeZone: answerTo('zone'),
    more: { theme: answerTo('theme') },
  };
}
