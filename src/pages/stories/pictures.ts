import type { Element, ElementContent } from 'hast';
import { attributeOf, element, elementsIn, isBlank, textNode } from '../../stories/tree.ts';
import type { Campaign } from '../parts/campaign.ts';

const COLUMN = '(min-width: 46rem) 44rem, 100vw';
const IN_GALLERY = '(min-width: 46rem) 22rem, 50vw';
const WIDEST = 1600;

function lengthOf(node: Element, name: string): number | undefined {
  const length = Number(node.properties[name]);
  return length >= 1 ? Math.round(length) : undefined;
}

/** A picture with its size given, so that the page does not shift as it loads; or else its description. */
export function pictureFor({ media }: Campaign, node: Element): ElementContent[] {
  const alt = attributeOf(node, 'alt');
  const shared = { alt, title: attributeOf(node, 'title') || undefined, loading: 'lazy', decoding: 'async' };
  const asked = lengthOf(node, 'width');
  if (node.data?.pasted) {
    const size = { width: asked, height: lengthOf(node, 'height') };
    return [element('img', { src: node.data.pasted, ...shared, ...size, referrerPolicy: 'no-referrer' })];
  }
  const picture = node.data?.picture && media.picture(node.data.picture);
  if (!picture) return alt ? [element('em', {}, [textNode(alt)])] : [];
  const width = Math.min(asked ?? picture.width, WIDEST);
  const height = Math.max(1, Math.round((width * picture.height) / picture.width));
  const sizes = width < 400 ? `${width}px` : COLUMN;
  return [element('img', { src: picture.src, srcSet: picture.srcset, sizes, ...shared, width, height })];
}

const isPicture = (node: ElementContent): node is Element => node.type === 'element' && node.tagName === 'img';

/** The picture as a link to its largest size, with its title as a caption. */
function figureOf({ voice }: Campaign, picture: Element): Element {
  const { title, ...properties } = picture.properties;
  const shown = element('img', properties);
  const ariaLabel = properties['alt'] ? undefined : voice.say('story.enlarge');
  const link = element(
    'a',
    { href: properties['src'], ariaLabel, rel: properties['srcSet'] ? undefined : ['noreferrer'] },
    [shown],
  );
  const [width, height] = [lengthOf(shown, 'width'), lengthOf(shown, 'height')];
  const style = width && height ? `--shape:${(width / height).toFixed(3)}` : undefined;
  return element('figure', { className: ['picture'], style }, [
    link,
    ...(title ? [element('figcaption', {}, [textNode(String(title))])] : []),
  ]);
}

/** A paragraph that holds only pictures becomes figures. */
export function paragraphFor(campaign: Campaign, paragraph: Element): ElementContent[] {
  const held = paragraph.children.filter(
    (node) => !isBlank(node) && !(node.type === 'element' && node.tagName === 'br'),
  );
  return held.every(isPicture) && !paragraph.properties['id']
    ? held.map((picture) => figureOf(campaign, picture))
    : [paragraph];
}

/** Pictures side by side. Whatever else the gallery holds stays in its place. */
export function galleryOf(campaign: Campaign, children: ElementContent[]): Element {
  const figures = children.map((node) => (isPicture(node) ? figureOf(campaign, node) : node));
  const gallery = element('div', { className: ['gallery'] }, figures);
  for (const { tagName, properties } of elementsIn(gallery))
    if (tagName === 'img' && properties['srcSet']) properties['sizes'] = IN_GALLERY;
  return gallery;
}
