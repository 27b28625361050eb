import {
  COLLECTION_STYLE,
  EVENT_ID,
  getScalarValue,
  SCALAR_STYLE,
  type AliasEvent,
  type Event,
  type MappingEvent,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import { error, fail, Fault, givenTwice, type Diagnostic } from '../model/diagnostic.ts';
import { leastThat } from '../model/figures.ts';
import { toId } from '../model/id.ts';
import { LIMITS } from '../model/limits.ts';
import { exactId, withDistinctIds } from '../model/name-match.ts';
import { inline, type Entry, type Location, type Node } from '../model/node.ts';
import { missingSpace, needsQuotes, tooDeep } from './explain.ts';
import { UNWRITABLE } from './line.ts';
import { HASH, withHashes } from './mend.ts';

/** What a part of the file amounts to once its aliases are written out. */
interface Weight {
  aliases: number;
  size: number;
}

interface Anchor {
  readonly at: Location;
  readonly typed: string;
  used: boolean;
  /** Absent until its value has ended. */
  holds?: Weight & { readonly node: Node; readonly height: number };
}

const COLON = /\s*:/y;
const MOST_WRITTEN_OUT = LIMITS.fileBytes * 2;

/** Makes located nodes of the YAML library's events. */
export class NodeReader {
  readonly faults: Diagnostic[] = [];
  private readonly source: string;
  private readonly events: readonly Event[];
  private readonly top: Location;
  private readonly lineStarts = [0];
  private readonly anchors = new Map<string, Anchor>();
  private readonly weight: Weight = { aliases: 0, size: 0 };
  private next = 1;
  private deepest = 0;

  constructor(source: string, events: readonly Event[], top: Location) {
    this.source = source;
    this.events = events;
    this.top = top;
    for (let end = source.indexOf('\n'); end >= 0; end = source.indexOf('\n', end + 1)) this.lineStarts.push(end + 1);
  }

  document(): Node {
    const node = this.node(this.top, 0, false);
    for (const anchor of this.anchors.values()) this.checkUsed(anchor);
    return node;
  }

  private locate(offset: number): Location {
    const { lineStarts, top } = this;
    const line = leastThat(1, lineStarts.length - 1, (each) => (lineStarts[each] ?? 0) > offset) - 1;
    return { file: top.file, line: top.line + line, column: offset - (lineStarts[line] ?? 0) + 1 };
  }

  private textFrom(offset: number): string {
    return this.source.slice(offset, offset + 120).replace(/[\n,\]}].*/s, '');
  }

  private hasMore(): boolean {
    if (this.events[this.next]?.type !== EVENT_ID.POP) return true;
    this.next++;
    return false;
  }

  /** `near` is where a value that was left empty is said to stand. */
  private node(near: Location, depth: number, isStrict: boolean): Node {
    const event = this.events[this.next++] as ScalarEvent | SequenceEvent | MappingEvent | AliasEvent;
    if (event.type === EVENT_ID.ALIAS) return this.alias(event, depth);
    if (event.tagStart >= 0)
      this.faults.push(
        needsQuotes(
          this.locate(event.tagStart),
          this.textFrom(event.tagStart),
          'starts with !, which has a meaning here',
        ),
      );
    if (event.anchorStart < 0) return this.content(event, near, depth, isStrict);

    const name = this.source.slice(event.anchorStart, event.anchorEnd);
    const anchor: Anchor = {
      at: this.locate(event.anchorStart - 1),
      typed: this.textFrom(event.anchorStart - 1),
      used: false,
    };
    this.checkUsed(this.anchors.get(name));
    this.anchors.set(name, anchor);
    const [{ aliases, size }, deepest] = [this.weight, this.deepest];
    this.deepest = depth;
    const node = this.content(event, near, depth, isStrict);
    anchor.holds = {
      node,
      aliases: this.weight.aliases - aliases,
      size: this.weight.size - size,
      height: this.deepest - depth,
    };
    this.deepest = Math.max(this.deepest, deepest);
    return node;
  }

  private checkUsed(anchor: Anchor | undefined): void {
    if (anchor?.used === false)
      this.faults.push(needsQuotes(anchor.at, anchor.typed, 'starts with &, which has a meaning here'));
  }

  private alias({ anchorStart, anchorEnd }: AliasEvent, depth: number): Node {
    const at = this.locate(anchorStart - 1);
    const name = this.source.slice(anchorStart, anchorEnd);
    const anchor = this.anchors.get(name);
    if (!anchor) {
      this.faults.push(needsQuotes(at, `*${name}`, 'starts with *, which has a meaning here'));
      return { kind: 'text', text: name, at };
    }
    const { holds } = anchor;
    if (!holds)
      fail(
        'too-large',
        at,
        `"*${name}" is circular: it stands inside the value that it repeats.`,
        'Write the value out.',
      );
    anchor.used = true;
    this.weight.aliases += holds.aliases + 1;
    this.weight.size += holds.size;
    if (this.weight.aliases > LIMITS.aliases || this.weight.size > MOST_WRITTEN_OUT) {
      const message = `Aliases repeat too much here; the limit is 1,000 uses, and ${MOST_WRITTEN_OUT / 1000} kB once written out.`;
      fail('too-large', at, message, 'Write the values out, or use fewer aliases.');
    }
    this.reach(depth + holds.height, at);
    return { ...holds.node, at };
  }

  private reach(depth: number, at: Location): void {
    if (depth > LIMITS.nesting) throw new Fault([tooDeep(at)]);
    this.deepest = Math.max(this.deepest, depth);
  }

  private content(
    event: ScalarEvent | SequenceEvent | MappingEvent,
    near: Location,
    depth: number,
    isStrict: boolean,
  ): Node {
    this.weight.size++;
    if (event.type === EVENT_ID.SCALAR) return this.scalar(event, near, isStrict);
    const at = this.locate(event.start);
    const inBrackets = event.style === COLLECTION_STYLE.FLOW;
    this.reach(depth + 1, at);
    if (event.type === EVENT_ID.MAPPING) return { kind: 'map', entries: this.entries(at, depth + 1, inBrackets), at };
    const items: Node[] = [];
    while (this.hasMore()) items.push(this.node(items.at(-1)?.at ?? at, depth + 1, inBrackets));
    return { kind: 'list', items, at };
  }

  /** `isStrict` holds in a key and in brackets, where nothing is mended. */
  private scalar(event: ScalarEvent, near: Location, isStrict: boolean): Node {
    if (event.valueStart < 0) return { kind: 'text', text: '', at: near };
    const at = this.locate(event.valueStart);
    const raw = this.source.slice(event.valueStart, event.valueEnd);
    let text = getScalarValue(this.source, event);
    this.weight.size += raw.length;
    if (event.style === SCALAR_STYLE.PLAIN) this.checkPlain(raw, at, isStrict);
    else if (event.style >= SCALAR_STYLE.LITERAL_BLOCK) text = text.trimEnd();
    else if (UNWRITABLE.test(text))
      this.faults.push(
        error(
          'bad-value',
          at,
          `A backslash in "${raw.slice(0, 80)}" makes an invisible character.`,
          'Write each backslash twice, or remove it.',
        ),
      );
    return { kind: 'text', text: raw.includes(HASH) ? withHashes(text) : text, at };
  }

  private checkPlain(raw: string, at: Location, isStrict: boolean): void {
    if (isStrict && raw.includes(HASH))
      this.faults.push(needsQuotes(at, raw, 'holds a #, which starts a comment in a key or in brackets'));
    if (!raw.includes('\n')) return;
    // YAML takes `key:value`, with no space, for a further line of the text above it.
    for (const [index, line] of raw.split('\n').entries()) {
      const isKey = /^\s*(-\p{L}|[\p{L}-]+:\S)/u.test(line);
      const fault =
        isKey && missingSpace(index === 0 ? at : { ...at, line: at.line + index, column: line.search(/\S/) + 1 }, line);
      if (fault) this.faults.push(fault);
    }
  }

  private entries(at: Location, depth: number, inBrackets: boolean): Entry[] {
    const entries = new Map<string, Entry>();
    let previous: Entry | undefined;
    while (this.hasMore()) {
      const event = this.events[this.next];
      const key = this.node(previous?.at ?? at, depth, true);
      const text = inline(key);
      const entry = { key: text, id: toId(text), at: key.at, value: this.node(key.at, depth, inBrackets) };
      const exact = entry.id === text ? text : exactId(text);
      const earlier = entries.get(exact);
      const fault =
        (event?.type === EVENT_ID.SCALAR
          ? this.faultInKey(event, entry, previous)
          : needsQuotes(key.at, text, 'cannot be a key as it stands')) ??
        (earlier && this.repeated(earlier, entry));
      if (fault) this.faults.push(fault);
      else entries.set(exact, entry);
      previous = entry;
    }
    return withDistinctIds([...entries.values()]);
  }

  private faultInKey({ style, valueEnd }: ScalarEvent, { key, at }: Entry, previous?: Entry): Diagnostic | undefined {
    if (style !== SCALAR_STYLE.PLAIN || valueEnd < 0) return undefined;
    COLON.lastIndex = valueEnd;
    if (COLON.test(this.source)) return key.startsWith('-') ? missingSpace(at, `${key}:`) : undefined;
    const cut = previous?.value.kind === 'text' ? previous.value : undefined;
    if (key.includes(':') || !cut?.text) return missingSpace(at, key);
    const comma = this.source[valueEnd - key.length - 1] === ',' ? ',' : ', ';
    const start = cut.text + comma + key;
    // A formula's bracket may run over more commas.
    const isOpen = start.split('(').length > start.split(')').length;
    const rest = isOpen ? /^[^}\n]*\)/.exec(this.source.slice(valueEnd))?.[0] : '';
    return needsQuotes(cut.at, start + (rest ?? ''), 'is cut in two by its comma, because it stands in { }');
  }

  private repeated(first: Entry, second: Entry): Diagnostic {
    const fault = givenTwice(`"${second.key}"`, first.at, second.at);
    return { ...fault, hint: `${fault.hint} If a new item of a list starts here, put a dash before its first key.` };
  }
}
