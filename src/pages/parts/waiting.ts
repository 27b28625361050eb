import { duesOf } from '../../engine/deadlines.ts';
import type { Asked } from '../../engine/history.ts';
import { meetingOf, postponedGames } from '../../inbox/forms/games.ts';
import { groupBy, Groups } from '../../model/groups.ts';
import { factionRef, say, type Phrase } from '../../model/phrase.ts';
import { html, type Html } from '../../words/html.ts';
import { battleRow, pendingBattlesOf, type BattleRow, type Link } from './battles.ts';
import type { Campaign } from './campaign.ts';
import { chip, holderRef } from './chip.ts';
import { deadlineNotes } from './deadlines.ts';
import { formAddress, formsAddress } from './forms.ts';

/** One thing that somebody has to do, or may. */
export interface ToDo {
  readonly what: Html;
  readonly form: Link;
}

export interface WaitingView {
  readonly heading: string;
  readonly deadlines: readonly Html[];
  readonly lists: readonly { readonly heading: string; readonly toDos: readonly ToDo[] }[];
  /** What may be sent, though nothing waits for it. Several are folded away. */
  readonly offers: { readonly heading: string; readonly toDos: readonly ToDo[] };
  readonly battles: readonly BattleRow[];
  readonly notes: readonly Html[];
  readonly forms: Link;
}

function toDoOf(campaign: Campaign, asked: Asked, titled = true): ToDo {
  const { voice } = campaign;
  const who = asked.by !== undefined && chip(campaign, holderRef(campaign, asked.by));
  return {
    what: html`${who}${titled && html`<span class="to-do">${voice.html(asked.title)}</span>`}`,
    form: { href: formAddress(campaign, asked), label: voice.say(`waiting.do.${asked.slot.kind}`) },
  };
}

/** Games that were put off and may be reported at any time, each with its factions. */
function postponedToDos(campaign: Campaign): (ToDo & { readonly between: readonly string[] })[] {
  const { history, voice } = campaign;
  const invitation = history.offered.find(({ slot }) => slot.kind === 'unlisted');
  if (!invitation) return [];
  return postponedGames(history).map((game) => ({
    ...toDoOf(campaign, invitation),
    what: html`<span class="to-do">${voice.html(say('waiting.put-off', { game: meetingOf(game), round: game.round }))}</span>`,
    between: game.between,
  }));
}

/** What each faction owes: its orders, its games, and the dice and choices that are its own or its side's. */
export function toDosByFaction(campaign: Campaign): Groups<string, ToDo> {
  const { history, voice, addresses } = campaign;
  const games = new Map(Array.from(pendingBattlesOf(campaign), ([battle, asked]) => [asked, battle]));
  const owed = new Groups<string, ToDo>();
  for (const asked of history.pending) {
    const { slot, by, anyOf = [], title } = asked;
    const game = games.get(asked);
    const what = game ? html`<a href="${addresses.battle(game.id)}">${voice.text(title)}</a>` : voice.html(title);
    const toDo = { ...toDoOf(campaign, asked), what: html`<span class="to-do">${what}</span>` };
    const owers =
      slot.kind === 'battle' ? slot.between : by === undefined ? anyOf : (history.sides.get(by)?.factions ?? [by]);
    for (const faction of owers) owed.add(faction, toDo);
  }
  for (const { between, ...toDo } of postponedToDos(campaign)) for (const faction of between) owed.add(faction, toDo);
  return owed;
}

/** What else there is to say of the wait. */
export function waitingNotes({ history }: Campaign): Phrase[] {
  const { pending, secretPending, answered, openedBy, done, heldBack, latest } = history;
  const round = latest.number;
  const postponed = postponedGames(history).map(meetingOf);
  const isIdle = !history.partial && pending.length === 0 && !secretPending && openedBy.length === 0;
  return [
    answered.length > 0 && say('waiting.answered', { who: answered.map(factionRef) }),
    postponed.length > 0 && say('waiting.still-to-play', { games: postponed }),
    secretPending && say('waiting.secret'),
    openedBy.length > 0 && say('waiting.open', { round, hasDeadline: duesOf(history, round).length > 0 }),
    done.length > 0 && say('waiting.done', { who: done.map(factionRef) }),
    history.partial && say('private.partial'),
    isIdle && say('waiting.idle', { round }),
    heldBack.length > 0 && say('waiting.held-back', { rounds: heldBack }),
  ].filter((note) => note !== false);
}

/** Who the campaign is waiting for, unless it has finished. */
export function waitingOf(campaign: Campaign): WaitingView | undefined {
  const { history, voice } = campaign;
  if (history.latest.state.status === 'finished') return undefined;
  const games = pendingBattlesOf(campaign);
  const listed = new Set(games.values());
  const byHeading = groupBy(
    history.pending.filter((asked) => !listed.has(asked)),
    ({ slot, title }) => (slot.kind === 'orders' ? voice.text(title) : voice.say(`waiting.${slot.kind}`)),
  );
  const lists = Array.from(byHeading, ([heading, questions]) => ({
    heading,
    toDos: questions.map((asked) => toDoOf(campaign, asked, asked.slot.kind !== 'orders')),
  }));
  const postponed = postponedToDos(campaign);
  if (postponed.length > 0) lists.push({ heading: voice.say('result.postponed'), toDos: postponed });
  const notes = waitingNotes(campaign).filter((note) => postponed.length === 0 || note.say !== 'waiting.still-to-play');
  const offers = history.offered.map((asked) => toDoOf(campaign, asked));
  return {
    heading: voice.say('waiting.heading'),
    deadlines: deadlineNotes(campaign),
    lists,
    offers: { heading: voice.say('waiting.offered', { count: offers.length }), toDos: offers },
    battles: [...games.keys()].map((battle) => battleRow(campaign, battle)),
    notes: notes.map((note) => voice.html(note)),
    forms: { href: formsAddress(campaign), label: voice.say('waiting.forms') },
  };
}

/** The same in a few words, for a cover. */
export function waitingSummary({ history: { pending, secretPending }, voice }: Campaign): string | undefined {
  const counts = Array.from(
    groupBy(pending, ({ slot }) => slot.kind),
    ([kind, questions]) => say(`waiting.count.${kind}`, { count: questions.length }),
  );
  if (counts.length > 0) return voice.say('waiting.summary', { what: counts });
  return secretPending ? voice.say('waiting.summary', { what: say('waiting.count.secret') }) : undefined;
}
