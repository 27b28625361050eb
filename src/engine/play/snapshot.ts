import { mayKnow, type Viewer } from '../../model/audience.ts';
import { copyOf } from '../../model/copy.ts';
import { byId } from '../../model/id.ts';
import type { Figures, State, Status } from '../../model/state.ts';
import type { Play } from './play.ts';

type Shown = Partial<Record<'factions' | 'sides' | 'places', Readonly<Record<string, Figures>>>>;

/** The engine's own figures of each thing, with those that the rule set adds. */
function merged<Base extends Figures>(ids: Iterable<string>, base: (id: string) => Base, added: Shown['places']) {
  const all = byId<Base>([]);
  for (const id of ids) all[id] = added && Object.hasOwn(added, id) ? Object.assign(base(id), added[id]) : base(id);
  return all;
}

/** What a viewer may know of the campaign as it stands. */
export function stateFor(
  { definition, game }: Play,
  viewer: Viewer,
  status: Status,
  winners: readonly string[],
): State {
  const { factions, sides, places, ...rest }: Shown = copyOf(definition.rules.show?.(game, viewer) ?? {});
  function figuresOf(who: string): Figures {
    const figures: Record<string, number> = {};
    for (const { id, secret } of definition.tracks)
      if (!secret || mayKnow(viewer, [who])) figures[id] = game.figure(who, id);
    return figures;
  }
  return {
    round: game.round,
    status,
    winners,
    ...rest,
    ...(game.sides.size > 0 && { sides: merged(game.sides.keys(), figuresOf, sides) }),
    factions: merged(game.joined, figuresOf, factions),
    places: merged(definition.places.keys(), (id) => ({ owner: game.ownerOf(id) }), places),
  };
}
