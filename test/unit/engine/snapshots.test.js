import { expect, test } from 'vitest';
import { defineRules } from '../../../src/index.ts';
import { frontMatter, play } from '../../support/campaign.js';

test('each round keeps its own figures, though the rules show and tell of the very objects that they change', () => {
  const rules = defineRules({
    rounds: 3,
    prepare: () => ({ state: { pot: { coins: 0 }, seen: [] } }),
    round(game) {
      game.state.pot.coins += game.round;
      game.state.seen.push(game.round);
      game.emit('counted', { seen: game.state.seen });
    },
    show: ({ state }) => ({ pot: state.pot }),
  });
  const played = play({ 'campaign.md': frontMatter('rules: ./pot.ts\nfactions: { owls: {} }') }, { rules });
  expect([1, 2, 3].map((round) => played.state({ round }).pot.coins)).toEqual([1, 3, 6]);
  expect(played.history().rounds[1].events[0].facts).toEqual({ seen: [1] });
});
