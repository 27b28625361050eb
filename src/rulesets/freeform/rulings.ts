import type { Game } from '../../engine/game.ts';
import { findFaction, findSide } from '../../engine/names.ts';
import { rulingLacks } from '../../engine/read/rulings.ts';
import type { Ruling, RulingForm } from '../../engine/rule-set.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import { trackName, type Names } from '../../model/entities.ts';
import type { Note } from '../../model/event.ts';
import { exactly } from '../../model/figures.ts';
import { byId } from '../../model/id.ts';
import { entryOf, type Located } from '../../model/node.ts';
import { factionRef, say, sideRef } from '../../model/phrase.ts';
import { askPick, askText, factionOptions, sideOptions } from '../../model/prompt.ts';
import { askMore } from './forms.ts';
import { lentTo, settleLoans } from './holdings.ts';
import { figuresFrom } from './tracks.ts';
import type { Freeform, Setting } from './types.ts';

const findContender = (names: Names, typed: Located<string>): string =>
  names.side.size > 0 ? findSide(names, typed) : findFaction(names, typed);

export function checkRuling(ruling: Ruling<Freeform>, setting: Setting, names: Names): void {
  const { node, own, faction, places } = ruling;
  if (figuresFrom(setting.tracks, own.set).size > 0 && faction === undefined)
    rulingLacks(
      ruling,
      'set',
      'which faction’s figure is set',
      'Add "faction:". A side’s figure is changed with "add".',
    );
  if (places.length > 0 && !entryOf(node, 'owner'))
    rulingLacks(ruling, 'place', 'what happens to the place', 'Add "owner:" with a faction, or none.');
  if (own.winner?.length === 0) rulingLacks(ruling, 'winner', 'who wins', 'Name one or more, or remove "winner".');
  mapAll(own.winner ?? [], (typed) => findContender(names, typed));
}

function findVictor(game: Game<Freeform>, typed: Located<string>): string {
  const id = findContender(game.names, typed);
  if (game.sides.has(id)) return id;
  const isGuest = game.setting.guests.includes(id);
  if (!isGuest && game.playing.includes(id)) return id;
  const reason = isGuest ? 'it is a guest' : `it does not play in round ${game.round}`;
  fail('illegal-ruling', typed.at, `"${typed.value}" cannot win: ${reason}.`, 'Name a faction that has a rank.');
}

export function applyRuling(
  game: Game<Freeform>,
  { own, why, faction: who, places }: Ruling<Freeform>,
  note: Note,
): void {
  settleLoans(game, places, note);
  if (who !== undefined)
    for (const [track, figure] of figuresFrom(game.setting.tracks, own.set)) {
      const amount = exactly(figure + lentTo(game, who, track) - game.figure(who, track));
      game.post({ who, track, amount, why: say('why.set', { figure, why }) }, note);
    }
  if (own.winner) {
    game.state.victors = [...new Set(mapAll(own.winner, (typed) => findVictor(game, typed)))];
    game.emit('declared', { winners: game.state.victors.map(game.sides.size > 0 ? sideRef : factionRef) }, note);
  }
}

export const rulingForms: RulingForm<Freeform>[] = [
  {
    name: 'set',
    *compose({ state, setting: { tracks } }) {
      const faction = yield* askPick(say('step.whose-figure'), factionOptions(Object.keys(state.factions)));
      const among = tracks.map((track) => ({ value: track.id, label: trackName(track) }));
      const track = tracks.length > 1 ? yield* askPick(say('step.which-figure'), among) : 'points';
      return { faction, set: byId([[track, yield* askText(say('step.new-figure'), '10')]]) };
    },
  },
  {
    name: 'winner',
    *compose({ state }, names) {
      const ranked = Object.keys(state.factions).filter((id) => state.factions[id]?.rank !== null);
      const among = names.side.size > 0 ? sideOptions(new Set(names.side.values())) : factionOptions(ranked);
      const first = yield* askPick(say('step.victor'), among);
      return { winner: yield* askMore(say('step.another-victor'), [first], among) };
    },
  },
];
