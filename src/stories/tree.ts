import type { Element, ElementContent, Nodes, Properties, Text } from 'hast';

export const textNode = (value: string): Text => ({ type: 'text', value });

export const element = (tagName: string, properties: Properties, children: ElementContent[] = []): Element => ({
  type: 'element',
  tagName,
  properties,
  children,
});

/** Every node of a tree, in reading order. */
export function nodesIn(node: Nodes, found: Nodes[] = []): Nodes[] {
  found.push(node);
  if ('children' in node) for (const child of node.children) nodesIn(child, found);
  return found;
}

export const elementsIn = (node: Nodes): Element[] => nodesIn(node).filter((each) => each.type === 'element');

export const textIn = (node: Nodes): string =>
  nodesIn(node)
    .map((each) => (each.type === 'text' ? each.value : ''))
    .join('');

export const isBlank = (node: Nodes): boolean => node.type === 'text' && node.value.trim() === '';

export const isHeading = ({ tagName }: Element): boolean => /^h[1-6]$/.test(tagName);

export function attributeOf({ properties }: Element, name: string): string {
  const value = properties[name];
  return typeof value === 'string' ? value : '';
}
