import type { Place } from '../model/entities.ts';
import type { Event } from '../model/event.ts';
import { groupBy } from '../model/groups.ts';
import { onceEach } from '../model/once.ts';
import { factionRef, isRef, placeRef, say, type Facts, type Term } from '../model/phrase.ts';
import { html, type Html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import { articleList, battleList, page, paragraph, section, spread, timeline, UNSEARCHED } from './layout.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { Page } from './page.ts';
import { panelOf } from './panels.ts';
import { battleRow } from './parts/battles.ts';
import type { Campaign } from './parts/campaign.ts';
import { roundLink } from './parts/chapters.ts';
import { colourStyle } from './parts/chip.ts';
import { citation } from './parts/citations.ts';
import { indexOf } from './parts/event-index.ts';
import { reason } from './parts/ledgers.ts';
import { sentenceOf } from './parts/sentences.ts';
import { loreOf } from './stories/articles.ts';

/** On a board with more places than this, search leaves out bare hexes where nothing ever happened. */
const LARGE_BOARD = 400;

/** By place, all that happened there besides its games and its changes of owner, which have sections of their own. */
const eventsAt = onceEach(({ history }: Campaign) =>
  groupBy(
    history.rounds.flatMap(({ events }) => events.filter(({ type }) => type !== 'owner' && type !== 'battle')),
    ({ facts }) => {
      const { place } = facts as Facts;
      return isRef(place) ? place.id : undefined;
    },
  ),
);

/** An event is told as the chronicle tells it, or by the message `annal.<type>` with its `terms`. */
function historyOf(campaign: Campaign, id: string) {
  const { voice } = campaign;
  function told(event: Event): Html[] {
    const [key, facts] = [`annal.${event.type}`, event.facts as Facts & { terms?: Term[] }];
    const [phrase, terms] = voice.has(key) ? [say(key, facts), facts.terms] : [sentenceOf(campaign, event)];
    return voice.text(phrase) === '' ? [] : [reason(campaign, event, phrase, terms)];
  }
  return [...groupBy(eventsAt(campaign).of(id), ({ round }) => round)]
    .map(([round, events]) => ({ when: roundLink(campaign, round), what: html`${events.flatMap(told)}` }))
    .filter(({ what }) => what.html !== '');
}

function holdersOf(campaign: Campaign, id: string) {
  const { voice } = campaign;
  return indexOf(campaign)
    .ownersOf.of(id)
    .map((event) => {
      const words = voice.html(sentenceOf(campaign, event));
      const { to } = event.facts;
      return {
        when: roundLink(campaign, event.round),
        what: html`${words.html ? words : voice.html(say('place.holder', { who: to }))}${citation(campaign, event)}`,
        style: to ? colourStyle(campaign, to.id) : undefined,
      };
    });
}

export function placePage(campaign: Campaign, { id, name }: Place): Page {
  const { history, voice, addresses } = campaign;
  const maps = mapsOf(campaign);
  const owner = history.latest.state.places[id]?.owner;
  const holder = say('place.holder', { who: owner ? factionRef(owner) : null });
  const lore = loreOf(campaign, 'place', id, name);
  const neighbours = maps.neighbours(id).map(placeRef);
  // An id with capitals is a hex's, which players read off the map.
  const code = id !== name && id !== id.toLowerCase() ? id : undefined;
  const { ownersOf, battlesAt } = indexOf(campaign);
  const hasHistory = [ownersOf, battlesAt, eventsAt(campaign)].some((groups) => groups.has(id));
  const frame = frameOf(campaign, {
    address: addresses.place(id),
    cover: { title: name, kicker: html`${code}`, subtitle: voice.html(holder) },
    description: lore[0]?.story.summary ?? voice.text(holder),
    searchable: name !== id || lore.length > 0 || history.places.size <= LARGE_BOARD || hasHistory,
  });
  const holders = timeline(holdersOf(campaign, id)) || paragraph(voice.say('place.unclaimed'), 'note centred');
  const battles = battlesAt.of(id).map((battle) => battleRow(campaign, battle));
  return page(
    frame,
    spread(
      maps.board({ focus: id }),
      articleList(lore, true),
      panelOf(campaign, { kind: 'place', id }),
      neighbours.length > 0 &&
        html`<p class="note" data-pagefind-ignore>${voice.html(say('place.neighbours', { places: neighbours }))}</p>`,
      section(voice.say('place.holders'), holders, UNSEARCHED),
      section(voice.say('place.history'), timeline(historyOf(campaign, id)), UNSEARCHED),
      section(voice.say('nav.battles'), battleList(battles), UNSEARCHED),
    ),
  );
}
