import type { About } from '../model/entities.ts';
import type { Catalogue, Catalogues, Language } from '../model/phrase.ts';
import { deadlineWords } from './deadlines.ts';
import { editorWords } from './editor.ts';
import { engineWords } from './engine.ts';
import { fieldWords } from './fields.ts';
import { formWords } from './forms.ts';
import { importWords } from './import.ts';
import { leadWords } from './lead.ts';
import { leagueWords } from './league.ts';
import { mapWords } from './map.ts';
import { organiserFormWords } from './organiser-forms.ts';
import { pageWords } from './pages.ts';
import { playerFormWords } from './player-forms.ts';
import { rosterWords } from './rosters.ts';
import { secretWords } from './secrets.ts';
import { sendingWords } from './sending.ts';
import { storyWords } from './story.ts';
import { tableWords } from './tables.ts';
import { withTerms } from './terms.ts';

/** The site's own messages, a topic to a file. */
export const TOPICS: readonly Catalogues[] = [
  engineWords,
  mapWords,
  editorWords,
  storyWords,
  pageWords,
  leadWords,
  rosterWords,
  tableWords,
  leagueWords,
  formWords,
  fieldWords,
  playerFormWords,
  organiserFormWords,
  sendingWords,
  secretWords,
  importWords,
  deadlineWords,
];

/** One catalogue from several. Later ones replace earlier ones, and each falls back on its English. */
function mergeCatalogues(language: Language, catalogues: readonly Catalogues[]): Catalogue {
  return Object.assign({}, ...catalogues.flatMap((topic) => [topic.en, topic[language]])) as Catalogue;
}

/** A section of the rules that has no title of its own is called after its phase. */
function withRuleTitles(messages: Catalogue): Catalogue {
  const titles = Object.entries(messages).flatMap(([key, name]) => {
    const rule = key.startsWith('phase.') && key.replace('phase.', 'rule.');
    return rule && rule in messages ? [[`${rule}.title`, name] as const] : [];
  });
  return { ...Object.fromEntries(titles), ...messages };
}

/** Every message of a campaign: the site's, and over them its rule set's. */
export const messagesFor = (language: Language, ruleSetWords: Catalogues = { en: {} }): Catalogue =>
  withRuleTitles(mergeCatalogues(language, [...TOPICS, ruleSetWords]));

/** The same in a club's terms, and with its own words over all. */
export function campaignMessages({ language, terms, words }: About, ruleSetWords: Catalogues): Catalogue {
  const own = Object.fromEntries(words.map(({ key, message }) => [key, message]));
  return { ...withTerms(messagesFor(language, ruleSetWords), language, terms), ...own };
}

/** A catalogue as a set-up file, for a club to start its own words from. */
export function catalogueFile(messages: Catalogue): string {
  const lines = Object.entries(messages).map(([key, message]) => `  ${key}: ${JSON.stringify(message)}`);
  return ['---', 'words:', ...lines, '---', ''].join('\n');
}
