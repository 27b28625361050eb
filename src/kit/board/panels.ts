import type { PanelPage, Sight } from '../../engine/rule-set.ts';
import { heading, paragraph, values, type Block } from '../../model/block.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';
import type { Board } from './types.ts';
import { tellWorth } from './worth.ts';

type BoardSight = Omit<Sight<Board>, 'events'>;

export function aboutPlace(sight: BoardSight, place: string): Block[] {
  const site = sight.state.places[place];
  if (!site) return [];
  const about = values([
    [say('holding.type'), site.type ?? undefined],
    [say('holding.benefit'), site.benefit ?? undefined],
  ]);
  const worth = tellWorth(sight, site).map(paragraph);
  return (site.type ?? site.benefit) === null ? worth : [about, ...worth];
}

function benefitsOf({ state }: BoardSight, factions: readonly string[]): Fact[][] {
  return Object.keys(state.places).flatMap((id) => {
    const { owner, benefit } = state.places[id] ?? {};
    return benefit && owner && factions.includes(owner) ? [[factionRef(owner), placeRef(id), benefit]] : [];
  });
}

function benefitBlocks(head: readonly string[], rows: readonly (readonly Fact[])[]): Block[] {
  if (rows.length === 0) return [];
  return [heading(say('briefing.benefits')), { kind: 'table', head: head.map((key) => say(key)), rows }];
}

/** What the places of a game's factions give them at the table. */
export const benefitsAtTheTable = (sight: BoardSight, between: readonly string[]): Block[] =>
  benefitBlocks(['briefing.holder', 'briefing.place', 'holding.benefit'], benefitsOf(sight, between));

export function panel(sight: BoardSight, page: PanelPage): Block[] {
  if (page.kind === 'place') return aboutPlace(sight, page.id);
  if (page.kind !== 'faction') return [];
  const rows = benefitsOf(sight, [page.id]).map((row) => row.slice(1));
  return benefitBlocks(['briefing.place', 'holding.benefit'], rows);
}
