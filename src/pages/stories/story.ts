import type { Element, ElementContent } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { Text } from '../../model/source-file.ts';
import type { Picture } from '../../stories/media.ts';
import { elementsIn, textIn } from '../../stories/tree.ts';
import type { Campaign } from '../parts/campaign.ts';
import { arrange } from './arrange.ts';
import { withoutMarker } from './asides.ts';
import { embed, type StoryPart } from './embeds.ts';
import { homesOf } from './links.ts';

export interface StoryView {
  readonly parts: readonly StoryPart[];
  /** Its opening, as plain text. */
  readonly summary: string;
  /** The first that it shows. */
  readonly picture: Picture | undefined;
}

const SUMMARY_LENGTH = 240;
// The only raw nodes left are those that `arrange` made.
const WRITING = { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } };

const markupOf = (nodes: ElementContent[]): StoryPart => ({ kind: 'html', html: toHtml(nodes, WRITING) });

const holdsComponent = (node: ElementContent): node is Element => elementsIn(node).some(({ data }) => data?.component);

function partsOf(campaign: Campaign, nodes: ElementContent[], round: number | undefined): StoryPart[] {
  if (!nodes.some(holdsComponent)) return [markupOf(nodes)];
  return nodes.flatMap((node): StoryPart[] => {
    if (!holdsComponent(node)) return [markupOf([node])];
    if (node.data?.component) return embed(campaign, node.data.component, round);
    const closing = `</${node.tagName}>`;
    const opening = toHtml({ ...node, children: [] }, WRITING).slice(0, -closing.length);
    return [
      { kind: 'html', html: opening },
      ...partsOf(campaign, node.children, round),
      { kind: 'html', html: closing },
    ];
  });
}

/** The words of a paragraph, with names for `<Faction>` and without the marks of footnotes. */
function wordsIn(campaign: Campaign, node: ElementContent): string {
  if (node.type !== 'element') return textIn(node);
  const component = node.data?.component;
  if (component?.name === 'Faction') return campaign.history.factions.get(component.faction)?.name ?? '';
  if (node.data?.isSpoiler) return '…';
  if ('dataFootnoteRef' in node.properties) return '';
  return node.tagName === 'br' ? ' ' : node.children.map((child) => wordsIn(campaign, child)).join('');
}

function summaryOf(campaign: Campaign, elements: readonly Element[]): string {
  let words = '';
  for (const node of elements) {
    if (node.tagName === 'p') words = `${words} ${withoutMarker(wordsIn(campaign, node))}`.replace(/\s+/g, ' ').trim();
    if (words.length > SUMMARY_LENGTH)
      return `${words.slice(0, SUMMARY_LENGTH).replace(/[\s,;:.]+\S*$|[\ud800-\udbff]$/, '')}…`;
  }
  return words;
}

/** `level` is that of its top headings. */
export function storyOf(campaign: Campaign, text: Text, level = 2): StoryView {
  const tree = campaign.media.story(text);
  const elements = elementsIn(tree);
  const hidden = new Set(elements.filter(({ data }) => data?.isSpoiler).flatMap((spoiler) => elementsIn(spoiler)));
  const pictures = elements
    .filter((node) => !hidden.has(node))
    .flatMap(({ data }) => (data?.picture && campaign.media.picture(data.picture)) ?? []);
  return {
    parts: partsOf(campaign, arrange(campaign, text.file, tree, level), homesOf(campaign).get(text.file)?.round),
    summary: summaryOf(campaign, elements),
    picture: pictures[0],
  };
}
