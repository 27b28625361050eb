import { trackName } from '../../model/entities.ts';
import { groupBy } from '../../model/groups.ts';
import { startOf } from '../../model/node.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';
import { hasFallen, unitFigure, type ShownUnit } from '../../model/unit.ts';
import type { Picture } from '../../stories/media.ts';
import { dotted, html, type Html } from '../../words/html.ts';
import { nameList, paragraph, section, UNSEARCHED, type Parts } from '../layout.ts';
import type { Campaign } from '../parts/campaign.ts';
import { roundName } from '../parts/chapters.ts';
import { colourStyle } from '../parts/chip.ts';
import { deedsOf, refOf, unitsOf, type RegisteredUnit } from './register.ts';

export const pictureOf = ({ media }: Campaign, { picture }: ShownUnit): Picture | undefined =>
  picture && media.picture({ value: picture.path, at: startOf(picture.file) });

/** Its picture, or else its initial. It only decorates a name. */
function portraitOf(campaign: Campaign, unit: ShownUnit): Html {
  const picture = pictureOf(campaign, unit);
  const [initial = ''] = /[\p{L}\p{N}]/u.exec(unit.name) ?? [];
  return picture
    ? html`<img class="portrait" src="${picture.small}" srcset="${picture.srcset}" sizes="72px" alt="" width="72" height="72" loading="lazy">`
    : html`<span class="portrait" data-initial="${initial}" aria-hidden="true"></span>`;
}

/** A mark that is held several times is listed once, with its count. */
export function markList(marks: readonly string[]): Html | false {
  const items = Array.from(
    groupBy(marks, String),
    ([mark, { length }]) => html`<li>${mark}${length > 1 && ` ×${length}`}</li>`,
  );
  return items.length > 0 && html`<ul class="marks">${items}</ul>`;
}

/** Its type and its levels. */
export const rankOf = ({ type, levels }: ShownUnit): Html => dotted([type, ...Object.values(levels)]);

/** Whatever keeps it from the next game, or else where it stands. */
export function statusOf(campaign: Campaign, { id, shown }: RegisteredUnit): Fact {
  const { status, misses, captor, at } = shown;
  if (status === 'ready') return at === null ? null : say('unit.at', { place: placeRef(at) });
  if (!hasFallen(shown)) return say(`unit.${status}`, { misses, captor: captor && factionRef(captor) });
  const fall = deedsOf(campaign)
    .of(id)
    .findLast(({ event }) => event.type === `unit-${status}`);
  const foes = fall?.battle?.between.filter((other) => other !== shown.faction).map(factionRef);
  return say(`unit.${status}`, { round: fall && roundName(campaign, fall.event.round), foes });
}

function cardOf(campaign: Campaign, unit: RegisteredUnit): Html {
  const { voice, history, addresses } = campaign;
  const { id, shown } = unit;
  const [rank, status] = [rankOf(shown), statusOf(campaign, unit)];
  const figures = history.register.tracks.map(
    (track) =>
      html`<div><dt>${voice.text(trackName(track))}</dt><dd>${voice.number(unitFigure(shown, track.id))}</dd></div>`,
  );
  return html`<li class="${shown.status}">${portraitOf(campaign, shown)}
    <div>
      <a href="${addresses.unit(id)}">${shown.name}</a>${rank.html !== '' && paragraph(rank, 'kicker')}${status !== null && paragraph(voice.text(status), 'status')}
    </div>${figures.length > 0 && html`<dl>${figures}</dl>`}${markList(shown.marks)}
  </li>`;
}

function cardsOf(campaign: Campaign, faction: string, units: readonly RegisteredUnit[]): Parts {
  const cards = units.map((unit) => cardOf(campaign, unit));
  return cards.length > 0 && html`<ul class="roster" style="${colourStyle(campaign, faction)}">${cards}</ul>`;
}

export function rosterOf(campaign: Campaign, faction: string): Parts {
  const serving = unitsOf(campaign)
    .byFaction.of(faction)
    .filter(({ shown }) => !hasFallen(shown));
  return cardsOf(campaign, faction, serving);
}

export function fallenOf(campaign: Campaign, faction: string): Parts {
  const fallen = unitsOf(campaign)
    .byFaction.of(faction)
    .filter(({ shown }) => hasFallen(shown));
  return cardsOf(campaign, faction, fallen);
}

/** The faction's own marks. */
export function stashOf({ history }: Campaign, faction: string): Parts {
  const marks = history.register.names.has(faction) && history.latest.state.factions[faction]?.['marks'];
  return Array.isArray(marks) && markList(marks.map(String));
}

/** What a faction's page says of its units and its own marks. Search finds each unit by its own page. */
export function rosterSections(campaign: Campaign, faction: string): Parts {
  const { voice } = campaign;
  const captives = unitsOf(campaign)
    .byCaptor.of(faction)
    .map((unit) => voice.html(say('unit.of', { unit: refOf(unit), who: factionRef(unit.shown.faction) })));
  return [
    section(voice.say('roster.heading'), rosterOf(campaign, faction), { id: 'roster', ...UNSEARCHED }),
    section(voice.say('roster.stash'), stashOf(campaign, faction)),
    section(voice.say('roster.captives'), nameList(captives), UNSEARCHED),
    section(voice.say('roster.fallen'), fallenOf(campaign, faction), { id: 'fallen', ...UNSEARCHED }),
  ];
}
