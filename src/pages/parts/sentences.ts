import { fieldOf, type Battle } from '../../model/battle.ts';
import { trackName } from '../../model/entities.ts';
import { isEvent, type Event } from '../../model/event.ts';
import { factionRef, isRef, say, type Fact, type Facts, type Phrase } from '../../model/phrase.ts';
import type { Campaign } from './campaign.ts';
import { houseRuleSentence } from './house-rules.ts';

/** The heading of a track or of a column of the standings. */
export function figureName({ history }: Campaign, key: string): Fact {
  return trackName([...history.tracks, ...history.register.tracks].find(({ id }) => id === key) ?? { id: key });
}

/** So much of a figure: "1 point", by the message `amount.<key>`, or else "12 Honour". */
export function amountOf(campaign: Campaign, key: string, amount: number): Phrase {
  const figure = figureName(campaign, key);
  const hasWords = typeof figure !== 'string' && campaign.voice.has(`amount.${key}`);
  return say(`amount.${hasWords ? key : 'other'}`, { amount, figure });
}

/** A list cut to `most` items. If it was longer, the last says how many `more` there are, by that message. */
export function someOf(all: readonly Fact[], most: number, message: string): Fact[] {
  const named = most - 1;
  return all.length > most ? [...all.slice(0, named), say(message, { more: all.length - named })] : [...all];
}

function battleSentence({ voice }: Campaign, battle: Battle): Phrase {
  const { between, outcome, score } = battle;
  const winners = outcome?.winners ?? [];
  const losers = between.filter((id) => !winners.includes(id));
  const scores = [...winners, ...losers].flatMap((id) => score.get(id) ?? []);
  return say(`event.battle.${outcome?.result ?? 'pending'}`, {
    place: fieldOf(battle),
    between: between.map(factionRef),
    winners: winners.map(factionRef),
    losers: losers.map(factionRef),
    forfeit: outcome?.forfeit,
    score: scores.length > 1 && scores.length === between.length ? scores.map(voice.number).join('–') : null,
  });
}

/** The answer to a question, in the message `told.<the question's key>` if there is one. */
function answerSentence({ voice }: Campaign, type: string, facts: Facts & { question: Fact }): Phrase {
  const { question } = facts;
  const asked = question && typeof question === 'object' && 'say' in question ? question : undefined;
  const own = asked && `told.${asked.say}`;
  return say(own && voice.has(own) ? own : `event.${type}`, { ...asked?.facts, ...facts });
}

/** What happened, as one sentence. A rule set silences an event by giving it an empty message. */
export function sentenceOf(campaign: Campaign, event: Event): Phrase {
  if (isEvent(event, 'battle')) return battleSentence(campaign, event.facts);
  if (isEvent(event, 'rolled') || isEvent(event, 'chose')) return answerSentence(campaign, event.type, event.facts);
  if (isEvent(event, 'house-rule')) return houseRuleSentence(campaign, event.round, event.facts.option);
  if (isEvent(event, 'ruling'))
    return say('event.ruling', { ...event.facts, stopped: /[.!?…]$/.test(event.facts.why) });
  if (isEvent(event, 'posting')) {
    const { who, amount, track, why } = event.facts;
    return say('event.posting', {
      who,
      why,
      amount: campaign.voice.signed(amount),
      track: figureName(campaign, track),
    });
  }
  const [key, facts] = [`event.${event.type}`, event.facts as Facts];
  if (campaign.voice.has(key)) return say(key, facts);
  const told = Object.values(facts).filter((fact) => isRef(fact) || ['string', 'number'].includes(typeof fact));
  return say('event.unworded', { what: say(key), facts: told as Fact[] });
}
