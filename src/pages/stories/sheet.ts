import type { Stylesheet } from '../frame.ts';
import type { Part } from '../page.ts';
import type { Article } from './articles.ts';

/** What `story.css` is for. Paragraphs, headings, lists and links need none of it. */
const STYLED = /<(?:img|sup|pre)\b| class="(?!coloured")/;

const isStyled = ({ story }: Article): boolean =>
  story.parts.some((part) => part.kind !== 'html' || STYLED.test(part.html));

function holdsStyledStory(part: Part): boolean {
  if ('html' in part) return false;
  if (part.kind === 'box') return part.parts.some(holdsStyledStory);
  return part.kind === 'articles' && part.articles.some(isStyled);
}

/** For a page without the appendix, which has these styles too. */
export const storySheets = (body: Part): Stylesheet[] => (holdsStyledStory(body) ? ['story'] : []);
