import { parse, TYPE, type MessageFormatElement, type PluralElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { onceByKey, onceEach } from '../model/once.ts';
import type { Fact, Facts } from '../model/phrase.ts';

const HAS_SYNTAX = /[{']/;

export const parseMessage = (source: string): MessageFormatElement[] =>
  HAS_SYNTAX.test(source) ? parse(source, { ignoreTag: true }) : [{ type: TYPE.literal, value: source }];

/** A list counts as its length. */
const figureOf = (fact: Fact): number => (Array.isArray(fact) ? fact.length : Number(fact));

/** The branch that a fact names. An empty list is `none`, like a fact that is null or left out. */
function branchOf(fact: Fact): string {
  if (Array.isArray(fact)) return fact.length === 0 ? 'none' : String(fact.length);
  return typeof fact === 'object' ? 'other' : String(fact);
}

const own = <T>(options: Record<string, T>, name: string): T | undefined =>
  Object.hasOwn(options, name) ? options[name] : undefined;

/** Gives the function that fills in a parsed message: its own words and its facts, in reading order. */
export function fillerFor(locale: string, number: (figure: number) => string) {
  const rules: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {};
  const categories = onceByKey<string>();
  const formatOf = onceEach((element: MessageFormatElement) => new IntlMessageFormat([element], locale));

  function categoryOf(figure: number, { pluralType: type = 'cardinal' }: PluralElement): string {
    return categories(type + figure, () => (rules[type] ??= new Intl.PluralRules(locale, { type })).select(figure));
  }

  /** Such as `{share, number, percent}`. */
  function inStyle(element: MessageFormatElement, name: string, figure: number): string {
    return String(formatOf(element).format({ [name]: figure }));
  }

  function fillOne(element: MessageFormatElement, facts: Facts, count: number, filled: Fact[]): unknown {
    if (element.type === TYPE.literal) return filled.push(element.value);
    if (element.type === TYPE.pound) return filled.push(number(count));
    const fact = facts[element.value] ?? 'none';
    if (element.type === TYPE.argument) return filled.push(typeof fact === 'boolean' ? String(fact) : fact);
    if (element.type === TYPE.select)
      return fill((own(element.options, branchOf(fact)) ?? element.options['other'])?.value ?? [], facts, 0, filled);
    if (element.type === TYPE.number && !element.style) return filled.push(number(figureOf(fact)));
    if (element.type !== TYPE.plural) return filled.push(inStyle(element, element.value, figureOf(fact)));

    const { options, offset } = element;
    const [branch, figure] = [branchOf(fact), figureOf(fact) - offset];
    const chosen = options[branch === 'none' ? '=0' : `=${branch}`] ?? options[categoryOf(figure, element)];
    return fill((chosen ?? options['other'])?.value ?? [], facts, figure, filled);
  }

  function fill(elements: readonly MessageFormatElement[], facts: Facts, count = 0, filled: Fact[] = []): Fact[] {
    for (const element of elements) fillOne(element, facts, count, filled);
    return filled;
  }

  return fill;
}
