import { duesOf } from '../engine/deadlines.ts';
import { roundNumbered, sightOf, type RoundHistory } from '../engine/history.ts';
import type { PanelPage as PanelPlace } from '../engine/rule-set.ts';
import type { Battle } from '../model/battle.ts';
import type { Block } from '../model/block.ts';
import { div, mapPart } from './layout.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { Box } from './page.ts';
import { blocksHtml, type BlockSetting } from './parts/blocks.ts';
import type { Campaign } from './parts/campaign.ts';
import { toolAddress } from './parts/forms.ts';

export const blockSetting = (campaign: Campaign, level: number): BlockSetting => ({
  voice: campaign.voice,
  palette: campaign.palette,
  level,
  toolAddress: (block) => toolAddress(campaign, block),
});

/** Blocks as a page shows them, if they come to anything. `level` is that of their headings. */
export function panelFrom(campaign: Campaign, blocks: readonly Block[], level: number): Box | undefined {
  const setting = blockSetting(campaign, level);
  const parts = blocks.map((block) => {
    if (block.kind === 'scene') return mapPart(mapsOf(campaign).scene(block.scene, block.title));
    const markup = blocksHtml(setting, [block]);
    return markup.html !== '' && markup;
  });
  return parts.some(Boolean) ? div('blocks', parts) : undefined;
}

/** What the rule set has to add to a page. */
export function panelOf(campaign: Campaign, place: PanelPlace, round: RoundHistory = campaign.history.latest) {
  const { history } = campaign;
  const page = 'id' in place ? place : { ...place, hasDeadline: duesOf(history, round.number).length > 0 };
  return panelFrom(campaign, history.rules.panel?.(sightOf(history, round), page) ?? [], 2);
}

/** What the players of a pending game need at the table. */
export function briefingOf({ history }: Campaign, battle: Battle): readonly Block[] {
  const round = roundNumbered(history, battle.round);
  return round && !battle.outcome ? (history.rules.briefing?.(sightOf(history, round), battle) ?? []) : [];
}
