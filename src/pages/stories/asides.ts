import type { Element } from 'hast';
import { element, isBlank, textNode } from '../../stories/tree.ts';
import type { Campaign } from '../parts/campaign.ts';

const MARKER = /^\[!([a-z-]+)\][-+]?\s*/i;

export const withoutMarker = (words: string): string => words.replace(MARKER, '');

const isBreak = (node: Element['children'][number] | undefined) => node?.type === 'element' && node.tagName === 'br';

/** A quotation that opens with `[!NOTE]` or the like becomes an aside. */
export function quotationFor({ voice }: Campaign, quotation: Element): Element {
  const [first, ...others] = quotation.children.filter((node) => !isBlank(node));
  if (first?.type !== 'element' || first.tagName !== 'p') return quotation;
  const [opening, ...rest] = first.children;
  const kind = opening?.type === 'text' && MARKER.exec(opening.value)?.[1]?.toLowerCase();
  if (!kind) return quotation;

  const words = withoutMarker(opening.value);
  const kept = words ? [textNode(words), ...rest] : rest.slice(isBreak(rest[0]) ? 1 : 0);
  const label = element('p', { className: ['kind'] }, [textNode(voice.say('story.aside', { kind }))]);
  const paragraph = kept.length > 0 ? [{ ...first, children: kept }] : [];
  return element('aside', { className: ['aside'], role: 'note' }, [label, ...paragraph, ...others]);
}

/** The tick box uncovers the words, and needs no script. */
export const spoilerOf = ({ voice }: Campaign, words: Element): Element =>
  element('label', { className: ['spoiler'] }, [
    element('input', { type: 'checkbox', ariaLabel: voice.say('story.spoiler') }),
    words,
  ]);
