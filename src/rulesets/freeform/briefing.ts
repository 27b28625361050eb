import type { Page, Sight } from '../../engine/rule-set.ts';
import type { Battle } from '../../model/battle.ts';
import { heading, paragraph, values, type Block } from '../../model/block.ts';
import type { Track } from '../../model/entities.ts';
import { known } from '../../model/id.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';
import { verdictOn } from './capture.ts';
import { tellWorth } from './draw.ts';
import { ENDINGS, tariffOf, type Rewards } from './options.ts';
import { tellFigures } from './tracks.ts';
import type { Freeform, HouseRules, Setting, Site } from './types.ts';

function rewardRow(tracks: readonly Track[], rewards: Rewards): Fact[] {
  return ENDINGS.map((ending) => {
    const figures = tellFigures(tracks, rewards[ending]);
    return figures.length > 0 ? figures : say('freeform.nothing');
  });
}

/** What a win, a draw and a loss give, at each grade. */
export function tariffBlock(setting: Setting, options: HouseRules): Block {
  const { usual, grades } = tariffOf(options, setting);
  const head = ENDINGS.map((ending) => say(`ending.${ending}`));
  const usualRow = rewardRow(setting.tracks, usual);
  if (grades.size === 0) return { kind: 'table', head, rows: [usualRow] };
  const graded = Array.from(grades.values(), ({ name, rewards }) => [name, ...rewardRow(setting.tracks, rewards)]);
  return {
    kind: 'table',
    head: [say('freeform.grade'), ...head],
    rows: [[say('step.no-grade'), ...usualRow], ...graded],
  };
}

function aboutPlace(sight: Sight<Freeform>, site: Site): Block[] {
  const about = values([
    [say('holding.type'), site.type],
    [say('holding.benefit'), site.benefit],
  ]);
  const worth = tellWorth(sight, site).map(paragraph);
  return (site.type ?? site.benefit) === undefined ? worth : [about, ...worth];
}

/** What would become of the place if each faction won alone, as the map stands. */
function stakes({ setting, options, state }: Sight<Freeform>, place: string, between: readonly string[]): Block[] {
  if (options.capture === 'never') return [];
  const ownerOf = (id: string) => state.places[id]?.owner ?? null;
  const items = between.map((winner) => {
    const { kind } = verdictOn({ place, between, winners: [winner] }, setting, options, ownerOf);
    return say(`stake.${kind}`, { who: factionRef(winner), place: placeRef(place) });
  });
  return [{ kind: 'list', items }];
}

function benefitsOf({ setting, state }: Sight<Freeform>, factions: readonly string[]): Fact[][] {
  return [...setting.sites.values()].flatMap(({ id, benefit }) => {
    const owner = state.places[id]?.owner;
    return benefit && owner && factions.includes(owner) ? [[factionRef(owner), placeRef(id), benefit]] : [];
  });
}

function benefitBlocks(head: readonly string[], rows: readonly (readonly Fact[])[]): Block[] {
  if (rows.length === 0) return [];
  return [heading(say('briefing.benefits')), { kind: 'table', head: head.map((key) => say(key)), rows }];
}

export function briefing(sight: Sight<Freeform>, { place, between }: Battle): Block[] {
  const ground: Block[] =
    place === undefined
      ? []
      : [
          heading(placeRef(place)),
          ...aboutPlace(sight, known(sight.setting.sites, place)),
          ...stakes(sight, place, between),
        ];
  return [
    heading(say('briefing.rewards')),
    tariffBlock(sight.setting, sight.options),
    ...ground,
    ...benefitBlocks(['briefing.holder', 'briefing.place', 'holding.benefit'], benefitsOf(sight, between)),
  ];
}

export function panel(sight: Sight<Freeform>, page: Page): Block[] {
  if (page.kind === 'place') return aboutPlace(sight, known(sight.setting.sites, page.id));
  if (page.kind !== 'faction') return [];
  const rows = benefitsOf(sight, [page.id]).map((row) => row.slice(1));
  return benefitBlocks(['briefing.place', 'holding.benefit'], rows);
}
