import { Groups } from '../../model/groups.ts';
import { toId } from '../../model/id.ts';
import type { Columns } from '../column-flag.ts';

const wordsFor = <Meaning>(table: readonly (readonly [Meaning, string])[]): Map<string, Meaning> =>
  new Map(table.flatMap(([meaning, words]) => words.split(' ').map((word) => [word, meaning] as const)));

/** Headings of a column that is about the whole game, as ids, in English, Catalan and Spanish. */
const OF_THE_GAME = wordsFor([
  ['round', 'round rnd rd round-no round-number week wk matchday match-day gameweek cycle turn ronda jornada'],
  ['date', 'date day played-on date-played game-date match-date data dia fecha'],
  ['at', 'at place location territory hex lloc lugar'],
  ['title', 'title titol titulo'],
  ['mission', 'mission scenario missio mision escenari escenario'],
  ['winner', 'winner winners won-by victor guanyador ganador vencedor'],
  ['result', 'result outcome ftr resultat resultado'],
  ['score', 'score scores ft full-time final-score marcador'],
  ['forfeit', 'forfeit walkover'],
  ['rematch', 'rematch'],
  ['more', 'more-keys'],
]);

export const ROLES = [...new Set(OF_THE_GAME.values()), 'faction'];

/** The words that say which of a game's factions a column is about. */
const SEATS = wordsFor([
  [1, 'home local host attacker atacant atacante a one first winner winning guanyador ganador'],
  [2, 'away visitor visitant visitante guest defender defensor opponent rival b two second loser losing perdedor'],
]);

const OF_A_FACTION = wordsFor([
  ['faction', 'faction team player side gang army warband coach name faccio faccion equip equipo jugador'],
  ['score', 'score goals goal vp vps victory-points td tds touchdowns gols goles marcador'],
]);

const SHORT_FORMS = wordsFor([
  ['home-goals', 'hg fthg'],
  ['away-goals', 'ag ftag'],
  ['home-team', 'hometeam'],
  ['away-team', 'awayteam'],
]);

const seatOf = (word: string): number | undefined =>
  SEATS.get(word) ?? (Number(/^p?(\d+)$/.exec(word)?.[1]) || undefined);

/** What a heading such as `Player 2 score` says of one faction, and which faction that is. */
function aboutFaction(heading: string, tracks: readonly string[]): { role: string; seat: number } | undefined {
  const id = toId(heading);
  const words = (SHORT_FORMS.get(id) ?? id).replace(/(?<=[a-z]{2})(?=\d)/, '-').split('-');
  const seat = words.map(seatOf).find(Boolean);
  const rest = words.filter((word) => !seatOf(word));
  const what = rest.filter((word) => OF_A_FACTION.get(word) !== 'faction').join('-');
  if (what === '') return /\p{L}/u.test(id) ? { role: 'faction', seat: seat ?? 1 } : undefined;
  const role = seat && tracks.includes(what) ? what : OF_A_FACTION.get(what);
  return role === undefined ? undefined : { role, seat: seat ?? 1 };
}

/** The roles of the columns, by their headings alone. Those of the first faction come before the second's. */
export function columnsByHeadings(headings: readonly string[], tracks: readonly string[]): Columns {
  // "Home points" is as likely the score, or what the win was worth, as points earned besides.
  const plainTracks = tracks.filter((id) => id !== 'points');
  const hasLoser = headings.some((heading) => /^(loser|perdedor)$/.test(toId(heading)));
  const found = headings.flatMap((heading, column) => {
    const role = OF_THE_GAME.get(toId(heading));
    if (role === undefined) {
      const about = aboutFaction(heading, plainTracks);
      return about ? [{ ...about, column }] : [];
    }
    const roles = role === 'winner' && hasLoser ? [role, 'faction'] : [role];
    return roles.map((each) => ({ role: each, seat: 1, column }));
  });
  const columns: Columns = new Groups();
  for (const { role, column } of found.toSorted((a, b) => a.seat - b.seat)) columns.add(role, column);
  return columns;
}

/** Whether two of these headings are about the same faction, as `Player 1` and `Army 1` are. */
export function shareASeat(headings: readonly string[]): boolean {
  const seats = headings.map((heading) => aboutFaction(heading, [])?.seat);
  return headings.length > 2 && new Set(seats).size < seats.length;
}
