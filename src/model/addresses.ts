import type { Ref } from './phrase.ts';

/** Where a campaign's pages are. Each starts with the site's base path. */
export type Addresses = Readonly<ReturnType<typeof addressesOf>>;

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
export function addressesOf(base: string, campaign: string) {
  const overview = `${base}${encodeURIComponent(campaign)}/`;
  const page = (folder: string, id: string | number) =>
    `${overview}${folder}/${encodeURIComponent(folderFor(String(id)))}/`;
  const of = ({ ref, id }: Ref) => page(`${ref}s`, id.toLowerCase());
  return {
    home: base,
    overview,
    rounds: `${overview}rounds/`,
    /** The whole campaign on one page. */
    book: `${overview}book/`,
    standings: `${overview}standings/`,
    battles: `${overview}battles/`,
    rules: `${overview}rules/`,
    search: `${overview}search/`,
    /** The page that opens private briefings. */
    briefing: `${overview}briefing/`,
    feed: `${overview}feed.xml`,
    state: `${overview}state.json`,
    round: (number: number) => page('rounds', number),
    /** The PNG of a round's map. */
    picture: (round: number) => `${page('rounds', round)}map.png`,
    faction: (id: string) => of({ ref: 'faction', id }),
    place: (id: string) => of({ ref: 'place', id }),
    /** `id` is as in `owls/hob`. */
    unit: (id: string) => `${overview}units/${id.split('/').map(folderFor).map(encodeURIComponent).join('/')}/`,
    of,
    battle: (id: string) => page('battles', id),
    /** The postings behind a figure of a faction or side. */
    ledger: (who: Ref, track: string) => `${of(who)}#ledger-${encodeURIComponent(track)}`,
    /** Any other file in the campaign's folder. */
    file: (path: string) => overview + path,
  };
}

/** An address as a path within the site's folder: no base, no leading slash, and nothing encoded. */
export const pathOf = (base: string, address: string): string => decodeURIComponent(address.slice(base.length));

/** Under a campaign's address: the files from which a correction's effects are worked out. */
export const SOURCES_FILE = 'forms/sources.json';
