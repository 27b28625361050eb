import type { RoundHistory } from '../../engine/history.ts';
import { tableOf } from '../../engine/ranking.ts';
import { isEvent, type Event } from '../../model/event.ts';
import { exactly } from '../../model/figures.ts';
import { groupBy } from '../../model/groups.ts';
import { factionRef, type Fact, type Ref, type Term } from '../../model/phrase.ts';
import { html, type Html } from '../../words/html.ts';
import { termsHtml } from './blocks.ts';
import type { Campaign } from './campaign.ts';
import { roundLink } from './chapters.ts';
import { chip } from './chip.ts';
import { citation } from './citations.ts';
import { indexOf, type PostingEvent } from './event-index.ts';
import { figureName } from './sentences.ts';
import { figureOf } from './standings.ts';

interface LedgerRow {
  readonly round: Html | undefined;
  readonly why: Html;
  readonly amount: string;
  readonly total: string;
}

/** The postings that add up to one figure. */
export interface FigureLedger {
  readonly anchor: string;
  readonly name: string;
  readonly total: string;
  readonly rows: readonly LedgerRow[];
  /** In place of rows, for a figure that a formula gives. */
  readonly working?: Html | undefined;
}

/** Some words about an event, with its marks and any terms that add up to its figure. */
export function reason(campaign: Campaign, event: Event, why: Fact, terms: readonly Term[] = []): Html {
  const { voice } = campaign;
  const sum =
    terms.length > 0 &&
    html`<details><summary>${voice.say('ledger.terms')}</summary>${termsHtml(voice, terms)}</details>`;
  return html`<div class="why">${voice.html(why)}${citation(campaign, event)}</div>${sum}`;
}

/** A formula, the same with its terms filled in, and what each of those came to. */
export function workingOf({ history, voice }: Campaign, id: string, track: string): Html | undefined {
  const working = history.workings(id, track);
  const line = ({ label, amount }: Term) =>
    html`<div><dt>${voice.text(label)}</dt><dd>${voice.number(amount)}</dd></div>`;
  return (
    working &&
    html`<p class="working">${working.formula} = <strong>${working.filledIn}</strong></p><dl class="terms">${working.terms.map(line)}</dl>`
  );
}

/** A ledger for each track that the viewer may see. A side's ends with what its factions bring. */
export function ledgersOf(campaign: Campaign, who: Ref): FigureLedger[] {
  const { history, voice, addresses } = campaign;
  const postings = groupBy(indexOf(campaign).postingsOf.of(who.id), ({ facts }) => facts.track);
  const members = history.sides.get(who.id)?.factions.map(factionRef) ?? [];
  return history.tracks.flatMap(({ id: track }) => {
    const figure = figureOf(history.latest, who, track);
    if (figure === undefined) return [];
    let total = 0;
    const row = (round: Html | undefined, why: Html, amount: number): LedgerRow => {
      total = exactly(total + amount);
      return { round, why, amount: voice.signed(amount), total: voice.number(total) };
    };
    const own = postings
      .of(track)
      .map((event) =>
        row(
          roundLink(campaign, event.round),
          reason(campaign, event, event.facts.why, event.facts.terms),
          event.facts.amount,
        ),
      );
    const brought = members.flatMap((member) => {
      const amount = figureOf(history.latest, member, track);
      const link = html`<a href="${addresses.ledger(member, track)}">${voice.text(member)}</a>`;
      return amount === undefined ? [] : [row(undefined, link, amount)];
    });
    const name = voice.text(figureName(campaign, track));
    const working = who.ref === 'faction' ? workingOf(campaign, who.id, track) : undefined;
    return [{ anchor: `ledger-${track}`, name, total: voice.number(figure), working, rows: [...own, ...brought] }];
  });
}

/** A round's postings to the figures in its table, by faction or side. */
export function postingsIn(campaign: Campaign, { events, options }: RoundHistory): { who: Html; postings: Html[] }[] {
  const { voice, addresses } = campaign;
  const { columns } = tableOf(campaign.history, options);
  const postings = events
    .filter((event) => isEvent(event, 'posting'))
    .filter(({ facts }) => columns.includes(facts.track));
  const line = (event: PostingEvent) => {
    const { who, track, amount, why } = event.facts;
    const figure = `${voice.signed(amount)} ${voice.text(figureName(campaign, track))}`;
    return html`<a class="amount" href="${addresses.ledger(who, track)}">${figure}</a> ${voice.html(why)}${citation(campaign, event)}`;
  };
  return [...groupBy(postings, ({ facts }) => facts.who.id).values()].flatMap((own) =>
    own[0] ? [{ who: chip(campaign, own[0].facts.who), postings: own.map(line) }] : [],
  );
}
