import type { Battle } from '../model/battle.ts';
import { known } from '../model/id.ts';
import { factionRef, placeRef } from '../model/phrase.ts';
import { html } from '../words/html.ts';
import { labelsOf } from '../words/voice.ts';
import { frameOf } from './frame.ts';
import { articleList, battleList, div, mapPart, page, paragraph, section } from './layout.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { Filter, Page } from './page.ts';
import { blockSetting, briefingOf, panelFrom } from './panels.ts';
import { battleRow, reportsOf } from './parts/battles.ts';
import { blocksHtml } from './parts/blocks.ts';
import type { Campaign } from './parts/campaign.ts';
import { roundName } from './parts/chapters.ts';
import { citation } from './parts/citations.ts';
import { indexOf } from './parts/event-index.ts';
import { sentenceOf } from './parts/sentences.ts';
import { articlesOf } from './stories/articles.ts';

function filtersOf(campaign: Campaign): Filter[] {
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

export function battlesPage(campaign: Campaign): Page {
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
  const cover = { title: voice.say('nav.battles'), subtitle };
  const filters = filtersOf(campaign);
  const labels = labelsOf(voice, 'battles', ['any', 'shown']);
  return page(
    frameOf(campaign, { address: addresses.battles, cover, searchable: false }),
    div(
      'column broad',
      filters.length > 0 && { kind: 'filters', filters, count: battles.length, labels },
      battles.length === 0 && paragraph(voice.say('battles.quiet'), 'note centred'),
      [...battlesIn]
        .reverse()
        .map(([round, games]) =>
          section(roundName(campaign, round), battleList(games.map(briefed)), { class: 'fixtures' }),
        ),
    ),
  );
}

export function battlePage(campaign: Campaign, battle: Battle, searchable = true): Page {
  const { voice } = campaign;
  const row = battleRow(campaign, battle);
  const event = known(indexOf(campaign).battleEvents, battle);
  const sentence = sentenceOf(campaign, event);
  const reports = articlesOf(campaign, reportsOf(campaign, battle), 2, { title: row.title, date: battle.date });
  const frame = frameOf(campaign, {
    address: row.href,
    section: 'battles',
    cover: { title: row.title, subtitle: row.about },
    title: `${row.title} (${roundName(campaign, battle.round)})`,
    description: voice.text(sentence),
    round: battle.round,
    searchable,
  });
  const briefing = panelFrom(campaign, briefingOf(campaign, battle), 3);
  const map =
    battle.place === undefined ? undefined : mapsOf(campaign).board({ round: battle.round, focus: battle.place });
  const text = div(
    'column',
    { kind: 'battles', rows: [row], untitled: true },
    battle.outcome && paragraph([voice.html(sentence), citation(campaign, event)], 'centred'),
    articleList(reports, true),
    briefing &&
      section(voice.say('battle.briefing'), [briefing, { kind: 'print', label: voice.say('battle.print') }], {
        class: 'briefing',
      }),
  );
  return page(frame, div('spread', text, map && div('plate', mapPart(map))));
}
