import { onceEachWith } from '../../model/once.ts';
import { sideOrFactionRef, type Ref } from '../../model/phrase.ts';
import type { Picture } from '../../stories/media.ts';
import { html, type Html } from '../../words/html.ts';
import { hasPage, type Campaign } from './campaign.ts';

/** A faction or a side, where an id may be either. */
export const holderRef = ({ history }: Campaign, id: string): Ref => sideOrFactionRef(history.sides, id);

/** The inline style that lends an element the colours of a faction or side. */
export function colourStyle({ palette }: Pick<Campaign, 'palette'>, id: string): string {
  const colours = palette.get(id);
  return colours ? `--colour:${colours.colour};--on-colour:${colours.ink}` : '';
}

export function emblemOf({ history, media }: Campaign, id: string): Picture | undefined {
  const emblem = history.factions.get(id)?.emblem;
  return emblem && media.picture(emblem);
}

/** Its emblem, or else a shield with its initials. It only decorates a name. */
export const shield = onceEachWith((campaign: Campaign, id: string): Html => {
  const picture = emblemOf(campaign, id);
  const initials = picture ? '' : campaign.palette.get(id)?.initials;
  return html`<span class="shield" style="${colourStyle(campaign, id)}" data-initials="${initials}" aria-hidden="true">
    ${picture && html`<img src="${picture.small}" alt="" width="32" height="32">`}
  </span>`;
});

/** A faction's or side's shield and name, as a link. */
export function chip(campaign: Campaign, ref: Ref): Html {
  const inner = html`${shield(campaign, ref.id)}<span>${campaign.voice.text(ref)}</span>`;
  return hasPage(campaign.history, ref)
    ? html`<a class="chip" href="${campaign.addresses.of(ref)}">${inner}</a>`
    : html`<span class="chip">${inner}</span>`;
}
