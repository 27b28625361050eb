import type { Terms } from '../model/entities.ts';
import type { Language } from '../model/phrase.ts';

/** As much of a language's grammar as it takes to put one noun in place of another. */
export interface Grammar {
  /** The usual words, for one and for several. */
  readonly nouns: Readonly<Record<keyof Terms, readonly [string, string]>>;
  /** A pattern for the phrases in which those words mean something else. */
  readonly idioms: string;
  /** The feminine and masculine forms of the words that stand by those nouns. */
  readonly pairs: readonly (readonly [string, string])[];
  /** Words that may stand before a noun, and have no gender. */
  readonly invariable: readonly string[];
  /** A pattern for those of `pairs` that follow their noun. */
  readonly adjectives: string;
  /** An article before a club's term says its gender. Without one, its ending does. */
  readonly articles?: RegExp;
  readonly feminine?: RegExp;
  /** The noun after the words before it, which may depend on how it starts. */
  readonly joined: (before: string, noun: string) => string;
}

const pairsIn = (list: string) => list.split(/,\s+/).map((pair) => pair.split('/') as [string, string]);

const ELIDED: Readonly<Record<string, string>> = {
  el: 'l’',
  la: 'l’',
  del: 'de l’',
  al: 'a l’',
  pel: 'per l’',
  de: 'd’',
};

function elided(before: string, noun: string): string {
  const keepsLa = /^h?[iu]/i.test(noun) && before.endsWith('la ');
  if (keepsLa || !/^h?[aeiouàèéíòóú]/i.test(noun)) return before + noun;
  return before.replace(/(?<!\p{L})(el|la|del|al|pel|de) $/u, (_, word: string) => ELIDED[word] ?? '') + noun;
}

export const GRAMMARS: Readonly<Record<Language, Grammar>> = {
  en: {
    nouns: {
      faction: ['faction', 'factions'],
      unit: ['unit', 'units'],
      round: ['round', 'rounds'],
      place: ['place', 'places'],
    },
    idioms: '(?:in|in its|takes?|took) place|go round|rounds? (?:up|down)',
    pairs: [],
    invariable: ['a'],
    adjectives: '(?!)',
    joined: (before, noun) => (before && /^(?:[aeio]|u(?!ni|s[aeu]))/i.test(noun) ? 'an ' : before) + noun,
  },
  ca: {
    nouns: {
      faction: ['facció', 'faccions'],
      unit: ['unitat', 'unitats'],
      round: ['ronda', 'rondes'],
      place: ['lloc', 'llocs'],
    },
    idioms: '(?:en|té|tenir) lloc',
    pairs:
      pairsIn(`la/el, les/els, de la/del, de les/dels, a la/al, a les/als, per la/pel, per les/pels, una/un, dues/dos,
      aquesta/aquest, aquestes/aquests, aquella/aquell, quina/quin, quines/quins, seva/seu, seves/seus, teva/teu, teves/teus,
      altra/altre, alguna/algun, diverses/diversos, tota/tot, totes/tots, mateixa/mateix, nova/nou, noves/nous,
      primera/primer, última/últim, darrera/darrer, sencera/sencer, secreta/secret, controlades/controlats,
      connectada/connectat, convidades/convidats, defensora/defensor, oberta/obert`),
    invariable: ['de'],
    adjectives: 'sencera?|secreta?|controla(?:des|ts)|connecta(?:da|t)|convida(?:des|ts)|defensora?|oberta?|nova|nou',
    articles: /^(?:el|la|els|les|un|una) /i,
    feminine: /(?:a|[cs]ió|gió|itat|tud)$/i,
    joined: elided,
  },
  es: {
    nouns: {
      faction: ['facción', 'facciones'],
      unit: ['unidad', 'unidades'],
      round: ['ronda', 'rondas'],
      place: ['lugar', 'lugares'],
    },
    idioms: '(?:en|en su|tiene|tener) lugar',
    pairs: pairsIn(`la/el, las/los, de la/del, a la/al, una/un, esta/este, estas/estos, esa/ese, otra/otro, otras/otros,
      alguna/algún, ninguna/ningún, varias/varios, cuyas/cuyos, toda/todo, todas/todos, misma/mismo, nueva/nuevo,
      nuevas/nuevos, primera/primer, última/último, completa/completo, secreta/secreto, controladas/controlados,
      conectada/conectado, invitadas/invitados, defensora/defensor, abierta/abierto`),
    invariable: ['demás', 'dos'],
    adjectives: '(?:complet|secret|controlad|conectad|invitad|abiert|nuev)[ao]s?|defensora?',
    articles: /^(?:el|la|los|las|un|una) /i,
    feminine: /(?:a|[csg]ión|dad|tud)$/i,
    joined: (before, noun) => before + noun,
  },
};
