import { capitalised } from '../../model/phrase.ts';
import { dealer, pickAtRandom, shuffled, type Random } from '../../model/random.ts';
import { wordFor, type PlaceType } from '../../model/type-words.ts';

const FIRST_WORDS =
  'Ash Bitter Crow Dun Ember Fallow Gallows Hollow Iron Kestrel Low Mist North Raven Salt Thorn Elder Grey Hare Otter Rook Swan Wolf Amber Bell Cinder Hazel Lark Stag Willow'.split(
    ' ',
  );
const PROPER_NAMES =
  'Belmar Corvane Dorn Farga Galdor Lorne Marlet Nerva Pardal Rocal Salvor Tamar Valdor Brume Celda Dargo Ferro Gavar Jorune Kelvar Lumen Morvan Noria Pedral Quer Sorra Tordal Vesper Zarra Brial'.split(
    ' ',
  );
const STARS =
  'Aldric Brume Corvane Dross Eskar Fathom Gannet Hallow Ishtal Jorune Kelvar Lorne Myrr Nadir Orison Pyre Quill Rhea Sable Tarn Umbra Vesper Wake Xeric Yarrow Zenith Cairn Halcyon Ombre Tessel'.split(
    ' ',
  );

/** How an English name ends, where that is not just its type. */
const LAST_WORDS: Partial<Record<PlaceType, string>> = {
  capital: 'Court Hall',
  castle: 'Keep Hold',
  tower: 'Tower Watch',
  temple: 'Abbey Shrine',
  port: 'Haven Quay',
  bridge: 'Bridge Ford',
  town: 'Cross Gate',
  village: 'End Green',
  forest: 'Wood Chase',
  mountains: 'Peaks Crags',
  hills: 'Downs Tor',
  marsh: 'Fen Mire',
  plains: 'Heath Reach',
  water: 'Mere Tarn',
  factory: 'Works Forge',
  academy: 'College',
  garden: 'Park Gardens',
  graveyard: 'Barrows',
  hospital: 'Hospice',
};

/** Deals the words in a random order, again and again, to `make`. A name that comes twice is numbered. */
function namer(words: readonly string[], random: Random, make: (word: string, type: PlaceType) => string) {
  const [order, counts] = [shuffled(words, random), new Map<string, number>()];
  let dealt = 0;
  return (type: PlaceType): string => {
    const name = make(order[dealt++ % order.length] ?? '', type);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} ${count}`;
  };
}

export const starNamer = (random: Random): (() => string) => dealer(STARS, random);

/** Gives names that tell a place's type: `Crow Wood`, or `Bosque de Lorne`. */
export function placeNamer(random: Random, language: string | undefined): (type: PlaceType) => string {
  if (language === 'ca' || language === 'es')
    return namer(PROPER_NAMES, random, (name, type) => `${capitalised(wordFor(type, language))} de ${name}`);
  return namer(FIRST_WORDS, random, (first, type) => {
    const endings = LAST_WORDS[type] ?? capitalised(type);
    return `${first} ${pickAtRandom(random, endings.split(' '))}`;
  });
}
