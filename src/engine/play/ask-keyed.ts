import { Fault, givenTwice } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { groupBy } from '../../model/groups.ts';
import { toId } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { onceEach } from '../../model/once.ts';
import { isRef } from '../../model/phrase.ts';
import type { Question } from '../../model/question.ts';
import type { DecisionRequest, Key } from '../game.ts';
import type { KeyedInput } from '../read/answers.ts';
import { settle } from '../read/input.ts';
import { refuseSender, speaksFor } from '../read/senders.ts';
import { secrecyOf, stopIfLocked, type Asking } from './asking.ts';

export const keyText = (key: Key): string => key.map((part) => (isRef(part) ? part.id : part)).join(' ');

const aliasesById = onceEach((ids: ReadonlyMap<string, string>) => groupBy(ids.keys(), (alias) => ids.get(alias)));

function spellingsOf(names: Names, key: Key): string[] {
  let spellings = [''];
  for (const part of key) {
    const words = isRef(part) ? aliasesById(names[part.ref]).of(part.id) : [toId(String(part))];
    const longer: string[] = [];
    for (const start of spellings) for (const word of words) longer.push(start ? `${start}-${word}` : word);
    spellings = longer;
  }
  return spellings;
}

/** The answer written under any spelling of a key. */
export function writtenUnder({ definition, round }: Asking, slot: 'roll' | 'choice', key: Key): KeyedInput | undefined {
  const written = round.answers[slot];
  if (written.size === 0) return undefined;
  let first: KeyedInput | undefined;
  for (const spelling of spellingsOf(definition.names, key)) {
    const found = written.get(spelling);
    if (!found || found === first) continue;
    if (first) throw new Fault([givenTwice(`"${found.value.value}"`, first.value.at, found.value.at)]);
    first = found;
  }
  return first;
}

/** An answer that only some of its factions have added to stays on offer to the others. */
function offerToTheRest({ round, questions }: Asking, { node, value: key }: KeyedInput, question: Question): void {
  const { keys } = round.files.find(({ source }) => source.path === node.at.file) ?? {};
  const answered = keys?.['answered-by'].find(({ id }) => id === toId(key.value))?.value;
  const anyOf = answered && question.anyOf?.filter((faction) => !answered.includes(faction));
  if (anyOf?.length) questions.offer({ ...question, anyOf });
}

/** Asks for a roll or a choice. Where it does not block and is not written, it is offered and gives nothing. */
export function askKeyed<Context, Result>(
  asking: Asking,
  slot: 'roll' | 'choice',
  blocks: boolean,
  request: DecisionRequest<Context, Result>,
): Located<Result> | undefined {
  const { definition, round, questions, ledger } = asking;
  const { title, kind, context, fallback, audience = ledger.defaultAudience } = request;
  stopIfLocked(asking);
  const question = (): Question => ({
    round: round.number,
    slot: { kind: slot, key: keyText(request.key) },
    title,
    by: request.by,
    anyOf: request.anyOf,
    parts: request.parts,
    form: { kind: kind.name, context },
    audience,
    secret: secrecyOf(request.secret, title),
  });
  const tell = request.quiet || request.foregone ? undefined : request.tell;
  const written = writtenUnder(asking, slot, request.key);
  const sealer = written && round.sealers.get(written.node.at.file);
  if (written && sealer && !speaksFor(definition, sealer, request.by))
    refuseSender(written.value.at, sealer, `the ${slot} "${written.value.value}"`);
  if (!written && request.foregone) return undefined;
  const node = written?.node ?? questions.autoAnswered(question, blocks);

  if (!node) {
    if (blocks) questions.waitFor(question());
    questions.offer(question());
    if (tell && fallback !== undefined)
      ledger.announce('chose', { question: title, answer: tell(fallback), byDefault: true }, { audience });
    return undefined;
  }

  if (written) {
    settle(written, audience);
    written.question = question;
    if (request.parts) offerToTheRest(asking, written, question());
  }
  const value = kind.judge(node, context, definition.names);
  const note = { audience, cause: node.at };
  if (slot === 'roll') questions.closeOffers(audience, !blocks);
  if (tell && slot === 'roll') ledger.announce('rolled', { question: title, answer: tell(value) }, note);
  if (tell && slot === 'choice')
    ledger.announce('chose', { question: title, answer: tell(value), byDefault: false }, note);
  return { value, at: node.at };
}
