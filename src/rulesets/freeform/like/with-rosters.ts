// What the ready campaigns that keep rosters have in common.
import type { StarterRequest } from '../../../engine/rule-set.ts';
import { networkMap } from '../../../kit/board/generate.ts';
import { byId } from '../../../model/id.ts';
import type { WrittenKeys } from '../../../model/node.ts';
import type { Language } from '../../../model/phrase.ts';
import type { Look } from '../../../model/scene.ts';

/** Terms in each language, each as its singular and its plural with a slash between. */
export type TermsByLanguage = Readonly<Record<Language, Readonly<Record<string, string>>>>;

export function termsFor(terms: TermsByLanguage, { language }: StarterRequest): WrittenKeys {
  const [, own = terms.en] = Object.entries(terms).find(([each]) => each === language) ?? [];
  return byId(Object.entries(own).map(([thing, words]) => [thing, words.split('/')]));
}

/** Rosters start empty, since players want names of their own. */
export const factionsOf = ({ factions }: StarterRequest): WrittenKeys => byId(factions.map((faction) => [faction, {}]));

/** A generated map on which `pays` says what a place gives in place of points. */
export function mapFor(request: StarterRequest, look: Look, pays: (isPrize: boolean) => WrittenKeys): WrittenKeys {
  const { factions, places: count = factions.length * 3 } = request;
  const map = networkMap(request, Math.max(count, factions.length), look);
  const places = Object.entries(map['places'] as Record<string, WrittenKeys>).map(
    ([name, { points, ...keys }]) => [name, { ...keys, ...pays(points === 2) }] as const,
  );
  return { ...map, places: byId(places) };
}

export const SHARED_NOTES = {
  terms: 'What the site calls things: the singular, then the plural.',
  rounds: 'The number of its last round. Without it, the campaign runs until a ruling names a winner.',
  'options.ranking': 'The first ranks the table, and each of the others breaks a tie.',
  'options.effects': 'Rules that run by themselves. Change their amounts, remove any, or add your own.',
  factions:
    'Each player fills their roster with the log form, or uploads it. To list one here instead:\n  units: { Hob: { type: Leader, xp: 6, marks: [Sword] } }',
  titles: 'Honours on the side. Each is held by whoever leads its own ranking.',
};
