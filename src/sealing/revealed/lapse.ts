import { warning, type Diagnostic } from '../../model/diagnostic.ts';
import { entriesOf, nodeOf, type Entry, type Location, type Node } from '../../model/node.ts';
import type { SourceFile } from '../../model/source-file.ts';

const isAtOrBefore = (a: Location, b: Location): boolean =>
  a.line < b.line || (a.line === b.line && a.column <= b.column);

const partAt = <Part extends { at: Location }>(parts: readonly Part[], at: Location): Part | undefined =>
  parts.findLast((part) => isAtOrBefore(part.at, at));

/** Of a list of orders, only the one at fault lapses. */
function ordersWithout(orders: Node, at: Location): Node {
  const items = orders.kind === 'list' ? orders.items : [];
  const faulty = partAt(items, at);
  const left = faulty ? items.filter((item) => item !== faulty) : [];
  return left.length > 0 ? { kind: 'list', items: left, at: orders.at } : nodeOf('pass', orders.at);
}

/** The file without the order or choice at fault. Nothing, if the fault lies in anything else. */
export function withoutAnswerAt(file: SourceFile, at: Location, stages: readonly string[]): SourceFile | undefined {
  const { data } = file;
  const section = partAt(entriesOf(data), at);
  const answer = partAt(entriesOf(section?.value), at);
  if (!data || section?.value.kind !== 'map' || !answer) return undefined;
  const isOrder = stages.includes(section.id);
  if (isOrder ? answer.value.kind === 'text' && answer.value.text === 'pass' : section.id !== 'choices')
    return undefined;

  const rest: Entry[] = isOrder ? [{ ...answer, value: ordersWithout(answer.value, at) }] : [];
  const value = { ...section.value, entries: section.value.entries.flatMap((each) => (each === answer ? rest : each)) };
  const entries = data.entries.map((each) => (each === section ? { ...section, value } : each));
  return { ...file, data: { ...data, entries }, lapsed: [...(file.lapsed ?? []), answer.at] };
}

export const lapsed = (fault: Diagnostic): Diagnostic =>
  warning(
    'lapsed',
    fault,
    `This had been revealed when a correction made it illegal, so it lapses: ${fault.message}`,
    'Nothing has to change. To make up for it, add a ruling to the current round.',
  );
