import { HEAD_TO_HEAD, type Title } from '../../model/league.ts';
import { factionRef, say, type Fact } from '../../model/phrase.ts';
import { unitsShown } from '../../model/unit.ts';
import { dotted, html, type Html } from '../../words/html.ts';
import type { Parts } from '../layout.ts';
import type { Campaign } from '../parts/campaign.ts';
import { chip } from '../parts/chip.ts';
import { figureName } from '../parts/sentences.ts';
import { leagueOf, leagueStateOf } from './league.ts';

const MOST_HOLDERS = 6;

function titleCard(campaign: Campaign, { id, name, of, ranking }: Title): Html {
  const { voice, history } = campaign;
  const { factions } = history.latest.state;
  const units = unitsShown(history.latest.state);
  const holders = leagueStateOf(campaign).titles?.[id] ?? [];
  function holder(who: string): Html {
    const unit = of === 'units' ? units[who] : undefined;
    const named: Fact = unit
      ? say('titles.unit', { unit: { unit: who, name: unit.name }, faction: factionRef(unit.faction) })
      : null;
    return html`<dd>${unit ? voice.html(named) : chip(campaign, factionRef(who))}</dd>`;
  }
  const figures = (of === 'units' ? units : factions)[holders[0] ?? ''];
  const amounts = ranking
    .filter(({ key }) => key !== HEAD_TO_HEAD)
    .map(({ key }) => voice.say('field.entered', { label: figureName(campaign, key), value: Number(figures?.[key]) }));
  const more = holders.length > MOST_HOLDERS && voice.say('titles.more', { count: holders.length - MOST_HOLDERS });
  const note = figures ? dotted([more, ...amounts]) : voice.say('titles.vacant');
  return html`<div><dt>${name}</dt>${holders.slice(0, MOST_HOLDERS).map(holder)}<dd class="note">${note}</dd></div>`;
}

/** Each title with those who hold it now. */
export function titleList(campaign: Campaign): Parts {
  const cards = Array.from(leagueOf(campaign).titles.values(), (title) => titleCard(campaign, title));
  return cards.length > 0 && html`<dl class="titles">${cards}</dl>`;
}
