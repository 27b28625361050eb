import type { RulingKind } from '../../engine/rule-set.ts';
import type { Values } from '../../model/field.ts';
import { keysOrNothing } from '../../model/node.ts';
import { say } from '../../model/phrase.ts';
import { askPick, askScreen, factionOptions } from '../../model/prompt.ts';
import { hasFallen, type ShownUnit } from '../../model/unit.ts';
import type { Books } from '../logs/bookkeeping.ts';
import { typedAmounts } from '../tracks/fields.ts';
import {
  changeFields,
  changeFrom,
  fullName,
  knownTo,
  looksFields,
  noteOn,
  oneOrList,
  recruitFields,
  saysAnything,
} from './unit-fields.ts';

/** A unit that has left service can only be brought back. */
export const unitRuling: RulingKind<Books> = {
  name: 'unit',
  applies: (sight) => knownTo(sight).rosters.size > 0,
  *compose(sight) {
    const { rosters } = knownTo(sight);
    const faction = yield* askPick(say('form.ask-faction'), factionOptions(rosters.keys()));
    const among = rosters.of(faction).map(([value, unit]) => ({
      value,
      label: hasFallen(unit) ? say('fate.bring-back', { unit: unit.name }) : unit.name,
    }));
    const unit = sight.state.units?.[yield* askPick(say('unit.which'), among)] as ShownUnit;
    if (hasFallen(unit)) return { unit: fullName(unit), fate: 'back' };
    const captors = Object.keys(sight.state.factions).filter((id) => id !== faction);
    const fields = { ...changeFields(sight, unit, { captors }), ...looksFields(sight) };
    const keysOf = (values: Values<typeof fields>) => ({ ...changeFrom(values), name: values.name, type: values.type });
    const entered = yield* askScreen(say('unit.what', { unit: unit.name, note: noteOn(unit) }), fields, {
      check: (values) => (saysAnything(keysOf(values)) ? undefined : say('log.empty')),
    });
    return { unit: fullName(unit), ...keysOf(entered) };
  },
};

export const recruitRuling: RulingKind<Books> = {
  name: 'recruit',
  applies: ({ state }) => 'units' in state,
  *compose(sight) {
    const faction = yield* askPick(say('form.ask-faction'), factionOptions(Object.keys(sight.state.factions)));
    const { name, type, gains, ...figures } = yield* askScreen(say('log.recruit'), recruitFields(sight));
    return { faction, recruit: name, type, set: keysOrNothing(typedAmounts('+', figures)), gains: oneOrList(gains) };
  },
};
