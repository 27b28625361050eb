// A sign that the parser must not act on is swapped for a character that no text holds, and swapped back afterwards.
import type { Nodes } from 'hast';
import { nodesIn } from '../tree.ts';

export const MASK = {
  tilde: '\uFDD0',
  star: '\uFDD1',
  colon: '\uFDD2',
  brace: '\uFDD3',
  space: '\uFDD4',
  /** Stands for nothing, and counts as a letter. */
  filler: '\uFDD5',
} as const;

const SIGNS = ['~', '*', ':', '{', ' ', ''];
/** In an address, the parser has encoded them. */
const ANY_MASK = /[\uFDD0-\uFDD5]|%EF%B7%9[0-5]/g;

export const unmasked = (text: string): string =>
  text.replace(ANY_MASK, (mask) => SIGNS[Object.values<string>(MASK).indexOf(decodeURIComponent(mask))] ?? '');

export function unmaskAll(tree: Nodes): void {
  for (const node of nodesIn(tree)) {
    if ('value' in node) node.value = unmasked(node.value);
    if (node.type !== 'element') continue;
    for (const [key, value] of Object.entries(node.properties))
      if (typeof value === 'string') node.properties[key] = unmasked(value);
  }
}
