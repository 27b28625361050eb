import { roundNumbered, roundBefore } from '../../engine/history.ts';
import { toId } from '../../model/id.ts';
import { say, type Fact, type Phrase } from '../../model/phrase.ts';
import type { Campaign } from './campaign.ts';

type Keyed = Readonly<Record<string, unknown>>;

/** A fixed word of an option's, by the message `option.<option>.<word>`. Any other text stays as it was typed. */
function wordOf({ voice, history }: Campaign, option: string, typed: string): Fact {
  const id = toId(typed);
  const key = [`option.${option}.${id}`, `value.${id}`, `figure.${id}`].find(voice.has);
  return history.tracks.find((track) => track.id === id)?.name ?? (key ? say(key) : typed);
}

/** An option's value, as its schema read it, in words. */
function inWords(campaign: Campaign, option: string, value: unknown): Fact {
  const told = (part: unknown) => inWords(campaign, option, part);
  if (typeof value === 'string') return wordOf(campaign, option, value);
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return say(value ? 'value.yes' : 'value.no');
  if (typeof value !== 'object' || value === null) return say('value.none');
  if (Array.isArray(value)) return value.length > 0 ? value.map(told) : say('value.none');
  const keyed = value as Keyed;
  // Besides plain keys, a schema gives a value with its line, and a value under a name that the club chose.
  if ('at' in keyed && 'value' in keyed) return told(keyed['value']);
  const pairs = 'key' in keyed && 'value' in keyed ? [[keyed['key'], keyed['value']]] : Object.entries(keyed);
  return pairs.flatMap(([key, part]) =>
    part === undefined ? [] : say('value.pair', { key: told(key), value: told(part) }),
  );
}

const isPairs = (fact: Fact): fact is readonly Phrase[] =>
  Array.isArray(fact) && fact.every((item: Partial<Phrase> | null) => item?.say === 'value.pair');

/** Of a table of values, such as prices, only the rows that are not in the other. */
function changedIn({ voice }: Campaign, value: Fact, other: Fact): Fact {
  if (!isPairs(value) || !isPairs(other)) return value;
  const same = new Set(other.map(voice.text));
  const changed = value.filter((pair) => !same.has(voice.text(pair)));
  return changed.length > 0 && value.length === other.length ? changed : value;
}

/** A house rule of that round, with the value that it replaced. */
export function houseRuleSentence(campaign: Campaign, round: number, option: string): Phrase {
  const { history } = campaign;
  const { rules, setting } = history;
  const [was = null, value = null] = [roundBefore(history, round), roundNumbered(history, round)].map((each) => {
    const options = each?.options ?? {};
    return rules.optionsInWords?.(setting, options)[option] ?? inWords(campaign, option, (options as Keyed)[option]);
  });
  const isSame = campaign.voice.text(was) === campaign.voice.text(value);
  return say('event.house-rule', {
    option: say(`option.${option}`),
    value: changedIn(campaign, value, was),
    was: changedIn(campaign, was, value),
    isSame,
  });
}
