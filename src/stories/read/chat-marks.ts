// What people expect of a story from their chats: a new line is a new line, and ||this|| is a spoiler.
import type { ElementContent, Nodes, Parents, RootContent, Text } from 'hast';
import { element, nodesIn, textNode } from '../tree.ts';

/** A line as long as this may have been wrapped by an editor. */
const WRAPPED = 60;
const ENDS_SENTENCE = /[.!?…。！？][\p{Pe}\p{Pf}"'*_~|]{0,6}$/u;
const BARS = '||';

const isWrapped = (line = ''): boolean =>
  line.trim().length >= WRAPPED && !ENDS_SENTENCE.test(line.trimEnd().slice(-8));

const isBreak = (node: Nodes | undefined): boolean =>
  (node?.type === 'element' && node.tagName === 'br') ||
  (node?.type === 'raw' && /^<br\b/i.test(node.value)) ||
  (node?.type === 'mdxJsxTextElement' && node.name === 'br');

const proseIn = (tree: Nodes): Parents[] =>
  nodesIn(tree).flatMap((node) =>
    'children' in node && !(node.type === 'element' && node.tagName === 'code') ? node : [],
  );

function brokenText({ value, position }: Text, lines: readonly string[], followsBreak: boolean): ElementContent[] {
  const top = (position?.start.line ?? 1) - 1;
  return value.split('\n').flatMap((part, index) => {
    if (index === 0) return part ? textNode(part) : [];
    const runsOn = isWrapped(lines[top + index - 1]) || (followsBreak && index === 1 && value.startsWith('\n'));
    return runsOn ? textNode(`\n${part}`) : [element('br', {}), textNode(`\n${part}`)];
  });
}

/** `source` is what the tree was parsed from. The new lines between blocks have no position in it. */
export function breakLines(tree: Nodes, source: string): void {
  const lines = source.split('\n');
  for (const parent of proseIn(tree))
    parent.children = parent.children.flatMap((node: RootContent, index, all) =>
      node.type === 'text' && node.position && node.value.includes('\n')
        ? brokenText(node, lines, isBreak(all[index - 1]))
        : node,
    );
}

const isBars = (node: Nodes): boolean => node.type === 'text' && node.value === BARS;

function withSpoilers(children: readonly RootContent[]): RootContent[] {
  const pieces = children.flatMap((node): RootContent[] =>
    node.type === 'text'
      ? node.value
          .split(/(\|\|)/)
          .filter(Boolean)
          .map(textNode)
      : [node],
  );
  const result: RootContent[] = [];
  let opened: number | undefined;
  for (const piece of pieces) {
    if (isBars(piece) && opened !== undefined && opened < result.length - 1) {
      const hidden = result.splice(opened).slice(1) as ElementContent[];
      result.push({ ...element('span', {}, hidden), data: { isSpoiler: true } });
      opened = undefined;
    } else {
      if (isBars(piece)) opened = result.length;
      result.push(piece);
    }
  }
  return result;
}

export function markSpoilers(tree: Nodes): void {
  for (const parent of proseIn(tree))
    if (parent.children.some((node) => node.type === 'text' && node.value.includes(BARS)))
      parent.children = withSpoilers(parent.children);
}
