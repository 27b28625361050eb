import type { BattleEntry } from '../model/battle.ts';
import { fail } from '../model/diagnostic.ts';
import type { Names } from '../model/entities.ts';
import { toId } from '../model/id.ts';
import { lookUp } from '../model/name-match.ts';
import { inline, type Written, type WrittenKeys } from '../model/node.ts';
import type { Option } from '../model/option.ts';
import { isRef, say, type Fact } from '../model/phrase.ts';
import { askPick, askText, factionOptions, textOptions, type Steps } from '../model/prompt.ts';
import { frontMatterFor, type Form, type Kind, type Question } from '../model/question.ts';
import { suggest } from '../model/suggest.ts';
import { textOf } from '../schema/scalars.ts';
import type { DiceRequest } from './game.ts';
import { askOutcome } from './outcome.ts';
import type { RuleSet, Sight } from './rule-set.ts';

interface PickContext {
  readonly key: string;
  readonly title: Fact;
  readonly among: readonly Option[];
}

const BOOLEAN_SPELLINGS = new Map([
  ['true', 'yes'],
  ['false', 'no'],
]);

export const pickKind: Kind<PickContext, Option> = {
  name: 'pick',
  judge(node, { key, among }, names) {
    const typed = textOf(node, 'one answer');
    const id = toId(typed);
    const option =
      among.find(({ value, label }) =>
        isRef(label) ? lookUp(names[label.ref], typed) === label.id : toId(value) === id,
      ) ?? among.find(({ value }) => value === BOOLEAN_SPELLINGS.get(id));
    if (option) return option;
    const values = among.map(({ value }) => names.spellings.get(value) ?? value);
    // A name that exists is no slip of the thumb, so the nearest spelling would be no help.
    const hint = suggest([names.faction, names.side, names.place].some((known) => known.has(id)) ? '' : typed, values);
    fail('illegal-answer', node.at, `"${typed}" is not a possible answer to "${key}".`, hint);
  },
  compose: ({ title, among }) => askPick(title, among),
};

const facesOf = (sides: number): string[] => Array.from({ length: sides }, (_, index) => String(index + 1));

export const dieKind: Kind<Omit<PickContext, 'among'> & Pick<DiceRequest, 'sides' | 'count'>, number> = {
  name: 'die',
  judge(node, { key, sides, count = 1 }) {
    const typed = textOf(node, 'the face of a die');
    const total = /^[1-9]\d*$/.test(typed) ? Number(typed) : 0;
    if (total >= count && total <= count * sides) return total;
    const [what, shown] =
      count > 1 ? ['total of the dice', 'the dice add up to'] : ['face of the die', 'the die shows'];
    fail(
      'illegal-answer',
      node.at,
      `"${typed}" is not a ${what} for "${key}".`,
      `Write what ${shown}, from ${count} to ${count * sides}.`,
    );
  },
  // A die at a time, so that each total is as likely as it should be.
  *compose({ title, sides, count = 1 }) {
    let total = 0;
    for (let die = 1; die <= count; die++)
      total += Number(
        yield* askPick(count > 1 ? say('ask.die', { title, die, count }) : title, textOptions(facesOf(sides))),
      );
    return String(total);
  },
};

/** A game of which the rules want only the outcome. Its context is who plays. */
export const outcomeKind: Kind<readonly string[], undefined, BattleEntry> = {
  name: 'outcome',
  judge: () => undefined,
  compose: (between) => askOutcome(factionOptions(between)),
};

/** Stands in where a question's context is secret and its rule set gives no blind form. */
export const typedKind: Kind<Fact, string> = {
  name: 'typed',
  judge: inline,
  compose: (title) => askText(title, ''),
};

const BUILT_IN = [pickKind, dieKind, outcomeKind, typedKind];

/** The kind that a form names. Its input is a `BattleEntry` for a game, and a `Node` for anything else. */
export function kindOf(rules: RuleSet, form: Form): Kind<unknown, unknown, unknown> {
  const kind = [...(rules.kinds ?? []), ...BUILT_IN].find(({ name }) => name === form.kind);
  if (!kind) throw new Error(`The kind "${form.kind}" is not among the rule set's kinds`);
  return kind;
}

/** The steps that build an answer to a form. */
export const stepsFor = (rules: RuleSet, form: Form, names: Names, sender?: string): Steps<Written> =>
  kindOf(rules, form).compose(form.context, names, sender);

/** The steps that build a file's front-matter for a question. A game that counts goes on to the rules' `askAfterGame`. */
export function* answerSteps(
  { rules, names }: { readonly rules: RuleSet; readonly names: Names },
  sight: Sight,
  { slot, form }: Pick<Question, 'slot' | 'form'>,
  sender?: string,
): Steps<WrittenKeys> {
  const keys = frontMatterFor(slot, yield* stepsFor(rules, form, names, sender));
  const entry = keys['battle'] as (WrittenKeys & { between: string[] }) | undefined;
  if (!entry || !rules.askAfterGame || entry['result'] === 'void' || entry['result'] === 'postponed') return keys;
  return { battle: { ...entry, ...(yield* rules.askAfterGame(entry.between, sight)) } };
}
