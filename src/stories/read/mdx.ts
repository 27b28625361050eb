import type { Nodes, Parents, RootContent, Text } from 'hast';
import type { MdxJsxFlowElementHast, MdxJsxTextElementHast } from 'satteri';
import { error, fail, type Diagnostic } from '../../model/diagnostic.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Location } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';
import { escapeHtml } from '../../words/html.ts';
import { EMPTY_TAGS, isHtmlTag } from './allowed.ts';
import { placeIn, placeOf, placesAlong, type Body } from './body.ts';
import { COMPONENT_NAMES, isComponent, type TypedComponent } from './components.ts';
import { MASK, unmasked } from './masks.ts';

type Tag = MdxJsxFlowElementHast | MdxJsxTextElementHast;

const COMMENT = /^\s*\/\*(?:(?!\*\/).)*\*\/\s*$/s;

const AS_TEXT = 'Write the words themselves, or \\{ to show a brace.';
export const IN_QUOTES = 'Write each value in quotes, as in round="2".';

/** An escaped sign, a comment, a plain expression, or any other brace. */
const BRACE = /\\[^]|(\{\s{0,80}\/\*(?:(?!\*\/|\{\s{0,80}\/\*)[^])*\*\/\s*\}|\{[\w .+*,-]{0,80}\})|\{/g;
const STATEMENT = new RegExp(`^(import|export)${MASK.space}`);

/** The parser can take hours over code that is never closed. Code is refused anyway, so it is shown only the plainest. */
export function withCodeMasked(body: Body): string {
  let expressions = 0;
  const text = body.body.replace(BRACE, (found, expression: string | undefined) => {
    if (expression) expressions++;
    return found === '{' ? MASK.brace : found;
  });
  if (expressions + text.split(/<(?!\/)/).length - 1 > LIMITS.mdxMarks) {
    const message = `The story passes the limit of ${LIMITS.mdxMarks} tags and comments.`;
    fail('too-large', placeIn(body), message, 'Remove some, or rename the file to end in .md.');
  }
  return text.replace(
    /^(import|export)(?:[ \t]|(?!\p{L}))/gmu,
    (found, word: string) => word + (found === word ? MASK.filler : MASK.space),
  );
}

export function codeFault(at: Location, typed: string, hint: string): Diagnostic {
  const shown = unmasked(/^[^}\n]{0,80}\}?/.exec(typed)?.[0] ?? '');
  return error('bad-mdx', at, `"${shown}" is code, and nothing in a story is ever run.`, hint);
}

function refuseCode(body: Body, node: Nodes, typed: string, hint: string): [] {
  body.report(codeFault(placeOf(body, node), typed, hint));
  return [];
}

function withoutMaskedCode(body: Body, node: Text, isOpening: boolean): Text[] {
  if (isOpening && STATEMENT.test(node.value))
    return refuseCode(body, node, node.value, 'Remove it: the components need no import.');
  const brace = node.value.indexOf(MASK.brace);
  if (brace >= 0)
    body.report(codeFault(placesAlong(node.value, placeOf(body, node))(brace), node.value.slice(brace), AS_TEXT));
  return [node];
}

function attributesOf(body: Body, tag: Tag): [name: string, value: string][] {
  return tag.attributes.flatMap((attribute) => {
    if (attribute.type !== 'mdxJsxAttribute') return refuseCode(body, tag, `{${attribute.value}}`, IN_QUOTES);
    const { name, value } = attribute;
    if (value && typeof value === 'object') return refuseCode(body, tag, `${name}={${value.value}}`, IN_QUOTES);
    return [[name, unmasked(value ?? '')]];
  });
}

function asHtml(body: Body, tag: Tag, components: TypedComponent[]): RootContent[] {
  const { name, position } = tag;
  const [at, attributes] = [placeOf(body, tag), attributesOf(body, tag)];
  function within(tagName: string, written: string): RootContent[] {
    const raw = (value: string): RootContent => ({ type: 'raw', value, position });
    return [raw(`<${tagName}${written}>`), ...tag.children, ...(EMPTY_TAGS.has(tagName) ? [] : [raw(`</${tagName}>`)])];
  }
  if (!name) return tag.children;
  if (isComponent(name))
    return within(
      name === 'Faction' ? 'span' : 'div',
      ` data-component="${components.push({ name, attributes, at }) - 1}"`,
    );
  if (isHtmlTag(name))
    return within(name.toLowerCase(), attributes.map(([key, value]) => ` ${key}="${escapeHtml(value)}"`).join(''));
  const hint = `${suggest(name, COMPONENT_NAMES)} To show it as typed, write \\<${name}>.`;
  body.report(error('bad-mdx', at, `<${name}> is not a component.`, hint));
  return tag.children;
}

/** Turns MDX's tags into HTML, which is then sanitised like any other, and refuses its code. */
export function withoutMdx(body: Body, parent: Parents, components: TypedComponent[]): void {
  const tagName = parent.type === 'element' ? parent.tagName : '';
  if (tagName === 'code') return;
  parent.children = parent.children.flatMap((node: RootContent, index): RootContent[] => {
    if ('children' in node) withoutMdx(body, node, components);
    switch (node.type) {
      case 'mdxJsxFlowElement':
      case 'mdxJsxTextElement':
        return asHtml(body, node, components);
      case 'text':
        return withoutMaskedCode(body, node, tagName === 'p' && index === 0);
      case 'mdxjsEsm':
        return refuseCode(body, node, node.value, 'Remove it: the components need no import.');
      case 'mdxFlowExpression':
      case 'mdxTextExpression':
        if (COMMENT.test(node.value)) return [];
        return refuseCode(body, node, `{${node.value}}`, AS_TEXT);
      default:
        return [node];
    }
  });
}
