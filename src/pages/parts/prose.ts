import { sum } from '../../model/figures.ts';
import { runsOf } from '../../model/groups.ts';
import { isRef, say, type Fact, type Facts, type Phrase } from '../../model/phrase.ts';
import { trusted, type Html } from '../../words/html.ts';
import type { Voice } from '../../words/voice.ts';

export interface Sentence {
  readonly phrase: Phrase;
  /** The marks that lead to its rule and its source. */
  readonly marks: Html | false;
  /** Whether it starts a paragraph. */
  readonly opens: boolean;
}

/** A sentence in words. Everything in it is markup. */
interface Worded {
  readonly words: string;
  readonly marks: string;
  readonly opens: boolean;
  /** Whether it says "it" or "there" of the sentence before, and so stays in its paragraph. */
  readonly leans: boolean;
  /** The factions and places that it speaks of. */
  readonly topics: readonly string[];
  /** Set if it is a faction's name and then what that faction did. `deed` has no full stop. */
  readonly act: { readonly actor: string; readonly deed: string } | undefined;
}

const MOST_DEEDS = 3;
/** A paragraph may end once it has the first of these many letters, and must after the second. */
const [ENOUGH, TOO_MANY] = [130, 420];
// What follows a name is no deed if it names a second actor, or if its verb would not suit "they".
const DEED = /^ (?!(?:and|or|is|was|has|i|y|e|o) )(\p{Ll}(?:(?!\. ).)*)\.$/su;
const NAME_LINK = /<a(?: class="liveried"[^>]*| href="[^"]*")>([^<]*)<\/a>/g;

function actIn(voice: Voice, words: string, facts: readonly (Fact | undefined)[]): Worded['act'] {
  for (const fact of facts) {
    const actor =
      isRef(fact) && fact.ref !== 'place' ? voice.html(say('chronicle.actor', { who: fact })).html : undefined;
    const deed = actor !== undefined && words.startsWith(actor) ? DEED.exec(words.slice(actor.length))?.[1] : undefined;
    if (actor !== undefined && deed !== undefined) return { actor, deed };
  }
  return undefined;
}

const idOf = (fact: Fact | undefined): string | undefined => (isRef(fact) ? fact.id : undefined);

/** The place on which the last sentence ended, and who that sentence was about. */
interface Focus {
  readonly place: string | undefined;
  readonly link: string;
  readonly who: string | undefined;
}

/** A message may leave the place unnamed if it is `there`, or if the same faction goes on `thence`. */
function bearings(focus: Focus | undefined, { place, from, who }: Facts) {
  if (!focus) return undefined;
  if (idOf(place) === focus.place) return { there: true };
  return idOf(from) === focus.place && idOf(who) === focus.who ? { thence: true } : undefined;
}

function worded(voice: Voice, sentences: readonly Sentence[]): Worded[] {
  let focus: Focus | undefined;
  return sentences.flatMap(({ phrase: { say: key, facts = {} }, marks, opens }) => {
    const more = opens ? undefined : bearings(focus, facts);
    const words = voice.html(say(key, more ? { ...facts, ...more } : facts)).html;
    if (words === '') return [];
    const leans = more !== undefined && focus !== undefined && !words.includes(focus.link);
    const { place, who } = facts;
    const link = isRef(place) ? voice.html(place).html : undefined;
    const isInFocus = link !== undefined && (words.endsWith(`${link}.`) || (leans && more.there));
    focus = isInFocus ? { place: idOf(place), link, who: idOf(who) } : undefined;
    const told = Object.values(facts);
    const topics = told.flat().flatMap((fact) => idOf(fact) ?? []);
    return { words, marks: marks ? marks.html : '', opens, leans, topics, act: actIn(voice, words, told) };
  });
}

/** Whether a deed may be told in the same breath as those before it: they share an actor, and the last is a plain one. */
function followsOn(run: readonly Worded[], { act, opens }: Worded): boolean {
  const last = run.at(-1)?.act;
  if (!act || opens || run.length >= MOST_DEEDS || last?.actor !== act.actor) return false;
  return !/[,:;] /.test(last.deed);
}

/** "The Rooks advanced to the Mint, claimed the Mint and dug in", from three sentences. */
function inOneBreath(voice: Voice, run: readonly Worded[]): Worded[] {
  const [first, last] = [run[0], run.at(-1)];
  if (!first?.act || !last?.act || first === last) return [...run];
  const deeds = run.slice(0, -1).map(({ act, marks }) => `${act?.deed ?? ''}${marks}`);
  const { actor } = first.act;
  const deed = `${deeds.join(', ')} ${voice.html(say('chronicle.and')).html} ${last.act.deed}`;
  const topics = run.flatMap((sentence) => sentence.topics);
  return [{ ...first, words: `${actor} ${deed}.`, marks: last.marks, topics, act: { actor, deed } }];
}

function continuesParagraph(paragraph: readonly Worded[], next: Worded): boolean {
  if (next.leans) return true;
  const letters = sum(paragraph.map(({ words }) => words.replace(/<[^>]*>/g, '').length));
  if (next.opens || letters > TOO_MANY) return false;
  if (letters < ENOUGH) return true;
  const last = paragraph.at(-1);
  if (last?.act && next.act) return last.act.actor === next.act.actor;
  return next.topics.some((id) => last?.topics.includes(id));
}

/** A faction that the last sentence named as its actor is not named again. */
function withPronouns(voice: Voice, paragraph: readonly Worded[]): string[] {
  let named: string | undefined;
  return paragraph.map(({ words, marks, act }) => {
    const isAgain = act !== undefined && act.actor === named;
    named = isAgain ? undefined : act?.actor;
    return (isAgain ? `${voice.html(say('chronicle.again')).html} ${act.deed}.` : words) + marks;
  });
}

/** A name is a link the first time that a paragraph gives it. */
function linkedOnce(paragraph: string): string {
  const seen = new Set<string>();
  return paragraph.replace(NAME_LINK, (link, name: string) => (seen.has(link) ? name : (seen.add(link), link)));
}

/** Runs sentences together as a writer would. Those with no words are left out. */
export function paragraphsOf(voice: Voice, sentences: readonly Sentence[]): Html[] {
  const joined = runsOf(worded(voice, sentences), followsOn).flatMap((run) => inOneBreath(voice, run));
  return runsOf(joined, continuesParagraph).map((paragraph) =>
    trusted(linkedOnce(withPronouns(voice, paragraph).join(' '))),
  );
}
