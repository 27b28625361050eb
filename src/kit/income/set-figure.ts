import { rulingLacks } from '../../engine/read/rulings.ts';
import { trackName } from '../../model/entities.ts';
import { exactly } from '../../model/figures.ts';
import { byId } from '../../model/id.ts';
import { say } from '../../model/phrase.ts';
import { askPick, askText, factionOptions } from '../../model/prompt.ts';
import { decimal } from '../../schema/scalars.ts';
import { filledIn } from '../../schema/structures.ts';
import type { Feature, Types } from '../feature.ts';
import { figuresFrom } from '../tracks/figures.ts';
import { lentTo, type Loans } from './loans.ts';

const keys = { ruling: { set: filledIn(decimal()).default([]) } };

/** The ruling that replaces a faction's figure, apart from what its places lend. */
export const setFigure: Feature<Loans & Types<{ keys: typeof keys }>> = {
  keys,
  rulingsForLeavers: ['set'],
  checkRuling(ruling, { tracks }) {
    if (figuresFrom(tracks, ruling.own.set).size > 0 && ruling.faction === undefined)
      rulingLacks(
        ruling,
        'set',
        'which faction’s figure is set',
        'Add "faction:". A side’s figure is changed with "add".',
      );
  },
  applyRuling(game, { own, why, faction: who }, note) {
    if (who !== undefined)
      for (const [track, figure] of figuresFrom(game.setting.tracks, own.set)) {
        const amount = exactly(figure + lentTo(game, who, track) - game.figure(who, track));
        game.post({ who, track, amount, why: say('why.set', { figure, why }) }, note);
      }
  },
  rulingForms: [
    {
      name: 'set',
      *compose({ state, setting: { tracks } }) {
        const faction = yield* askPick(say('step.whose-figure'), factionOptions(Object.keys(state.factions)));
        const among = tracks.map((track) => ({ value: track.id, label: trackName(track) }));
        const track = tracks.length > 1 ? yield* askPick(say('step.which-figure'), among) : 'points';
        return { faction, set: byId([[track, yield* askText(say('step.new-figure'), '10')]]) };
      },
    },
  ],
};
