import type { Sight } from '../../engine/rule-set.ts';
import { playingIn, trackName } from '../../model/entities.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { say } from '../../model/phrase.ts';
import {
  askAmount,
  askPick,
  askText,
  factionOptions,
  placeOptions,
  wordOptions,
  type Steps,
} from '../../model/prompt.ts';
import type { PublicDefinition } from './judge.ts';

const LARGEST_AWARD = 1_000_000;

function effectsOf(
  { rules, tracks, factions, names }: PublicDefinition,
  sight: Sight,
): Map<string, () => Steps<WrittenKeys>> {
  const { state } = sight;
  const playing = factionOptions(playingIn(factions, state.round));
  const places = Object.keys(state.places);
  const effects = new Map<string, () => Steps<WrittenKeys>>();

  if (tracks.length > 0)
    effects.set('add', function* () {
      const faction = yield* askPick(say('form.ask-faction'), factionOptions(Object.keys(state.factions)));
      const among = tracks
        .filter(({ isWorkedOut }) => !isWorkedOut)
        .map((track) => ({ value: track.id, label: trackName(track) }));
      const track = among.length > 1 ? yield* askPick(say('form.ask-track'), among) : (among[0]?.value ?? '');
      return { faction, add: { [track]: yield* askAmount(say('form.ask-amount'), -LARGEST_AWARD, LARGEST_AWARD) } };
    });
  if (places.length > 0)
    effects.set('owner', function* () {
      const place = yield* askPick(say('form.ask-place'), placeOptions(places));
      return { place, owner: yield* askPick(say('form.ask-owner'), [...playing, ...wordOptions('form', ['none'])]) };
    });
  if (rules.waivable?.length)
    effects.set('waive', function* () {
      const faction = yield* askPick(say('form.ask-faction'), playing);
      return { faction, waive: yield* askPick(say('form.ask-rule'), wordOptions('waivable', rules.waivable ?? [])) };
    });
  for (const form of rules.rulings ?? [])
    if (form.applies(sight, names)) effects.set(form.name, () => form.compose(sight, names));
  return effects;
}

/** The steps of the organiser's form for a ruling. */
export function* rulingSteps(definition: PublicDefinition, sight: Sight): Steps<WrittenKeys> {
  const effects = effectsOf(definition, sight);
  const chosen = yield* askPick(say('form.ask-effect'), wordOptions('ruling', [...effects.keys(), 'notice']));
  const steps = effects.get(chosen);
  const effect = steps ? yield* steps() : {};
  const isTimed = chosen === 'waive' || 'when' in effect;
  const when = isTimed ? undefined : yield* askPick(say('form.ask-when'), wordOptions('form.when', ['end', 'start']));
  return { why: yield* askText(say('form.ask-why'), ''), when: when === 'end' ? undefined : when, ...effect };
}
