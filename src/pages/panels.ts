import { sightOf, type RoundHistory } from '../engine/history.ts';
import type { Page } from '../engine/rule-set.ts';
import type { MapView } from '../map/map-view.ts';
import type { Battle } from '../model/battle.ts';
import type { Block } from '../model/block.ts';
import type { Html } from '../words/html.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import { blocksHtml, type BlockSetting } from './parts/blocks.ts';
import type { Campaign } from './parts/campaign.ts';
import { toolAddress } from './parts/forms.ts';

/** Blocks as a page shows them: markup, with a map for each scene. */
export type Panel = readonly (Html | { readonly map: MapView })[];

export const blockSetting = (campaign: Campaign, level: number): BlockSetting => ({
  voice: campaign.voice,
  palette: campaign.palette,
  level,
  toolAddress: (block) => toolAddress(campaign, block),
});

export function panelFrom(campaign: Campaign, blocks: readonly Block[], level: number): Panel {
  const setting = blockSetting(campaign, level);
  return blocks.flatMap((block): Panel => {
    if (block.kind === 'scene') return [{ map: mapsOf(campaign).scene(block.scene, block.title) }];
    const markup = blocksHtml(setting, [block]);
    return markup.html === '' ? [] : [markup];
  });
}

/** What the rule set has to add to a page. */
export function panelOf(campaign: Campaign, page: Page, round: RoundHistory = campaign.history.latest): Panel {
  const { history } = campaign;
  return panelFrom(campaign, history.rules.panel?.(sightOf(history, round), page) ?? [], 2);
}

/** What the players of a pending game need at the table. */
export function briefingOf({ history }: Campaign, battle: Battle): readonly Block[] {
  const round = history.rounds[battle.round];
  return round && !battle.outcome ? (history.rules.briefing?.(sightOf(history, round), battle) ?? []) : [];
}
