import type { History } from '../engine/history.ts';
import { wholeNames } from '../engine/names.ts';
import { OTHERS } from '../engine/read/answers.ts';
import { plainLogin, toId } from '../model/id.ts';
import { lookUp } from '../model/name-match.ts';
import { entriesOf, inline, itemsOf, valueUnder } from '../model/node.ts';
import type { SourceFile } from '../model/source-file.ts';

/** Something that a file says, which any one of these factions may say. */
interface Claim {
  readonly factions: readonly string[];
  readonly said: string;
}

function factionsNamed({ names, sides }: History, typed: string): readonly string[] {
  const faction = lookUp(names.faction, typed);
  return faction === undefined ? (sides.get(lookUp(names.side, typed) ?? '')?.factions ?? []) : [faction];
}

/** A log is a faction's own, as its orders are. */
function ordersIn(history: History, { data }: SourceFile): Claim[] {
  const { stages, setUpStages } = history.rules.keys;
  const silent = history.pending.flatMap(({ slot }) => (slot.kind === 'orders' ? [slot.faction] : []));
  return [...Object.keys({ ...stages, ...setUpStages }), 'log'].flatMap((stage) =>
    entriesOf(valueUnder(data, stage)).flatMap(({ id, key, value }) =>
      (id === OTHERS ? silent : [key]).map((who) => ({
        factions: factionsNamed(history, who),
        said: `${stage} ${inline(value)}`,
      })),
    ),
  );
}

function choicesIn(history: History, { data }: SourceFile): Claim[] {
  const asked = [...history.pending, ...history.offered];
  return entriesOf(valueUnder(data, 'choices')).flatMap(({ id, value }) => {
    const by = asked.find(({ slot }) => slot.kind === 'choice' && toId(slot.key) === id)?.by;
    return by === undefined ? [] : [{ factions: factionsNamed(history, by), said: `${id} ${inline(value)}` }];
  });
}

/** Any player of a game may report it. */
function resultsIn(history: History, { data }: SourceFile): Claim[] {
  const games = ['battle', 'battles'].flatMap((key) => itemsOf(valueUnder(data, key)));
  return games.map((game) => {
    const parts = itemsOf(valueUnder(game, 'between')).flatMap((each) => inline(each).split(','));
    const typed = wholeNames(
      history.names,
      parts.map((value) => ({ value, at: game.at })),
      'faction',
    );
    const place = lookUp(history.names.place, itemsOf(valueUnder(game, 'at')).map(inline).join());
    const there = history.pending.flatMap(({ slot }) =>
      slot.kind === 'battle' && slot.at === place ? slot.between : [],
    );
    return {
      factions: typed.length > 0 ? typed.flatMap(({ value }) => factionsNamed(history, value)) : there,
      said: inline(game),
    };
  });
}

function claimsIn(history: History, file: SourceFile | undefined): Claim[] {
  if (!file) return [];
  if (file.role.kind === 'unit') return [{ factions: factionsNamed(history, file.role.faction), said: file.body }];
  if (file.role.kind === 'faction') return [{ factions: factionsNamed(history, file.role.name), said: file.body }];
  return [...ordersIn(history, file), ...choicesIn(history, file), ...resultsIn(history, file)];
}

/** What one version of a file says and the other does not. A sealed file shows only whose it is. */
function changedClaims(history: History, versions: readonly (SourceFile | undefined)[]): Claim[] {
  const sealers = versions.flatMap((file) => file?.sealed?.from ?? []);
  if (sealers.length > 0) return sealers.map((from) => ({ factions: factionsNamed(history, from), said: '' }));
  const [before = [], after = []] = versions.map((file) => claimsIn(history, file));
  const lacking = (claims: readonly Claim[], others: readonly Claim[]) => {
    const said = new Set(others.map((claim) => JSON.stringify(claim)));
    return claims.filter((claim) => !said.has(JSON.stringify(claim)));
  };
  return [...lacking(after, before), ...lacking(before, after)];
}

/**
 * The factions for which a change to a file speaks, though `author` is none of their players on GitHub.
 * `history` is that of the base, so that a change cannot vouch for its own author.
 */
export function spokenFor(history: History, versions: readonly (SourceFile | undefined)[], author: string): string[] {
  const isAnothers = (faction: string) => {
    const handles = history.factions.get(faction)?.github.map(plainLogin) ?? [];
    return handles.length > 0 && !handles.includes(plainLogin(author));
  };
  const claims = changedClaims(history, versions).filter(({ factions }) => factions.every(isAnothers));
  return [...new Set(claims.flatMap(({ factions }) => factions))];
}
