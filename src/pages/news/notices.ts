import { parseAbsolute } from '@internationalized/date';
import { playsIn } from '../../model/entities.ts';
import type { Language } from '../../model/phrase.ts';
import { blocks, bullets, linesWithin, mentionsOf, plain } from '../../words/markdown.ts';
import { workflowWords } from '../../words/workflow.ts';
import type { Campaign } from '../parts/campaign.ts';
import { roundName } from '../parts/chapters.ts';
import { timeInWords } from '../parts/deadlines.ts';
import { toDosByFaction } from '../parts/waiting.ts';
import { awaitedLines } from './lines.ts';

/** Something that the workflow says once, in an issue of its own. */
export interface Notice {
  /** The same for as long as it holds. It has no spaces. */
  readonly key: string;
  readonly title: string;
  readonly body: string;
  readonly forChat?: string;
}

const [TITLE_ROOM, LIST_ROOM] = [100, 1100];

function titleOf(campaign: Campaign, what: string): string {
  const round = roundName(campaign, campaign.history.latest.number);
  return `${[...campaign.title].slice(0, TITLE_ROOM).join('')} · ${round} · ${what}`;
}

const awaitedIn = (campaign: Campaign): string[] => linesWithin(bullets(awaitedLines(campaign)), LIST_ROOM);

const linkTo = ({ site, addresses }: Campaign): string[] => [`${site.origin ?? ''}${addresses.overview}#waiting`];

/** Those that owe something and, in a round that is open to any game, those that are not done. */
function loginsAwaited(campaign: Campaign): string[] {
  const { factions, latest, offered, done } = campaign.history;
  const [owed, isOpen] = [toDosByFaction(campaign), offered.some(({ slot }) => slot.kind === 'unlisted')];
  const mayStillPlay = isOpen && campaign.history.pending.length === 0;
  return [...factions.values()]
    .filter((faction) => playsIn(faction, latest.number))
    .filter(({ id }) => owed.of(id).length > 0 || (mayStillPlay && !done.includes(id)))
    .flatMap(({ github }) => github);
}

/** `campaign` is the public's, so nobody is named for a secret game. */
export function reminderOf(campaign: Campaign, due: string): Notice {
  const { id, voice, history } = campaign;
  const when = timeInWords(campaign, parseAbsolute(due, history.about.timeZone));
  const title = titleOf(campaign, voice.say('deadline.near', { when }));
  const told = [awaitedIn(campaign), [plain(voice.say('deadline.after'))], linkTo(campaign)];
  return {
    key: `${id}/${history.latest.number}/reminder/${due}`,
    title,
    body: blocks([...told, mentionsOf(loginsAwaited(campaign))]),
    forChat: blocks([[`**${plain(title)}**`], ...told]),
  };
}

export function callForOrganiser(campaign: Campaign, stage: string, organisers: readonly string[]): Notice {
  const { id, voice } = campaign;
  return {
    key: `${id}/stuck/${stage}`,
    title: titleOf(campaign, voice.say('deadline.stuck')),
    body: blocks([
      [plain(voice.say('deadline.stuck-on'))],
      awaitedIn(campaign),
      linkTo(campaign),
      mentionsOf(organisers),
    ]),
  };
}

interface HeldUp {
  readonly id: string;
  readonly lacksKey: boolean;
  readonly language: Language;
  readonly organisers: readonly string[];
}

export function faultNotice({ id, lacksKey, language, organisers }: HeldUp): Notice {
  const [words, cause] = [workflowWords[language], lacksKey ? 'lacks-key' : 'has-fault'] as const;
  return {
    key: `${id}/${cause}`,
    title: `${id}: ${words['held-up']}`,
    body: blocks([[words[cause]], mentionsOf(organisers)]),
  };
}
