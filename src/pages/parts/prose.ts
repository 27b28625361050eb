import { sum } from '../../model/figures.ts';
import { runsOf } from '../../model/groups.ts';
import { isRef, say, type Fact, type Facts, type Phrase } from '../../model/phrase.ts';
import { trusted, type Html } from '../../words/html.ts';
import type { Voice } from '../../words/voice.ts';
import { markupOf, textOf, type Name, type Wording } from '../../words/wording.ts';

export interface Sentence {
  readonly phrase: Phrase;
  /** The marks that lead to its rule and its source. */
  readonly marks: Html | false;
  /** Whether it starts a paragraph. */
  readonly opens: boolean;
}

/** Words, names and marks. */
type Line = readonly (Wording[number] | Html | false)[];

interface Worded extends Omit<Sentence, 'phrase'> {
  readonly words: Line;
  /** Whether it says "it" or "there" of the sentence before, and so stays in its paragraph. */
  readonly refersBack: boolean;
  /** The factions and places that it speaks of. */
  readonly topics: readonly string[];
  /** Set if it is a faction's name and then what that faction did. `deed` has no full stop. */
  readonly act: { readonly who: string; readonly actor: Wording; readonly deed: Line } | undefined;
}

const MOST_DEEDS = 3;
/** A paragraph may end once it has the first of these many letters, and must after the second. */
const [ENOUGH, TOO_MANY] = [130, 420];
// What follows a name is no deed if it names a second actor, or if its verb would not suit "they".
const DEED = /^ (?!(?:and|or|is|was|has|i|y|e|o) )\p{Ll}(?:(?!\. ).)*\.$/su;

const isWording = (piece: Line[number]): piece is Wording[number] =>
  typeof piece === 'string' || (piece && 'name' in piece);

/** A line's own words, with a capital in place of each name, since a name may hold any punctuation. */
const outlineOf = (line: Line): string =>
  line
    .filter(isWording)
    .map((piece) => (typeof piece === 'string' ? piece : 'N'))
    .join('');

function actIn(voice: Voice, words: Wording, facts: readonly (Fact | undefined)[]): Worded['act'] {
  for (const who of facts.filter(isRef).filter(({ ref }) => ref !== 'place')) {
    const actor = voice.wording(say('chronicle.actor', { who }));
    const rest = words.slice(actor.length);
    if (!actor.every((piece, index) => piece === words[index]) || !DEED.test(outlineOf(rest))) continue;
    // The space after the actor and the full stop are cut off.
    const deed = rest.map((piece, index) =>
      typeof piece === 'string' ? piece.slice(index === 0 ? 1 : 0, index === rest.length - 1 ? -1 : undefined) : piece,
    );
    return { who: who.id, actor, deed };
  }
  return undefined;
}

const idOf = (fact: Fact | undefined): string | undefined => (isRef(fact) ? fact.id : undefined);

/** The place on which the last sentence ended, and who that sentence was about. */
interface Focus {
  readonly place: string | undefined;
  readonly name: Wording[number];
  readonly who: string | undefined;
}

/** A message may leave the place unnamed if it is `there`, or if the same faction goes on `thence`. */
function backReference(focus: Focus, { place, from, who }: Facts) {
  if (idOf(place) === focus.place) return { there: true };
  return idOf(from) === focus.place && idOf(who) === focus.who ? { thence: true } : undefined;
}

function worded(voice: Voice, sentences: readonly Sentence[]): Worded[] {
  let focus: Focus | undefined;
  return sentences.flatMap(({ phrase: { say: key, facts = {} }, marks, opens }) => {
    const back = focus && !opens ? backReference(focus, facts) : undefined;
    const words = voice.wording(say(key, { ...facts, ...back }));
    if (words.length === 0) return [];
    const refersBack = back !== undefined && !words.some((piece) => piece === focus?.name);
    const { place, who } = facts;
    const [name] = isRef(place) ? voice.wording(place) : [];
    const isInFocus = (words.at(-2) === name && words.at(-1) === '.') || (refersBack && back.there);
    focus = name && isInFocus ? { place: idOf(place), name, who: idOf(who) } : undefined;
    const told = Object.values(facts).flat();
    const topics = told.flatMap((fact) => idOf(fact) ?? []);
    return { words, marks, opens, refersBack, topics, act: actIn(voice, words, told) };
  });
}

/** Whether a deed may join those before it in one sentence: they share an actor, and the last has no clauses. */
function followsOn(run: readonly Worded[], { act, opens }: Worded): boolean {
  const last = run.at(-1)?.act;
  if (!act || opens || run.length >= MOST_DEEDS || last?.who !== act.who) return false;
  return !/[,:;] /.test(outlineOf(last.deed));
}

/** "The Rooks advanced to the Mint, claimed it and dug in", from three sentences. */
function joinDeeds(voice: Voice, run: readonly Worded[]): Worded[] {
  const [first, last] = [run[0], run.at(-1)];
  if (!first?.act || !last?.act || first === last) return [...run];
  const earlier = run.slice(0, -1).flatMap(({ act, marks }, index) => [index > 0 && ', ', ...(act?.deed ?? []), marks]);
  const deed = [...earlier, ` ${voice.say('chronicle.and')} `, ...last.act.deed];
  const topics = run.flatMap((sentence) => sentence.topics);
  return [
    {
      ...first,
      words: [...first.act.actor, ' ', ...deed, '.'],
      marks: last.marks,
      topics,
      act: { ...first.act, deed },
    },
  ];
}

function continuesParagraph(paragraph: readonly Worded[], next: Worded): boolean {
  if (next.refersBack) return true;
  const letters = sum(paragraph.map(({ words }) => textOf(words.filter(isWording)).length));
  if (next.opens || letters > TOO_MANY) return false;
  if (letters < ENOUGH) return true;
  const last = paragraph.at(-1);
  if (last?.act && next.act) return last.act.who === next.act.who;
  return next.topics.some((id) => last?.topics.includes(id));
}

/** A faction that the last sentence named as its actor is not named again. */
function withPronouns(voice: Voice, paragraph: readonly Worded[]): Line {
  let named: string | undefined;
  return paragraph.flatMap(({ words, marks, act }, index) => {
    const isAgain = act !== undefined && act.who === named;
    named = isAgain ? undefined : act?.who;
    return [index > 0 && ' ', ...(isAgain ? [`${voice.say('chronicle.again')} `, ...act.deed, '.'] : words), marks];
  });
}

/** A name is a link the first time that a paragraph gives it. */
function linkedOnce(paragraph: Line): Html {
  const linked = new Set<Name>();
  function markup(piece: Line[number]): string {
    if (!isWording(piece)) return piece ? piece.html : '';
    if (typeof piece === 'string' || linked.has(piece)) return markupOf([textOf([piece])]);
    linked.add(piece);
    return markupOf([piece]);
  }
  return trusted(paragraph.map(markup).join(''));
}

/** Runs sentences together as a writer would. Those with no words are left out. */
export function paragraphsOf(voice: Voice, sentences: readonly Sentence[]): Html[] {
  const joined = runsOf(worded(voice, sentences), followsOn).flatMap((run) => joinDeeds(voice, run));
  return runsOf(joined, continuesParagraph).map((paragraph) => linkedOnce(withPronouns(voice, paragraph)));
}
