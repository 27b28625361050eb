import { decode, type FileContent } from '../source/decode.ts';
import { bare } from '../source/fences.ts';
import { withPlainSpaces } from '../source/line.ts';
import { ARMOUR_END, LAST_LINE, type Letter } from './letter.ts';

const ADDRESS_LINE = /^([> \t]{0,40})# ?(\S.{0,400}\.md)\s*$/i;
// A chat may put its sender's name first, and a phone makes one long dash of two hyphens.
const OPENING = /(?:---|[—–]-|-[—–])$/;
const DASHES = /^(?:-{3,}|[-—–]*[—–][-—–]*)\s*$/;
const CODE_FENCE = /(`{3,}|~{3,})\w{0,20}$/;

/** What chats and mail programs write between messages: a time and a name, or a signature. */
const CHATTER = [
  /^\[[^\]]{0,30}\d[:.]\d\d[^\]]{0,30}\] ?[^(:]{1,60}:/,
  /^\d{1,4}[/.-]\d\d?[/.-]\d{1,4},? \d\d?:\d\d.{0,8} - /,
  /^.{1,40} — .{0,20}\d\d?:\d\d(?: ?[AP]M)?$/,
  /^(?:-- |(?:Sent from|Enviad[oa] desde|Enviat des d)\b.{0,40})$/,
];

/** A line that introduces the next letter, as in "Bea: and here are mine". */
const INTRODUCTION = /^[^:]{1,40}:(?: |$)/;

interface Start {
  /** The index of its first line. */
  readonly at: number;
  readonly address: string;
  /** The quoting or indent before each of its lines. */
  readonly margin: string;
  /** 2 where a chat or mail program has put a blank line after each. */
  readonly spacing: number;
}

const isBlank = (line?: string): boolean => /^[> ]*$/.test(bare(line));

function startsIn(lines: readonly string[]): Start[] {
  return lines.flatMap((line, index) => {
    const [, margin = '', address] = ADDRESS_LINE.exec(withPlainSpaces(line)) ?? [];
    const spacing = address?.includes('/') && isBlank(lines[index - 1]) ? 2 : 1;
    const at = index - spacing;
    return address && OPENING.test(bare(lines[at])) ? [{ at, address, margin, spacing }] : [];
  });
}

/** Without the blank line that was put after each of the letter's own, which start with its address. */
function singleSpaced(lines: readonly string[]): readonly string[] {
  let wasKept = false;
  return lines.filter((line) => (wasKept = !wasKept || !isBlank(line)));
}

function upTo(lines: readonly string[], isEnd: (line: string) => boolean): readonly string[] {
  const end = lines.findIndex(isEnd);
  return end < 0 ? lines : lines.slice(0, end);
}

function withoutMargin(lines: readonly string[], margin: string): readonly string[] {
  const quoted = upTo(lines, (line) => !withPlainSpaces(line).startsWith(margin) && bare(line) !== margin.trim());
  return quoted.map((line) => line.slice(margin.length));
}

/** The code fence that a letter stands in, on the line above it or on its own first line. */
function fenceAround(lines: readonly string[], { at, spacing }: Start): string | undefined {
  const before = bare(lines[at]).replace(/[-—–> ]{1,60}$/, '');
  return CODE_FENCE.exec((before || bare(lines[at - spacing])).slice(-80))?.[1];
}

function withinFence(lines: readonly string[], fence: string): readonly string[] {
  const end = lines.findIndex((line) => bare(line).endsWith(fence));
  return end < 0 ? lines : [...lines.slice(0, end), (lines[end] ?? '').trimEnd().slice(0, -fence.length)];
}

/** With nothing to mark its end, a story runs on until a line looks like the chat's. A form sets it off by a blank line. */
function storyAmong(lines: readonly string[], isInChat: boolean, hasNext: boolean): readonly string[] {
  if (isInChat && bare(lines[0]) !== '') return [];
  const story = upTo(lines, (line) => CHATTER.some((pattern) => pattern.test(line)));
  const last = story.findLastIndex((line) => bare(line) !== '' && !CODE_FENCE.test(bare(line).slice(-80)));
  if (!hasNext || story.length < lines.length) return story;
  return story.slice(0, INTRODUCTION.test(story[last] ?? '') ? last : last + 1);
}

/** A letter's own lines, of those that follow its address. */
function ownLines(lines: readonly string[], isEnclosed: boolean, isInChat: boolean, hasNext: boolean) {
  const armourEnd = lines.findIndex((line) => ARMOUR_END.test(line));
  if (armourEnd >= 0) return lines.slice(0, armourEnd + 1);
  const marked = upTo(lines, (line) => bare(line) === LAST_LINE);
  const keysEnd = lines.findIndex((line) => DASHES.test(line)) + 1;
  const isOpenEnded = !isEnclosed && marked === lines && keysEnd > 0;
  return isOpenEnded ? [...lines.slice(0, keysEnd), ...storyAmong(lines.slice(keysEnd), isInChat, hasNext)] : marked;
}

/** The letters in a message or an issue, without the chatter, quoting and code fences round them. */
export function findLetters(content: FileContent): Letter[] {
  const lines = decode(content).split('\n');
  const starts = startsIn(lines);
  const isInChat = lines.slice(0, starts[0]?.at).some((line) => bare(line) !== '');
  return starts.map((start, index) => {
    const [next, fence] = [starts[index + 1], fenceAround(lines, start)];
    const addressed = lines.slice(start.at + start.spacing, next?.at);
    const following = (start.spacing > 1 ? singleSpaced(addressed) : addressed).slice(1);
    const unquoted = withoutMargin(following, start.margin);
    const unfenced = fence ? withinFence(unquoted, fence) : unquoted;
    const isEnclosed = unfenced !== unquoted || unquoted.length < following.length;
    const own = ownLines(unfenced, isEnclosed, isInChat, next !== undefined);
    return { address: start.address, text: `${['---', ...own].join('\n').trimEnd()}\n` };
  });
}
