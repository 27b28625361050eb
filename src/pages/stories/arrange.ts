import type { Element, ElementContent, Nodes, Properties, Root } from 'hast';
import { factionRef } from '../../model/phrase.ts';
import type { Text } from '../../model/source-file.ts';
import type { StoryComponent } from '../../stories/media.ts';
import { attributeOf, element, elementsIn, isHeading, textIn, textNode } from '../../stories/tree.ts';
import type { Campaign } from '../parts/campaign.ts';
import { chip, colourStyle } from '../parts/chip.ts';
import { quotationFor, spoilerOf } from './asides.ts';
import { addressOf, idIn } from './links.ts';
import { galleryOf, paragraphFor, pictureFor } from './pictures.ts';

const KEPT = ['title', 'lang', 'dir', 'open', 'start', 'reversed', 'colSpan', 'rowSpan', 'align', 'style'];

/** A story on its way to one page. */
interface Arranging {
  readonly campaign: Campaign;
  readonly file: Text['file'];
  /** The ids given so far. */
  readonly ids: Set<string>;
  readonly levels: ReadonlyMap<Element, number>;
}

const isNotesHeading = (node: Element): boolean => isHeading(node) && node.properties['id'] === 'footnote-label';

/** The level of each heading on the page: the top ones get `top`, and no level is skipped. */
function levelsOf(tree: Root, top: number): Map<Element, number> {
  const open: string[] = [];
  const levels = new Map<Element, number>();
  for (const heading of elementsIn(tree).filter(isHeading)) {
    while (open.length > 0 && (open.at(-1) ?? '') >= heading.tagName) open.pop();
    levels.set(heading, Math.min(6, top + open.push(heading.tagName) - 1));
  }
  return levels;
}

function propertiesOf({ file, ids }: Arranging, node: Element): Properties {
  const properties: Properties = {};
  for (const key of KEPT) if (key in node.properties) properties[key] = node.properties[key];
  const name = attributeOf(node, 'id') || attributeOf(node, 'name') || (isHeading(node) ? textIn(node) : '');
  if (name === '') return properties;
  const id = idIn(file, name);
  const unique = ids.has(id) ? `${id}--${ids.size}` : id;
  ids.add(unique);
  return { ...properties, id: unique };
}

function linkFor({ campaign, file }: Arranging, node: Element, made: Element): ElementContent[] {
  const target = node.data?.link;
  const href = target && addressOf(campaign, file, target);
  if (target?.to === 'ref') made.properties['className'] = [target.ref.ref];
  if (href === undefined) return made.properties['id'] ? [{ ...made, tagName: 'span' }] : made.children;
  made.properties['href'] = href;
  if ('dataFootnoteBackref' in node.properties) made.properties['ariaLabel'] = campaign.voice.say('story.back');
  return [made];
}

const chipOf = (campaign: Campaign, faction: string): ElementContent => ({
  type: 'raw',
  value: chip(campaign, factionRef(faction)).html,
});

function componentFor(
  { campaign }: Arranging,
  component: StoryComponent,
  children: ElementContent[],
): ElementContent[] {
  switch (component.name) {
    case 'Gallery':
      return [galleryOf(campaign, children)];
    case 'Faction':
      return [chipOf(campaign, component.faction), ...children];
    case 'Dispatch': {
      const sender = element('p', { className: ['sender'] }, [chipOf(campaign, component.faction)]);
      const style = colourStyle(campaign, component.faction);
      return [element('div', { className: ['letter'], style }, [sender, ...children])];
    }
    default:
      return [{ ...element('div', {}), data: { component } }, ...children];
  }
}

function elementFor(arranging: Arranging, node: Element): ElementContent[] {
  const { campaign, levels } = arranging;
  if (isNotesHeading(node)) return [];
  const made = element(node.tagName, propertiesOf(arranging, node), childrenOf(arranging, node));
  if (node.data?.component) return componentFor(arranging, node.data.component, made.children);
  if (node.data?.isSpoiler) return [spoilerOf(campaign, made)];
  if (isHeading(node)) return made.children.length > 0 ? [{ ...made, tagName: `h${levels.get(node)}` }] : [];
  const group = (className: string, label: string) => ({
    className: [className],
    role: 'group',
    ariaLabel: campaign.voice.say(label),
  });
  switch (node.tagName) {
    case 'a':
      return linkFor(arranging, node, made);
    case 'img':
      return pictureFor(campaign, node);
    case 'p':
      return paragraphFor(campaign, made);
    case 'blockquote':
      return [quotationFor(campaign, made)];
    case 'input':
      return [textNode(node.properties['checked'] ? '☑' : '☐')];
    case 'th':
      return [made.children.length > 0 ? made : { ...made, tagName: 'td' }];
    case 'table':
      // A wide table scrolls by itself, which the keyboard must be able to do.
      return [element('div', { ...group('wide', 'story.table'), tabIndex: 0 }, [made])];
    case 'section':
      return ['dataFootnotes' in node.properties ? element('div', group('notes', 'story.notes'), made.children) : made];
    default:
      return [made];
  }
}

function childrenOf(arranging: Arranging, parent: Root | Element): ElementContent[] {
  return parent.children.flatMap((node: Nodes) => {
    if (node.type === 'text') return [node];
    return node.type === 'element' ? elementFor(arranging, node) : [];
  });
}

/** A story as it stands on a page, under a heading of the level above `top`. The tree that it is made from is not changed. */
export function arrange(campaign: Campaign, file: Text['file'], tree: Root, top: number): ElementContent[] {
  return childrenOf({ campaign, file, ids: new Set(), levels: levelsOf(tree, top) }, tree);
}
