import type { Asked, History } from '../../engine/history.ts';
import { kindOf } from '../../engine/kinds.ts';
import { outcomeOf } from '../../engine/outcome.ts';
import { isPass } from '../../engine/read/answers.ts';
import { checkEntry, entryReader } from '../../engine/read/entries.ts';
import { rulingReader } from '../../engine/read/rulings.ts';
import { valueUnder, type Mapping, type Node } from '../../model/node.ts';
import { ANSWER_KEYS } from '../../model/question.ts';
import { mappingFrom } from '../../schema/structures.ts';

/** As much of a campaign as judging an answer takes. All of it is public. */
export type PublicDefinition = Pick<History, 'rules' | 'about' | 'names' | 'factions' | 'sides' | 'tracks' | 'setting'>;

function judgeGame(definition: PublicDefinition, { slot, form, round }: Asked, node: Node): void {
  const entry = entryReader(definition)(mappingFrom(node), round);
  checkEntry(definition, entry);
  const game =
    slot.kind === 'battle' ? slot : ({ kind: 'battle', between: entry.between ?? [], winning: 'several' } as const);
  if (outcomeOf(entry, game, definition.sides))
    kindOf(definition.rules, form).judge(entry, form.context, definition.names);
}

/** Judges the front-matter that a form made for a question, with the code that replay uses. Fails as replay would. */
export function judgeAnswer(definition: PublicDefinition, asked: Asked, file: Mapping): void {
  const { slot, form } = asked;
  if (slot.kind === 'battle' || slot.kind === 'unlisted')
    return judgeGame(definition, asked, valueUnder(file, 'battle') ?? file);
  const section = valueUnder(file, slot.kind === 'orders' ? slot.stage : ANSWER_KEYS[slot.kind]) ?? file;
  for (const { value } of mappingFrom(section).entries)
    if (slot.kind !== 'orders' || !isPass(value))
      kindOf(definition.rules, form).judge(value, form.context, definition.names);
}

export function judgeRulings(definition: PublicDefinition, round: number, file: Mapping): void {
  const rulings = valueUnder(file, 'rulings');
  if (rulings?.kind === 'list')
    for (const ruling of rulings.items) rulingReader(definition)(mappingFrom(ruling), round);
}
