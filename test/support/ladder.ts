import {
  factionRef,
  fields,
  heading,
  list,
  paragraph,
  refuse,
  rulings,
  rulingsFor,
  takes,
  text,
  type Fact,
  type Feature,
  type Types,
} from 'campaign-chronicle';

const keys = { setUp: { rungs: list(fields({ name: text, briefing: text })) } };

type Ladder = Types<{
  keys: typeof keys;
  setting: { rungs: readonly { name: string; briefing: string }[]; ends: string[] };
  state: { rung: number };
  shown: { rung: number };
  events: { climbed: { who: Fact } };
}>;

/** Play starts on the middle rung. A win moves it towards the winner's end, and running off that wins the campaign. */
export const ladder: Feature<Ladder> = {
  keys,
  prepare: ({ own: { rungs }, factions }) => ({
    setting: { rungs, ends: factions.map(({ id }) => id) },
    state: { rung: Math.floor(rungs.length / 2) },
  }),
  afterBattle(game, { winners: [winner], at }) {
    if (!winner) return;
    game.state.rung += winner === game.setting.ends[0] ? -1 : 1;
    game.emit('climbed', { who: factionRef(winner) }, { cause: at });
  },
  winners({ setting: { rungs, ends }, state: { rung } }) {
    if (rungs[rung]) return undefined;
    return rung < 0 ? ends.slice(0, 1) : ends.slice(1);
  },
  show: ({ state }) => ({ rung: state.rung }),
  panel({ setting, state }, page) {
    const scenario = setting.rungs[state.rung];
    return scenario && page.kind === 'overview' ? [heading('The ladder'), paragraph(`Now at ${scenario.name}`)] : [];
  },
  briefing: ({ setting, state }) => [paragraph(setting.rungs[state.rung]?.briefing ?? '')],
  words: { en: { 'event.climbed': '{who} moved the ladder a rung.' } },
};

/** The ruling `rung: 1` puts play on the first rung. */
export const ladderRulings = rulings({
  rung: rulingsFor<Ladder>()({
    fields: { rung: takes.amount({ min: 1 }) },
    check(game, { rung }) {
      if (rung > game.setting.rungs.length) refuse('the ladder is not that long');
    },
    effect(game, { rung }) {
      game.state.rung = rung - 1;
    },
  }),
});
