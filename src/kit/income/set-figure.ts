import { trackName } from '../../model/entities.ts';
import { exactly } from '../../model/figures.ts';
import { byId } from '../../model/id.ts';
import { say } from '../../model/phrase.ts';
import { askPick, askText, factionOptions } from '../../model/prompt.ts';
import { decimal } from '../../schema/scalars.ts';
import { filledIn, type Named } from '../../schema/structures.ts';
import type { Feature } from '../feature.ts';
import * as takes from '../orders/takes.ts';
import type { Draft } from '../orders/verb.ts';
import { rulings, rulingsFor, type RulingView } from '../rulings.ts';
import { figuresFrom } from '../tracks/figures.ts';
import { lentTo, type Loans } from './loans.ts';

const set = rulingsFor<Loans>()({
  forLeavers: true,
  ifIncomplete: 'Add "faction:". A side’s figure is changed with "add".',
  fields: {
    faction: takes.faction({
      question: 'whose-figure',
      among: ({ sight }) => factionOptions(Object.keys(sight.state.factions)),
    }),
    set: {
      schema: filledIn(decimal()),
      find: (typed: Named<number>[], { setting }: RulingView<Loans>) => figuresFrom(setting.tracks, typed),
      *ask({ turn }: Draft<RulingView<Loans>>) {
        const among = turn.setting.tracks.map((track) => ({ value: track.id, label: trackName(track) }));
        const track = among.length > 1 ? yield* askPick(say('step.which-figure'), among) : 'points';
        return byId([[track, yield* askText(say('step.new-figure'), '10')]]);
      },
    },
  },
  effect(game, { faction: who, set: figures }, note, { why }) {
    for (const [track, figure] of figures) {
      const amount = exactly(figure + lentTo(game, who, track) - game.figure(who, track));
      game.post({ who, track, amount, why: say('why.set', { figure, why }) }, note);
    }
  },
});

/** The ruling that replaces a faction's figure, apart from what its places lend. */
export const setFigure: Feature<Loans> = rulings<Loans>({ set });
