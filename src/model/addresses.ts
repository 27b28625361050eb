import type { Ref } from './phrase.ts';

/** Where a campaign's pages are. Each starts with the site's base path. */
export interface Addresses {
  readonly home: string;
  readonly overview: string;
  readonly rounds: string;
  /** The whole campaign on one page. */
  readonly book: string;
  readonly standings: string;
  readonly battles: string;
  readonly rules: string;
  readonly search: string;
  /** The page that opens private briefings. */
  readonly briefing: string;
  readonly feed: string;
  readonly state: string;
  round(number: number): string;
  /** The PNG of a round's map. */
  picture(round: number): string;
  faction(id: string): string;
  place(id: string): string;
  /** `id` is as in `owls/hob`. */
  unit(id: string): string;
  of(ref: Ref): string;
  /** A game's own page. */
  battle(id: string): string;
  /** The postings behind a figure of a faction or side. */
  ledger(who: Ref, track: string): string;
  /** Any other file in the campaign's folder. */
  file(path: string): string;
}

/** What file systems take as one name. */
const MOST_BYTES = 255;
const KEPT_LETTERS = 40;

/** An id as a folder's name. One that is too long is cut, and told from its like by a checksum. */
function folderFor(id: string): string {
  if (id.length <= KEPT_LETTERS || new TextEncoder().encode(id).length <= MOST_BYTES) return id;
  const letters = [...id];
  const checksum = letters.reduce((sum, letter) => (sum * 65_599 + (letter.codePointAt(0) ?? 0)) % 68_719_476_731, 0);
  return `${letters.slice(0, KEPT_LETTERS).join('')}-${checksum.toString(36)}`;
}

/** `base` starts and ends with a slash. */
export function addressesOf(base: string, campaign: string): Addresses {
  const overview = `${base}${encodeURIComponent(campaign)}/`;
  const page = (folder: string, id: string | number) =>
    `${overview}${folder}/${encodeURIComponent(folderFor(String(id)))}/`;
  const of = ({ ref, id }: Ref) => page(`${ref}s`, id.toLowerCase());
  return {
    home: base,
    overview,
    rounds: `${overview}rounds/`,
    book: `${overview}book/`,
    standings: `${overview}standings/`,
    battles: `${overview}battles/`,
    rules: `${overview}rules/`,
    search: `${overview}search/`,
    briefing: `${overview}briefing/`,
    feed: `${overview}feed.xml`,
    state: `${overview}state.json`,
    round: (number) => page('rounds', number),
    picture: (round) => `${page('rounds', round)}map.png`,
    faction: (id) => of({ ref: 'faction', id }),
    place: (id) => of({ ref: 'place', id }),
    unit: (id) => `${overview}units/${id.split('/').map(folderFor).map(encodeURIComponent).join('/')}/`,
    of,
    battle: (id) => page('battles', id),
    ledger: (who, track) => `${of(who)}#ledger-${encodeURIComponent(track)}`,
    file: (path) => overview + path,
  };
}

/** An address as a path within the site's folder: no base, no leading slash, and nothing encoded. */
export const pathOf = (base: string, address: string): string => decodeURIComponent(address.slice(base.length));

/** Under a campaign's address: the files from which a correction's effects are worked out. */
export const SOURCES_FILE = 'forms/sources.json';
