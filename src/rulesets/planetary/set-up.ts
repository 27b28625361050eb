import { readHexMap } from '../../boards/hex-map.ts';
import { findOwner, byNames } from '../../engine/names.ts';
import type { Prepared, SetUp } from '../../engine/rule-set.ts';
import { mapAll, Fault, givenTwice } from '../../model/diagnostic.ts';
import { known, toId } from '../../model/id.ts';
import { locate, type Located } from '../../model/node.ts';
import { factionRef, say, type Language } from '../../model/phrase.ts';
import type { Named } from '../../schema/structures.ts';
import { Armies, Assets } from './assets.ts';
import { addToReserve, openly } from './forces.ts';
import { tileKeys } from './keys.ts';
import { newAsset } from './naming.ts';
import { FULL_STRENGTH } from './nouns.ts';
import type { Asset, StartingForces } from './pieces.ts';
import type { Planetary, PlanetaryGame, ThisRound, World } from './types.ts';

export const freshRound = (): ThisRound => ({
  disabled: new Map(),
  offensives: new Map(),
  stoodDown: new Map(),
  lostToMutiny: new Map(),
  agents: new Set(),
  scrapped: new Set(),
  raids: [],
  fronts: [],
});

export const emptyWorld = (installations: World['installations'], reservedNames: World['reservedNames']): World => ({
  armies: new Armies(),
  fleets: new Assets(),
  characters: new Assets(),
  installations,
  reservedNames,
  startingForces: new Map(),
  intelligence: [],
  thisRound: freshRound(),
});

/** A faction's id as it reads best. */
function spellingOf(id: string, name: string): string {
  const capitalised = id.replace(
    /(^|-)([a-z])/g,
    (_, gap: string, letter: string) => (gap && ' ') + letter.toUpperCase(),
  );
  return toId(name) === id && name !== id ? name : capitalised;
}

const USUAL_RESERVE = 10;

/** What a faction's default fleet is called. Its id is that of the English name, in every language. */
const FLEET_NAMES: Readonly<Record<Language, (faction: string) => string>> = {
  en: (faction) => `${faction} fleet`,
  ca: (faction) => `Flota ${/^h?[aeiouàèéíòóú]/i.test(faction) ? 'd’' : 'de '}${faction}`,
  es: (faction) => `Flota de ${faction}`,
};

type Listed = SetUp<Planetary>['factions'][number];

/** A faction with the keys that `forces` gives it, as if they were its own. */
function withForces(faction: Listed, forces: Named<Listed['own']> | undefined): Listed {
  if (!forces) return faction;
  const given = Object.entries(forces.value).filter(([, value]) => value !== undefined);
  const twice = given.find(([key]) => key in faction.own);
  if (twice) throw new Fault([givenTwice(`"${twice[0]}" of "${faction.name}"`, faction.at, forces.key.at)]);
  return { ...faction, own: { ...faction.own, ...Object.fromEntries(given) } };
}

/** Its names are kept for it from the start, however late it joins. */
function startingForcesOf(world: World, { id, name, at, own }: Listed, language: Language): StartingForces {
  function claim(noun: 'fleet' | 'character', typed: Located<string>): Asset {
    const asset = newAsset(world, noun, id, typed);
    world.reservedNames.set(asset.id, `a ${noun}`);
    return asset;
  }
  const usualFleet = () => ({
    ...claim('fleet', { value: FLEET_NAMES.en(spellingOf(id, name)), at }),
    name: FLEET_NAMES[language](spellingOf(id, name)),
    strength: FULL_STRENGTH,
    cargo: 0,
  });
  const fleets = own.fleets === 'none' ? [] : own.fleets;
  return {
    reserve: own.reserve ?? USUAL_RESERVE,
    fleets: fleets
      ? mapAll(fleets, ({ key, value }) => ({ ...claim('fleet', key), strength: value, cargo: 0 }))
      : [usualFleet()],
    characters: mapAll(own.characters ?? [], ({ key, value: { covert } }) => ({
      ...claim('character', key),
      covert,
      status: 'reserve',
      with: null,
    })),
  };
}

export function prepare({ node, own, factions, names, language }: SetUp<Planetary>): Prepared<Planetary> {
  const { board, places } = readHexMap(own.map, tileKeys, locate(node, 'map'));
  const world = emptyWorld(new Map(), new Map());
  const keep = (bearer: string, words: readonly string[]) =>
    words.forEach((word) => world.reservedNames.set(toId(word), bearer));
  keep('a word with a meaning of its own', ['reserve', 'reserves']);
  for (const { id, name } of factions) keep('a faction', [id, name]);
  for (const { id, name, aliases = [], keys } of places) {
    keep('a tile', [id, name, ...aliases]);
    if (keys.installation && keys.installation !== 'none') world.installations.set(id, keys.installation);
  }
  const forces = byNames(names, own.forces, 'faction');
  mapAll(factions, (each) =>
    world.startingForces.set(each.id, startingForcesOf(world, withForces(each, forces.get(each.id)), language)),
  );

  return {
    setting: {
      board,
      tiles: new Map(places.map(({ id, keys: { terrain, name, label } }) => [id, { terrain, name, label }])),
    },
    state: world,
    tracks: ['reserve', 'stored'].map((id) => ({ id, floor: 0, whole: true, secret: true })),
    places: mapAll(places, ({ keys: { owner }, ...place }) => ({
      ...place,
      owner: findOwner(names, owner),
    })),
  };
}

export function join(game: PlanetaryGame, factions: readonly string[]): void {
  const { state } = game;
  for (const faction of factions) {
    const { reserve, fleets, characters } = known(state.startingForces, faction);
    state.startingForces.delete(faction);
    for (const { id } of [...fleets, ...characters]) state.reservedNames.delete(id);
    for (const character of characters) state.characters.add(character);
    for (const fleet of fleets) state.fleets.add(fleet);
    for (const { name, strength } of state.fleets.of(faction))
      game.emit('fleet', { who: factionRef(faction), fleet: name, strength }, { ...openly(), rule: 'forces' });
    addToReserve(game, faction, reserve, say('why.start'), known(game.factions, faction).at);
  }
}

export function leave(game: PlanetaryGame, faction: string): void {
  const { armies, fleets, characters } = game.state;
  for (const army of armies.of(faction)) armies.delete(army);
  for (const fleet of fleets.of(faction)) fleets.delete(fleet);
  for (const character of characters.of(faction)) characters.delete(character);
  for (const track of ['reserve', 'stored'])
    game.post(
      { who: faction, track, amount: -game.figure(faction, track), why: say('why.leave') },
      { rule: 'joining' },
    );
}
