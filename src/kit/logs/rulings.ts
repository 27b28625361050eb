import type { Game } from '../../engine/game.ts';
import { rulingLacks } from '../../engine/read/rulings.ts';
import type { Sight } from '../../engine/rule-set.ts';
import type { Ruling } from '../../engine/rule-types.ts';
import { trackName } from '../../model/entities.ts';
import type { Note } from '../../model/event.ts';
import { byId } from '../../model/id.ts';
import { hasKey, valueUnder, type Mapping, type WrittenKeys } from '../../model/node.ts';
import { say } from '../../model/phrase.ts';
import { askPick, askText, factionOptions, type Steps } from '../../model/prompt.ts';
import { read } from '../../schema/read.ts';
import type { Feature, Types } from '../feature.ts';
import { changeable } from '../tracks/figures.ts';
import { changeKeys } from '../units/change.ts';
import { findUnit } from '../units/find.ts';
import { refuseInSecret } from '../units/in-games.ts';
import { bookkeepingKeys, keepBooks, readBookkeeping, type Bookkeeping, type Books } from './bookkeeping.ts';

/** The engine reads a ruling's `add`, unless it is about a unit. */
const ownKeys = Object.fromEntries(Object.entries(bookkeepingKeys).filter(([key]) => key !== 'add')) as Omit<
  typeof bookkeepingKeys,
  'add'
>;

type BookRulings = Books & Types<{ keys: { ruling: typeof ownKeys } }>;

const isAboutUnit = (node: Mapping): boolean => hasKey(node, 'unit') || hasKey(node, 'recruit');

function readRuling({ node, own }: Ruling<BookRulings>, setting: Books['setting']): Bookkeeping {
  const written = isAboutUnit(node) ? valueUnder(node, 'add') : undefined;
  return readBookkeeping(node, { ...own, add: written ? read(written, changeKeys.add) : [] }, setting);
}

function checkRuling(ruling: Ruling<BookRulings>, setting: Books['setting']): void {
  const { unit, change } = readRuling(ruling, setting);
  if (ruling.factions.length > 0 || unit) return;
  const key =
    ['recruit', 'set'].find((each) => hasKey(ruling.node, each)) ??
    (change.gains.length + change.loses.length > 0 ? 'gains' : undefined);
  if (key)
    rulingLacks(
      ruling,
      key,
      'which faction it is for',
      `Add "faction:".${key === 'set' ? ' A side’s figure is changed with "add".' : ''}`,
    );
}

function applyRuling(game: Game<BookRulings>, ruling: Ruling<BookRulings>, note: Note): void {
  if (note.audience !== 'public') refuseInSecret(ruling.node, ['unit', 'recruit']);
  const entry = readRuling(ruling, game.setting);
  const { unit } = entry;
  const factions = unit && ruling.factions.length === 0 ? [findUnit(game, game.joined, unit).faction] : ruling.factions;
  for (const faction of factions)
    keepBooks(game, faction, entry, { why: say('why.ruling', { why: ruling.why }), note });
}

function* askFigureToSet({ state, setting }: Sight<BookRulings>): Steps<WrittenKeys> {
  const faction = yield* askPick(say('ask.whose-figure'), factionOptions(Object.keys(state.factions)));
  const among = changeable(setting.tracks).map((track) => ({ value: track.id, label: trackName(track) }));
  const track = among.length > 1 ? yield* askPick(say('step.which-figure'), among) : 'points';
  return { faction, set: byId([[track, yield* askText(say('step.new-figure'), '10')]]) };
}

/** Rulings can do whatever a log can, free of its limits. */
export const bookRulings: Feature<BookRulings> = {
  keys: { ruling: ownKeys },
  addsItself: isAboutUnit,
  rulings: [
    {
      name: 'set',
      forLeavers: true,
      check: checkRuling,
      apply: applyRuling,
      applies: ({ setting }) => setting.isClubDefined === true,
      compose: askFigureToSet,
    },
  ],
};
