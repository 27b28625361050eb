import { EVENT_ID, YAMLException } from 'js-yaml';
import { fail, Fault, type Diagnostic } from '../model/diagnostic.ts';
import { isEmpty, type Location, type Mapping } from '../model/node.ts';
import { explain, notKeys } from './explain.ts';
import { FENCE_HINT } from './fences.ts';
import { parse, quoteFreeText, tidy } from './mend.ts';
import { NodeReader } from './nodes.ts';

function parseMending(tidied: readonly string[], top: Location) {
  let lines = tidied;
  let events = parse(lines.join('\n'));
  if (events instanceof YAMLException) {
    lines = quoteFreeText(tidied);
    events = parse(lines.join('\n'));
  }
  if (events instanceof YAMLException) throw new Fault([explain(events, lines, top)]);
  return { lines, events };
}

/** The keys in the lines between the fences, the first of which is at `top`. Adds warnings to `diagnostics`. */
export function readFrontMatter(typed: readonly string[], top: Location, diagnostics: Diagnostic[]): Mapping {
  const nothing: Mapping = { kind: 'map', entries: [], at: { ...top, line: top.line - 1 } };
  const divider = typed.findIndex((line) => /^(---|\.\.\.)(\s|$)/.test(line));
  if (divider >= 0)
    fail(
      'bad-fence',
      { ...top, line: top.line + divider },
      `"${typed[divider]}" cannot close the keys: only --- can.`,
      FENCE_HINT,
    );
  const { lines, events } = parseMending(tidy(typed, top, diagnostics), top);
  if (events[0]?.type !== EVENT_ID.DOCUMENT) return nothing;

  const reader = new NodeReader(lines.join('\n'), events, top);
  const node = reader.document();
  if (reader.faults.length > 0) throw new Fault(reader.faults);
  if (node.kind === 'map') return node;
  if (isEmpty(node)) return nothing;
  if (node.kind === 'text') throw new Fault([notKeys(lines[node.at.line - top.line] ?? '', node.at)]);
  fail(
    'wrong-shape',
    node.at,
    'This list has no key above it to say what it is.',
    'Add a line such as "battles:" above it.',
  );
}
