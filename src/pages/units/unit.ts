import { trackName } from '../../model/entities.ts';
import type { Posting } from '../../model/event.ts';
import { sum } from '../../model/figures.ts';
import { groupBy, runsOf } from '../../model/groups.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, say } from '../../model/phrase.ts';
import { unitFigure } from '../../model/unit.ts';
import { dotted, html, type Html } from '../../words/html.ts';
import { frameOf } from '../frame.ts';
import { articleList, div, figureList, onward, page, section, timeline, UNSEARCHED } from '../layout.ts';
import type { Page } from '../page.ts';
import { battleRow } from '../parts/battles.ts';
import type { Campaign } from '../parts/campaign.ts';
import { roundLink } from '../parts/chapters.ts';
import { colourStyle, shield } from '../parts/chip.ts';
import { reason, workingOf, type FigureLedger } from '../parts/ledgers.ts';
import { sentenceOf } from '../parts/sentences.ts';
import { ledgerSection } from '../sections.ts';
import { loreOf } from '../stories/articles.ts';
import { isUnitsPosting } from './condense.ts';
import { levelsReached } from './levels.ts';
import { deedsOf, unitOf, type Deed, type RegisteredUnit } from './register.ts';
import { markList, pictureOf, rankOf, statusOf } from './roster.ts';

const levelsByUnit = onceEach((campaign: Campaign) =>
  groupBy(
    campaign.history.rounds.flatMap((round) => levelsReached(campaign, round)),
    (event) => unitOf(event)?.unit,
  ),
);

const postingIn = ({ event }: Deed) => event.facts as Posting;

function ledgersOf(campaign: Campaign, { id, shown }: RegisteredUnit): FigureLedger[] {
  const { history, voice } = campaign;
  const postings = groupBy(deedsOf(campaign).of(id), (deed) =>
    isUnitsPosting(deed.event) ? postingIn(deed).track : null,
  );
  return history.register.tracks.map((track) => ({
    anchor: `ledger-${track.id}`,
    name: voice.text(trackName(track)),
    total: voice.number(unitFigure(shown, track.id)),
    working: workingOf(campaign, id, track.id),
    rows: postings.of(track.id).map((deed) => ({
      round: roundLink(campaign, deed.event.round),
      why: reason(campaign, deed.event, postingIn(deed).why),
      amount: voice.signed(postingIn(deed).amount),
      total: voice.number(postingIn(deed).total),
    })),
  }));
}

/** What one game, or the time between games, did to it. Only a game's postings count as deeds. */
function entryFor(campaign: Campaign, deeds: readonly Deed[]): { when: Html; what: Html }[] {
  const { voice } = campaign;
  const [{ battle, event }] = deeds as [Deed];
  const game = battle && battleRow(campaign, battle);
  const earned = groupBy(deeds, (deed) => (battle && isUnitsPosting(deed.event) ? postingIn(deed).track : null));
  const amounts = campaign.history.register.tracks.flatMap((track) => {
    const amount = sum(earned.of(track.id).map((deed) => postingIn(deed).amount));
    return amount === 0 ? [] : [`${voice.signed(amount)} ${voice.text(trackName(track))}`];
  });
  const told = deeds
    .filter((deed) => !isUnitsPosting(deed.event))
    .map((deed) => sentenceOf(campaign, deed.event))
    .map(({ say: key, facts }) => voice.say(key, { ...facts, ownPage: true }));
  if (told.length + amounts.length === 0) return [];
  const when = [roundLink(campaign, event.round), game && html`<a href="${game.href}">${game.title}</a>`];
  const what = html`${told.join(' ')} ${amounts.length > 0 && html`<b class="earned">${amounts.join(' · ')}</b>`}`;
  return [{ when: dotted(when), what }];
}

function storyOfDeeds(campaign: Campaign, id: string) {
  const levels = levelsByUnit(campaign)
    .of(id)
    .map((event): Deed => ({ event, battle: undefined }));
  const deeds = [...deedsOf(campaign).of(id), ...levels].sort((a, b) => a.event.round - b.event.round);
  const together = ([first]: readonly Deed[], next: Deed) =>
    first?.event.round === next.event.round && (first.battle === next.battle || next.event.type === 'unit-level');
  return runsOf(deeds, together).flatMap((run) => entryFor(campaign, run));
}

export function unitPage(campaign: Campaign, unit: RegisteredUnit): Page {
  const { voice, addresses } = campaign;
  const { id, shown } = unit;
  const { name, faction } = shown;
  const [who, lore, picture] = [factionRef(faction), loreOf(campaign, 'unit', id, name), pictureOf(campaign, shown)];
  const ledgers = ledgersOf(campaign, unit);
  const about = [rankOf(shown), voice.html(statusOf(campaign, unit))].filter((words) => words.html !== '');
  const style = colourStyle(campaign, faction);
  const cover = {
    title: name,
    kicker: voice.html(who),
    subtitle: dotted(about),
    crest: { shield: shield(campaign, faction), style },
  };
  const description = lore[0]?.story.summary ?? voice.text(say('unit.of', { unit: name, who }));
  const deeds = storyOfDeeds(campaign, id).map((entry) => ({ ...entry, style }));
  return page(
    frameOf(campaign, { address: addresses.unit(id), cover, description }),
    ledgers.length > 0 &&
      figureList(ledgers.map(({ name, total, anchor }) => ({ name, figure: total, href: `#${anchor}` }))),
    div(
      'column',
      picture &&
        html`<img class="likeness" style="${style}" src="${picture.src}" srcset="${picture.srcset}" sizes="20rem" alt="${name}" width="${picture.width}" height="${picture.height}">`,
      markList(shown.marks),
      articleList(lore, true),
      section(voice.say('unit.deeds'), timeline(deeds), UNSEARCHED),
      ledgerSection(campaign, ledgers),
      onward(`${addresses.faction(faction)}#roster`, voice.say('unit.to-roster', { who })),
    ),
  );
}
