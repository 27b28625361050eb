import type { Element, Nodes, Root } from 'hast';
import { sanitize } from 'hast-util-sanitize';
import { fail, Fault, warning } from '../../model/diagnostic.ts';
import type { Location } from '../../model/node.ts';
import { attributeOf, nodesIn } from '../tree.ts';
import { EMPTY_TAGS, isHtmlTag, isStripped, SCHEMA } from './allowed.ts';
import { asTyped } from './as-typed.ts';
import { isMdx, placeIn, placeOf, placesAlong, type Body } from './body.ts';
import { breakLines, markSpoilers } from './chat-marks.ts';
import { isComponent, type TypedComponent } from './components.ts';
import type { Parser } from './context.ts';
import { checkDepth, checkLines, openTags } from './limits.ts';
import { MASK, unmaskAll, unmasked } from './masks.ts';
import { codeFault, IN_QUOTES, withCodeMasked, withoutMdx } from './mdx.ts';

const OPTIONS = {
  features: { frontmatter: false, wikilinks: true, gfm: { footnotes: { clobberPrefix: '', backContent: '↑' } } },
};
const TAG = /<(\/?)([a-z][^\s/>]{0,80})/gi;
const SPACED_ADDRESS = /(!?)\[[^[\]\n]*\]\(([^()\n]{1,200}\.[a-z]{2,8})\)/gi;
const MDX_FAULT = /^(\d+):(\d+)\S* (.*?)(?: \([\w-]+:[\w-]+\))?$/s;

/** A story's sanitised tree. Its links, pictures and components have yet to be looked up. */
interface Parsed {
  readonly tree: Root;
  /** By the number in an element's `data-component`. */
  readonly components: readonly TypedComponent[];
}

// Parsing a story's HTML loses the positions of its nodes, so each is kept in an attribute.
const marked = ({ line, column }: Location): string => `${line}:${column}`;

export function placeOfElement(body: Body, node: Element): Location {
  const [line, column] = attributeOf(node, 'dataAt').split(':').map(Number);
  return line && column ? { file: body.path, line, column } : placeIn(body);
}

const sourceOf = (text: string, { position }: Nodes): string =>
  text.slice(position?.start.offset, position?.end.offset);

/** The text with each `<` escaped that starts no tag of HTML's, so that `<Regiment>` is shown as typed. */
function withWordsEscaped(body: Body, tree: Root): string {
  const pieces: string[] = [];
  let done = 0;
  const raws = nodesIn(tree).filter(({ type }) => type === 'raw');
  const offsetOf = ({ position }: Nodes) => position?.start.offset ?? 0;
  for (const raw of raws.sort((a, b) => offsetOf(a) - offsetOf(b))) {
    const source = sourceOf(body.body, raw);
    const placeAt = placesAlong(source, placeOf(body, raw));
    for (const { 1: slash, 2: name = '', index } of source.matchAll(TAG)) {
      if (isHtmlTag(name)) continue;
      if (!slash && isComponent(name) && /^\s*\/>|^\s+\w+=/.test(source.slice(index + name.length + 1))) {
        const message = `<${name}> works only in an .mdx file, so here it is shown as typed.`;
        body.report(warning('bad-mdx', placeAt(index), message, 'Rename the file so that it ends in .mdx.'));
      }
      pieces.push(body.body.slice(done, offsetOf(raw) + index), '&lt;');
      done = offsetOf(raw) + index + 1;
    }
  }
  return pieces.join('') + body.body.slice(done);
}

function readMarkdown(body: Body, { markdownToHast }: Parser): { text: string; tree: Root } {
  const read = (text: string) => {
    const tree = markdownToHast(text, OPTIONS) as Root;
    checkDepth(body, tree);
    return { text, tree };
  };
  const first = read(body.body);
  const escaped = body.body.includes('<') ? withWordsEscaped(body, first.tree) : body.body;
  return escaped === body.body ? first : read(escaped);
}

function readMdx(body: Body, { mdxToHast }: Parser): { text: string; tree: Root } {
  const text = withCodeMasked(body);
  try {
    return { text, tree: mdxToHast(text, OPTIONS) as Root };
  } catch (thrown) {
    const [, line = 1, column = 1, cause = ''] = MDX_FAULT.exec(thrown instanceof Error ? thrown.message : '') ?? [];
    const at = placeIn(body, Number(line), Number(column));
    const rest = text.split('\n')[Number(line) - 1]?.slice(Number(column) - 1) ?? '';
    if (rest.startsWith(MASK.brace)) throw new Fault([codeFault(at, rest, IN_QUOTES)]);
    const hint =
      'Close every tag, as in <br />, and write \\< or \\{ for the sign itself. Or rename the file to end in .md.';
    const message = `This cannot be read as MDX. ${cause.replace(/ \((note: .*|\d+:\d+.*)\)/, '')}.`;
    fail('bad-mdx', at, message, hint);
  }
}

function warnOfSpaces(body: Body, node: Nodes): void {
  if (node.type === 'element' && node.tagName === 'code') return;
  if ('children' in node) for (const child of node.children) warnOfSpaces(body, child);
  if (node.type !== 'text' || !node.value.includes('](')) return;
  const placeAt = placesAlong(node.value, placeOf(body, node));
  for (const { 1: isPicture, 2: address = '', index } of node.value.matchAll(SPACED_ADDRESS)) {
    if (!address.includes(' ')) continue;
    const message = `"${address}" has a space in it, so it is shown as text.`;
    const hint = `Put it between < and >, as in ${isPicture}[…](<${address}>).`;
    body.report(warning(isPicture ? 'bad-picture' : 'broken-link', placeAt(index), message, hint));
  }
}

/** Notes where each link and picture stands, and which links were written `[[thus]]`. */
function markPlaces(body: Body, text: string, nodes: readonly Nodes[]): void {
  const countTag = openTags();
  for (const node of nodes) {
    if (node.type === 'element' && (node.tagName === 'a' || node.tagName === 'img')) {
      const name = /^!?\[\[(.*)\]\]$/s.exec(node.position ? unmasked(sourceOf(text, node)) : '')?.[1];
      node.properties = { ...node.properties, dataAt: marked(placeOf(body, node)), dataName: name };
    }
    if (node.type !== 'raw') continue;
    const placeAt = placesAlong(node.value, placeOf(body, node));
    node.value = node.value.replace(TAG, (tag, slash: string, typed: string, index: number) => {
      const [name, at] = [typed.toLowerCase(), placeAt(index)];
      if (!EMPTY_TAGS.has(name)) countTag(name, slash !== '', at);
      if (!slash && isStripped(name)) {
        const message = `<${typed}> is left out of the site, with all that it holds.`;
        body.report(warning('html-left-out', at, message, 'Remove it, or put a link in its place.'));
      }
      return !slash && (name === 'a' || name === 'img') ? `${tag} data-at="${marked(at)}" ` : tag;
    });
  }
}

function sanitised(body: Body, tree: Root, { hastToHtml, htmlToHast }: Parser): Root {
  const withHtml = htmlToHast(hastToHtml(tree), { fragment: true }) as Root;
  checkDepth(body, withHtml);
  return sanitize(withHtml, SCHEMA) as Root;
}

/** Fails where the story is past a limit or is not MDX; other faults are reported. */
export function parseStory(typed: Body, parser: Parser): Parsed {
  const body = { ...typed, body: asTyped(typed.body) };
  checkLines(body);
  const components: TypedComponent[] = [];
  const { text, tree } = isMdx(body.path) ? readMdx(body, parser) : readMarkdown(body, parser);
  if (isMdx(body.path)) {
    checkDepth(body, tree);
    withoutMdx(body, tree, components);
  }
  unmaskAll(tree);
  warnOfSpaces(body, tree);
  breakLines(tree, typed.body);
  const nodes = nodesIn(tree);
  markPlaces(body, text, nodes);
  const safe = nodes.some(({ type }) => type === 'raw') ? sanitised(body, tree, parser) : tree;
  markSpoilers(safe);
  return { tree: safe, components };
}
