import { factionRef } from '../../model/phrase.ts';
import type { LoreRole, Text } from '../../model/source-file.ts';
import type { Html } from '../../words/html.ts';
import type { Campaign } from '../parts/campaign.ts';
import { chip, colourStyle } from '../parts/chip.ts';
import { hasBody, indexOf } from '../parts/event-index.ts';
import { storyOf, type StoryView } from './story.ts';

/** A file's narrative, with its title and byline. */
export interface Article {
  readonly title: string | undefined;
  /** The level of its title. */
  readonly level: number;
  readonly byline: string;
  /** Who sent it, if it is a dispatch. */
  readonly sender: { readonly who: Html; readonly style: string } | undefined;
  readonly story: StoryView;
}

/** What the page around an article says already, and so the article leaves out. */
interface AlreadySaid {
  readonly title?: string | undefined;
  readonly date?: string | undefined;
}

export function articlesOf(
  campaign: Campaign,
  texts: readonly Text[],
  level: number,
  said: AlreadySaid = {},
): Article[] {
  const { voice } = campaign;
  return texts.filter(hasBody).map((text) => {
    const { kind, subject, author, date } = text;
    const title = text.title === said.title ? undefined : text.title;
    const byline = [author && voice.say('story.by', { author }), date && date !== said.date && voice.date(date)];
    const isSent = kind === 'dispatch' && subject !== undefined;
    return {
      title,
      level,
      byline: byline.filter(Boolean).join(' · '),
      sender: isSent ? { who: chip(campaign, factionRef(subject)), style: colourStyle(campaign, subject) } : undefined,
      story: storyOf(campaign, text, title === undefined ? level : level + 1),
    };
  });
}

/** The story of a faction, place or unit, if it has one. */
export function loreOf(campaign: Campaign, kind: LoreRole['kind'], id: string, name: string, level = 2): Article[] {
  const text = indexOf(campaign).lore.get(`${kind}/${id}`);
  return text ? articlesOf(campaign, [text], level, { title: name }) : [];
}
