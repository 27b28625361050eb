import { factionRef, placeRef, say, type Phrase } from '../../model/phrase.ts';
import { whoAndWhere, razeFortifications, takeHex } from './hexes.ts';
import { siteOf, standing, type CityView } from './legality.ts';
import type { Action, CityGame, Events, Work } from './types.ts';

const MOST_ITEMS = 6;

export function viewOf(game: CityGame): CityView {
  const { ruins, walls, breaches } = game.state;
  return { board: game.setting.board, ownerOf: (hex) => game.ownerOf(hex), stands: standing(ruins, walls, breaches) };
}

function targetOf(action: Action): string | undefined {
  if ('path' in action) return action.path.at(-1)?.to;
  if (action.verb === 'loot') return action.points ?? action.benefit;
  if (action.verb === 'sabotage') return action.target;
  return 'wallTo' in action ? action.wallTo : undefined;
}

function describe(action: Action): Phrase {
  const target = targetOf(action);
  return say(`action.${action.verb}`, { place: target === undefined ? null : placeRef(target) });
}

export function lapse(game: CityGame, faction: string, actions: readonly Action[], why: Events['lapsed']['why']): void {
  const [first] = actions;
  const distinct = new Map(actions.map((action) => [[action.verb, targetOf(action)].join(), describe(action)]));
  if (first)
    game.emit('lapsed', { who: factionRef(faction), actions: [...distinct.values()], why }, { cause: first.cause });
}

function fortify(game: CityGame, faction: string, { from, cause }: Work): void {
  razeFortifications(game, from, [faction], { cause });
  const items = (game.state.fortifications.get(from)?.items ?? 0) + 1;
  if (items > MOST_ITEMS) return;
  game.state.fortifications.set(from, { builder: faction, items });
  game.emit('fortified', { ...whoAndWhere(faction, from), items }, { cause });
}

function build(game: CityGame, faction: string, work: Extract<Work, { wallTo: unknown }>): void {
  const { ruins, walls, breaches } = game.state;
  const { from, wallTo, cause } = work;
  const falls = work.verb === 'destroy';
  if (wallTo === undefined) {
    ruins[falls ? 'add' : 'delete'](from);
    return game.emit(falls ? 'ruined' : 'rebuilt', whoAndWhere(faction, from), { cause });
  }
  const edge = siteOf(game.setting.board, work);
  (falls ? walls : breaches).delete(edge);
  (falls ? breaches : walls).add(edge);
  game.emit(falls ? 'wall-fell' : 'wall-rose', { ...whoAndWhere(faction, from), beyond: placeRef(wallTo) }, { cause });
}

function loot(game: CityGame, faction: string, work: Extract<Work, { verb: 'loot' }>): void {
  const taken = game.state.loot.get(faction) ?? { points: new Set(), benefit: new Set() };
  game.state.loot.set(faction, taken);
  const isOneHex = work.points === work.benefit;
  for (const what of ['points', 'benefit'] as const) {
    const hex = work[what];
    if (hex === undefined) continue;
    taken[what].add(hex);
    if (!isOneHex || what === 'points')
      game.emit('looted', { ...whoAndWhere(faction, hex), what: isOneHex ? 'both' : what }, { cause: work.cause });
  }
}

/** Does an action that is legal, and meets no resistance. */
export function doWork(game: CityGame, faction: string, work: Work): void {
  switch (work.verb) {
    case 'secure':
      return takeHex(game, faction, work.from, { cause: work.cause });
    case 'fortify':
      return fortify(game, faction, work);
    case 'destroy':
    case 'rebuild':
      return build(game, faction, work);
    case 'loot':
      return loot(game, faction, work);
    case 'sabotage':
      game.state.sabotagedNext.add(work.target);
      return game.emit('sabotaged', whoAndWhere(faction, work.target), { cause: work.cause });
  }
}
