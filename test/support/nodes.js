/** A located node as plain text, lists and objects. */
export function valuesIn(node) {
  if (node.kind === 'text') return node.text;
  if (node.kind === 'list') return node.items.map(valuesIn);
  return Object.fromEntries(node.entries.map(({ key, value }) => [key, valuesIn(value)]));
}
