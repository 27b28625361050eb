import type { WrittenKeys } from '../model/node.ts';

/** A form's text on its way to the campaign, plain or sealed. */
export interface Letter {
  /** Its second line, such as `campaigns/karth/rounds/3/orders-orks.md`. Only its campaign and round count. */
  readonly address: string;
  /** The text of a campaign's file. */
  readonly text: string;
}

/**
 * What a letter is for, where it does not simply add its keys to its round. These keys stand in its front-matter, and
 * so inside any seal. `game` is the id of a game in the letter's round.
 */
export type Purpose =
  /** The organiser's. Its `battle` replaces that game's result. With no `game`, its keys replace the round's. */
  | { readonly letter: 'correction'; readonly game?: string }
  /** The organiser's. It takes that game's result out. */
  | { readonly letter: 'withdrawal'; readonly game: string }
  /** An opponent takes up a challenge, which is a `battle` with no outcome. */
  | { readonly letter: 'acceptance'; readonly game: string }
  /** A faction that a held letter waits for lets it through. `of` is that letter's id. */
  | { readonly letter: 'confirmation'; readonly of: string }
  /** The organiser's. Its keys replace those of the set-up; under `factions`, only the keys that it gives. See also `MAP_CHANGES` and `enrol`. */
  | ({ readonly letter: 'set-up' } & WrittenKeys)
  /** The organiser's, once the campaign is over. */
  | { readonly letter: 'unsealing' }
  /** Its story replaces the one on the page `of` that faction. */
  | { readonly letter: 'faction-story'; readonly of: string }
  /** Its story is added to that of a unit of the faction `author`. */
  | { readonly letter: 'unit-story'; readonly author: string; readonly unit: string }
  /** A story that is for everyone, though it travels sealed. */
  | { readonly letter: 'story' };

/** Parts a story from whatever the chat says next. */
export const LAST_LINE = '<!-- end of letter -->';

export const ARMOUR_END = /END ?AGE ?ENCRYPTED ?FILE[-—–]*/;

/** The text to send. A chat passes on nothing else, so the address goes in it, as a comment. */
export function writeLetter({ address, text }: Letter): string {
  const addressed = text.replace('\n', () => `\n# ${address}\n`);
  return ARMOUR_END.test(text) ? addressed : `${addressed}${LAST_LINE}\n`;
}

/** Text in a code fence, so that GitHub shows it as it is. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}\n`;
}

/** Where a letter is going. */
interface Destination {
  /** The name of the campaign's folder. Empty where the address does not say. */
  readonly campaign: string;
  /** The set-up is round 0. */
  readonly round: number;
}

/** As in a campaign's own folders, a round is the first number in its name. */
const ADDRESS = /^(?:(?:[^/]+\/)*?([^/]+)\/)??(?:rounds\/[^/\d]*(\d{1,3})(?:\D.*)?|[^/]+)\.md$/i;

/** Nothing, for an address that no form would write. */
export function destinationOf(address: string): Destination | undefined {
  const parts = ADDRESS.exec(address);
  if (!parts || /(^|\/)\.|\\/.test(address)) return undefined;
  const [, campaign = '', round] = parts;
  return round !== undefined && Number(round) === 0 ? undefined : { campaign, round: Number(round ?? 0) };
}
