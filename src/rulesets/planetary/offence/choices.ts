import { hexesWithin } from '../../../boards/distance.ts';
import { askAny } from '../../../kit/orders/ask-any.ts';
import { fail, mapAll } from '../../../model/diagnostic.ts';
import { toId } from '../../../model/id.ts';
import { factionRef, placeRef, say } from '../../../model/phrase.ts';
import { yesNoOptions } from '../../../model/prompt.ts';
import type { Kind } from '../../../model/question.ts';
import { suggest } from '../../../model/suggest.ts';
import { read } from '../../../schema/read.ts';
import { name } from '../../../schema/scalars.ts';
import { names, wordOr } from '../../../schema/structures.ts';
import { inOrderOfId } from '../assets.ts';
import { sayMission } from '../events.ts';
import { missionList } from '../keys.ts';
import type { Mission } from '../nouns.ts';
import { armyOptions, askMissions } from '../picks.ts';
import type { Army, Asset } from '../pieces.ts';
import type { PlanetaryGame } from '../types.ts';

const JOINING_RANGE = 3;

interface JoinContext {
  readonly tile: string;
  /** The armies that may join. One that stands `there` defends anyway; naming it keeps it in if it is moved off. */
  readonly near: readonly (Asset & { readonly faction: string; readonly there: boolean })[];
}

const joinerList = wordOr('none', names(name));

export const joinKind: Kind<JoinContext, string[]> = {
  name: 'join',
  judge(node, { tile, near }) {
    const typed = read(node, joinerList);
    const ids = near.map(({ id }) => id);
    return mapAll(typed === 'none' ? [] : typed, ({ value, at }) => {
      const message = `"${value}" cannot join the defence of ${tile}: only an army within ${JOINING_RANGE} tiles can, and none of the attacker's.`;
      return ids.includes(toId(value)) ? toId(value) : fail('illegal-answer', at, message, suggest(value, ids));
    });
  },
  *compose({ tile, near }, _, sender) {
    const among = armyOptions(near.filter(({ there, faction }) => !there && faction === (sender ?? faction)));
    return (yield* askAny(say('choice.join', { place: placeRef(tile) }), among)) ?? 'none';
  },
};

/** Its context is the missions that can be played. Any other may be named, and is dropped. */
export const missionsKind: Kind<readonly Mission[], readonly Mission[]> = {
  name: 'missions',
  judge: (node) => read(node, missionList),
  compose: (possible) => askMissions(possible),
};

export function chooseJoiners(game: PlanetaryGame, tile: string, attacker: string): Army[] {
  const { armies } = game.state;
  const within = hexesWithin(game.setting.board, tile, JOINING_RANGE).flatMap((each) => armies.at(each));
  const able = inOrderOfId(within.filter(({ faction }) => faction !== attacker));
  const near = able.map(({ id, name, faction, at }) => ({ id, name, faction, there: at === tile }));
  const foregone = near.every(({ there }) => there);
  const chosen = game.decide({
    key: ['join', placeRef(tile)],
    title: say('choice.join', { place: placeRef(tile) }),
    audience: 'public',
    anyOf: [...new Set(near.filter(({ there }) => !there).map(({ faction }) => faction))],
    parts: new Map(near.map(({ id, faction }) => [id, faction])),
    kind: joinKind,
    context: { tile, near },
    fallback: [],
    foregone,
  });
  return able.filter(({ id }) => chosen.value.includes(id));
}

/** Every owner is asked, since not asking would reveal that its reserve is empty. */
export function chooseReserves(game: PlanetaryGame, tile: string): boolean {
  const owner = game.ownerOf(tile);
  const { value } = game.choose({
    key: ['reserves', placeRef(tile)],
    title: say('choice.reserves', { who: owner && factionRef(owner), place: placeRef(tile) }),
    by: owner ?? undefined,
    audience: 'public',
    among: yesNoOptions(4),
    fallback: 'yes',
    foregone: owner === null,
    quiet: true,
  });
  return value === 'yes';
}

export function chooseMissions(
  game: PlanetaryGame,
  tile: string,
  between: readonly string[],
  possible: readonly Mission[],
  ordered: readonly Mission[],
) {
  return game.decide({
    key: ['missions', placeRef(tile)],
    title: say('choice.missions', { place: placeRef(tile) }),
    audience: 'public',
    anyOf: between,
    kind: missionsKind,
    context: possible,
    fallback: ordered,
    tell: (missions) => (missions.length > 0 ? missions.map(sayMission) : say('mission.none')),
  }).value;
}
