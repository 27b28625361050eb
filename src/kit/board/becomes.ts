import type { Game } from '../../engine/game.ts';
import type { Renaming, Sight } from '../../engine/rule-set.ts';
import { fail } from '../../model/diagnostic.ts';
import { trackName } from '../../model/entities.ts';
import type { Note } from '../../model/event.ts';
import { field } from '../../model/field.ts';
import { byId, known } from '../../model/id.ts';
import { entriesOf, inline, itemsOf, valueUnder, type Mapping, type Node, type WrittenKeys } from '../../model/node.ts';
import { placeRef, say } from '../../model/phrase.ts';
import { askPick, askScreen, placeOptions, type Steps } from '../../model/prompt.ts';
import type { Output } from '../../schema/read.ts';
import { name, text } from '../../schema/scalars.ts';
import { fields, located, otherKeys } from '../../schema/structures.ts';
import type { Feature } from '../feature.ts';
import type { Vocabulary } from '../formulas/check.ts';
import { settleLoans, type Loans } from '../income/loans.ts';
import * as takes from '../orders/takes.ts';
import type { NextField } from '../orders/verb.ts';
import { rulings, rulingsFor, type RulingView } from '../rulings.ts';
import { changeable } from '../tracks/figures.ts';
import { shownSite } from './sites.ts';
import type { Site } from './types.ts';
import { readWorth, tellWorth } from './worth.ts';

export const becomesKey = located(
  fields({ name: name.optional(), type: text.optional(), benefit: text.optional(), tracks: otherKeys }),
);

/** What a place becomes. Whatever is not given stays as it is. */
export type Becoming = Omit<Output<typeof becomesKey>['value'], 'tracks'> & Pick<Site, 'worth' | 'formulas'>;

export function readBecoming({ value, at }: Output<typeof becomesKey>, vocabulary: Vocabulary): Becoming {
  const { tracks, ...texts } = value;
  const { worth, formulas } = readWorth(tracks, vocabulary);
  if (worth.size + formulas.size === 0 && Object.values(texts).every((each) => each === undefined))
    fail('missing-key', at, '"becomes" changes nothing.', 'Give it a "name", a "type", a "benefit" or a figure.');
  return { ...texts, worth, formulas };
}

function changed(site: Site, { name, type = site.type, benefit = site.benefit, worth, formulas }: Becoming): Site {
  const isKept = ([track]: [string, unknown]) => !worth.has(track) && !formulas.has(track);
  return {
    ...site,
    name: name?.value ?? site.name,
    type,
    benefit,
    worth: new Map([...[...site.worth].filter(isKept), ...worth]),
    formulas: new Map([...[...site.formulas].filter(isKept), ...formulas]),
  };
}

export function changePlace(game: Game<Loans>, id: string, becoming: Becoming, note: Note): void {
  const before = known(game.state.sites, id);
  const [site, place] = [changed(before, becoming), placeRef(id)];
  game.state.sites.set(id, site);
  if (site.name !== before.name) game.renamePlace(id, site.name, note);
  const news = [
    ...(site.type === before.type ? [] : [say('holding.new-type', { type: site.type })]),
    ...(site.benefit === before.benefit ? [] : [say('holding.new-benefit', { benefit: site.benefit })]),
    ...tellWorth(game, shownSite({ ...site, worth: becoming.worth, formulas: becoming.formulas }), 'new-'),
  ];
  if (news.length > 0) game.emit('place-changed', { place, news }, note);
  settleLoans(game, [id], note);
}

/** What a form asks of a place that changes. Figures are typed, since one may be a formula. */
export function becomingFields(tracks: Vocabulary['tracks']) {
  const figures = changeable(tracks).map(
    (track) => [track.id, field.text(trackName(track), { example: '2' })] as const,
  );
  return {
    name: field.text(say('holding.name')),
    type: field.text(say('holding.type'), { example: 'Mine' }),
    benefit: field.text(say('holding.benefit')),
    ...byId(figures),
  };
}

type View = RulingView<Loans>;

const placesIn = ({ state }: Sight<Loans>): string[] => Object.keys(state.places);

function* askBecoming({ turn, keys }: NextField<View>): Steps<WrittenKeys> {
  return yield* askScreen(
    say('ask.becomes', { place: placeRef(keys['place'] as string) }),
    becomingFields(turn.setting.tracks),
    { check: (values) => (Object.values(values).some(Boolean) ? undefined : say('holding.unchanged')) },
  );
}

const becomes = rulingsFor<Loans>()({
  fields: {
    place: {
      ...takes.place<View>({ among: ({ sight }) => placeOptions(placesIn(sight)) }),
      ask: ({ turn }: NextField<View>) => askPick(say('form.ask-place'), placeOptions(placesIn(turn.sight))),
    },
    becomes: {
      schema: becomesKey,
      find: (typed: Output<typeof becomesKey>, { setting }: View) => readBecoming(typed, setting),
      ask: askBecoming,
    },
  },
  effect(game, { place, becomes: becoming }, note, { places }) {
    if (becoming.name && places.length > 1)
      fail(
        'given-twice',
        becoming.name.at,
        `Two places cannot both be called "${becoming.name.value}".`,
        'Write a ruling for each.',
      );
    changePlace(game, place, becoming, note);
  },
});

function renamingsBy(entry: Node): Renaming[] {
  const called = valueUnder(valueUnder(entry, 'becomes'), 'name');
  if (called?.kind !== 'text' || called.text === '') return [];
  const place = itemsOf(valueUnder(entry, 'place')).map(inline).join(', ');
  return [{ place, name: { value: called.text, at: called.at } }];
}

function renamings(file: Mapping): Renaming[] {
  const logs = entriesOf(valueUnder(file, 'log')).map(({ value }) => value);
  return [valueUnder(file, 'rulings'), ...logs].flatMap(itemsOf).flatMap(renamingsBy);
}

/** A ruling may change any place's name, type, benefit and figures, as a log may those of its faction's. */
export const changingPlaces: Feature<Loans> = { ...rulings<Loans>({ becomes }), renamings };
