// The rule set in the manual of version 0.1.0, which must keep working.
import {
  askPick,
  defineRules,
  factionRef,
  fail,
  fields,
  findFaction,
  findPlace,
  hexMapKeys,
  hexShape,
  locate,
  name,
  neighboursOf,
  orderList,
  placeOptions,
  placeRef,
  read,
  readHexMap,
  say,
  whole,
  type Kind,
} from 'campaign-chronicle';

const hexKeys = { owner: name.optional() };
const orders = orderList({ claim: name });

// One kind of question. Its context is the hexes within reach, and its answer is the one claimed.
const claim: Kind<string[], string> = {
  name: 'claim',
  judge(written, reach, names) {
    const [order, another] = read(written, orders);
    if (!order || another) fail('illegal-order', written.at, 'A crew makes one claim a round.', 'Write "claim B2".');
    const hex = findPlace(names, order.argument);
    if (!reach.includes(hex))
      fail('illegal-order', order.at, `"${order.typed}" is out of reach.`, `Claim one of: ${reach.join(', ')}.`);
    return hex;
  },
  *compose(reach) {
    const hex = yield* askPick('Which hex do you claim?', [...placeOptions(reach), { value: 'pass', label: 'None' }]);
    return hex === 'pass' ? hex : `claim ${hex}`;
  },
};

export default defineRules({
  id: 'Salvage',
  rounds: 4,
  keys: {
    setUp: { map: fields(hexMapKeys(hexKeys)) },
    options: { die: whole({ min: 2, max: 20 }).default(6) },
    stages: { orders },
  },
  kinds: [claim],

  prepare({ own, node, names }) {
    const { board, places } = readHexMap(own.map, hexKeys, locate(node, 'map'));
    return {
      setting: board,
      tracks: [{ id: 'salvage' }],
      places: places.map((place) => ({ ...place, owner: place.keys.owner && findFaction(names, place.keys.owner) })),
    };
  },

  round(game) {
    // A crew that holds nothing may land anywhere.
    const reachOf = (crew: string) => {
      const held = game.placesOf(crew);
      const isNear = (hex: string) => held.size === 0 || neighboursOf(game.setting, hex).some((next) => held.has(next));
      return [...game.setting.hexes.keys()].filter((hex) => !held.has(hex) && isNear(hex));
    };
    const claims = game.stage({ stage: 'orders', factions: game.playing, kind: claim, context: reachOf });

    game.phase('claims');
    const claimants = new Map<string, string[]>();
    for (const [crew, { value: hex, at }] of claims) {
      claimants.set(hex, [...(claimants.get(hex) ?? []), crew]);
      game.emit('claimed', { who: factionRef(crew), place: placeRef(hex) }, { cause: at });
    }

    game.all(claimants, ([hex, crews]) => {
      const holder = game.ownerOf(hex);
      const between = holder ? [...crews, holder] : crews;
      const [winner] = between.length > 1 ? game.battle({ at: hex, between }).winners : crews;
      if (!winner) return;
      game.setOwner(hex, winner);
      const title = say('salvage-at', { place: placeRef(hex) });
      const roll = game.die({ key: ['salvage', placeRef(hex)], title, sides: game.options.die });
      game.post({ who: winner, track: 'salvage', amount: roll.value, why: title }, { cause: roll.at });
    });
  },

  draw: ({ setting: board, state }) => ({
    regions: Array.from(board.hexes.values(), (hex) => {
      return {
        id: hex.id,
        place: hex.id,
        code: hex.id,
        shape: hexShape(board, hex),
        owner: state.places[hex.id]?.owner,
      };
    }),
  }),

  rulebook: (_, { die }) => [{ id: 'claims', facts: { die } }],
  words: {
    en: {
      'event.claimed': '{who} set out for {place}.',
      'salvage-at': 'Salvage at {place}',
      'rule.claims.title': 'Claims',
      'rule.claims': 'Claim a hex next to your own. Rivals play a game for it. Its winner salvages D{die}.',
    },
  },
});
