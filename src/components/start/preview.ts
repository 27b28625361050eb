import type { History } from '../../engine/history.ts';
import { svgOf } from '../../map/map-view.ts';
import { mapsOf } from '../../pages/maps/campaign-maps.ts';
import { campaignAlone } from '../../pages/parts/campaign.ts';
import { shield } from '../../pages/parts/chip.ts';
import { html, trusted, type Html } from '../../words/html.ts';

/** A new campaign's cover, map and factions, as its site will draw them. */
export function previewOf(id: string, history: History): Html {
  const campaign = campaignAlone(id, history);
  const map = mapsOf(campaign).forPicture(history.latest, (region) => region);
  return html`<div data-theme="${history.about.theme}">
    <div class="card-cover"><h3>${campaign.title}</h3></div>
    ${map && html`<div class="map map-view ${map.backdrop}">${trusted(svgOf(map, 'The map'))}</div>`}
    <ul>${Array.from(history.factions.values(), ({ id, name }) => html`<li class="chip">${shield(campaign, id)}${name}</li>`)}</ul>
  </div>`;
}
