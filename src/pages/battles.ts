import type { Battle } from '../model/battle.ts';
import { known } from '../model/id.ts';
import { factionRef, placeRef } from '../model/phrase.ts';
import { html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import { blockSetting, briefingOf, panelFrom } from './panels.ts';
import { battleRow, reportsOf } from './parts/battles.ts';
import { blocksHtml } from './parts/blocks.ts';
import type { Campaign } from './parts/campaign.ts';
import { roundName } from './parts/chapters.ts';
import { citation } from './parts/citations.ts';
import { indexOf } from './parts/event-index.ts';
import { sentenceOf } from './parts/sentences.ts';
import { talesOf } from './stories/articles.ts';

function filtersOf(campaign: Campaign) {
  const { history, voice } = campaign;
  const { battlesIn, battlesOf, battlesAt } = indexOf(campaign);
  const factions = [...history.factions.keys()].filter((id) => battlesOf.has(id));
  const places = [...history.places.keys()].filter((id) => battlesAt.has(id));
  const choices = {
    faction: factions.map((id) => ({ value: id, label: voice.text(factionRef(id)) })),
    round: Array.from(battlesIn.keys(), (round) => ({ value: String(round), label: roundName(campaign, round) })),
    place: places.map((id) => ({ value: id, label: voice.text(placeRef(id)) })),
  };
  return Object.entries(choices)
    .map(([name, options]) => ({ name, label: voice.say(`battles.filter.${name}`), options }))
    .filter(({ options }) => options.length > 1);
}

export function battlesPage(campaign: Campaign) {
  const { voice, addresses } = campaign;
  const { battles, battlesIn } = indexOf(campaign);
  const pending = battles.filter(({ outcome }) => !outcome).length;
  const subtitle = html`${voice.say('battles.count', { count: battles.length, pending })}`;
  function briefed(battle: Battle) {
    const blocks = blocksHtml(blockSetting(campaign, 3), briefingOf(campaign, battle));
    const briefing = blocks.html === '' ? undefined : { label: voice.say('battle.briefing'), blocks };
    const keys = { round: battle.round, place: battle.place, factions: battle.between.join(' ') };
    return { ...battleRow(campaign, battle), briefing, keys };
  }
  return {
    kind: 'battles' as const,
    frame: frameOf(campaign, {
      address: addresses.battles,
      cover: { title: voice.say('nav.battles'), subtitle },
      searchable: false,
    }),
    count: battles.length,
    filters: filtersOf(campaign),
    rounds: [...battlesIn].reverse().map(([round, games]) => ({
      name: roundName(campaign, round),
      rows: games.map(briefed),
    })),
  };
}

export function battlePage(campaign: Campaign, battle: Battle) {
  const { voice } = campaign;
  const row = battleRow(campaign, battle);
  const event = known(indexOf(campaign).battleEvents, battle);
  const sentence = sentenceOf(campaign, event);
  const reports = talesOf(campaign, reportsOf(campaign, battle), 2, { title: row.title, date: battle.date });
  return {
    kind: 'battle' as const,
    frame: frameOf(campaign, {
      address: row.href,
      section: 'battles',
      cover: { title: row.title, subtitle: row.about },
      title: `${row.title} (${roundName(campaign, battle.round)})`,
      description: voice.text(sentence),
      round: battle.round,
      searchable: reports.length > 0 || battle.title !== undefined,
    }),
    row,
    sentence: html`${voice.html(sentence)}${battle.outcome && citation(campaign, event)}`,
    briefing: panelFrom(campaign, briefingOf(campaign, battle), 3),
    reports,
    map: battle.place === undefined ? undefined : mapsOf(campaign).board({ round: battle.round, focus: battle.place }),
  };
}
