import type { Nodes, Parents, RootContent } from 'hast';
import type { MdxJsxFlowElementHast, MdxJsxTextElementHast } from 'satteri';
import { error, suggest } from '../../model/diagnostic.ts';
import { escapeHtml } from '../../words/html.ts';
import { EMPTY_TAGS, isHtmlTag } from './allowed.ts';
import { placeOf, type Body } from './body.ts';
import { COMPONENT_NAMES, isComponent, type TypedComponent } from './components.ts';

type Tag = MdxJsxFlowElementHast | MdxJsxTextElementHast;

const COMMENT = /^\s*\/\*(?:(?!\*\/).)*\*\/\s*$/s;

function refuseCode(body: Body, node: Nodes, typed: string, hint: string): [] {
  const message = `"${typed.split('\n', 1).join('')}" is code, and nothing in a story is ever run.`;
  body.report(error('bad-mdx', placeOf(body, node), message, hint));
  return [];
}

function attributesOf(body: Body, tag: Tag): [name: string, value: string][] {
  return tag.attributes.flatMap((attribute) => {
    const hint = 'Write each value in quotes, as in round="2".';
    if (attribute.type !== 'mdxJsxAttribute') return refuseCode(body, tag, `{${attribute.value}}`, hint);
    const { name, value } = attribute;
    if (value && typeof value === 'object') return refuseCode(body, tag, `${name}={${value.value}}`, hint);
    return [[name, value ?? '']];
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
  parent.children = parent.children.flatMap((node: RootContent): RootContent[] => {
    if ('children' in node) withoutMdx(body, node, components);
    switch (node.type) {
      case 'mdxJsxFlowElement':
      case 'mdxJsxTextElement':
        return asHtml(body, node, components);
      case 'mdxjsEsm':
        return refuseCode(body, node, node.value, 'Remove it: the components need no import.');
      case 'mdxFlowExpression':
      case 'mdxTextExpression':
        if (COMMENT.test(node.value)) return [];
        return refuseCode(body, node, `{${node.value}}`, 'Write the words themselves, or \\{ to show a brace.');
      default:
        return [node];
    }
  });
}
