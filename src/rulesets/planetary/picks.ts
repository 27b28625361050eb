import { askAny } from '../../kit/orders/ask-any.ts';
import type { Option } from '../../model/option.ts';
import { factionRef, say } from '../../model/phrase.ts';
import { wordOptions, type Steps } from '../../model/prompt.ts';
import type { Mission } from './nouns.ts';
import type { Asset } from './pieces.ts';

export const assetOptions = (assets: readonly Asset[]): Option[] =>
  assets.map(({ id, name }) => ({ value: id, label: name }));

export const armyOptions = (armies: readonly Asset[]): Option[] =>
  armies.map(({ id, name, faction }) => ({
    value: id,
    label: say('force.army', { army: name, who: factionRef(faction) }),
  }));

export function* askMissions(among: readonly Mission[]): Steps<string[] | 'none'> {
  return (yield* askAny(say('ask.missions'), wordOptions('mission', among), say('mission.none'))) ?? 'none';
}
