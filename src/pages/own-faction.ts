import { playsIn } from '../model/entities.ts';
import { factionRef, say } from '../model/phrase.ts';
import { html, type Html } from '../words/html.ts';
import { labelsOf } from '../words/voice.ts';
import { paragraph, type Parts } from './layout.ts';
import { leadFor, leadList } from './lead/lead.ts';
import type { Campaign } from './parts/campaign.ts';
import { roundLink } from './parts/chapters.ts';
import { chip, colourStyle } from './parts/chip.ts';
import { amountOf } from './parts/sentences.ts';
import { figureOf } from './parts/standings.ts';
import { inDivision, placingOf } from './parts/tables.ts';
import { toDosByFaction } from './parts/waiting.ts';

function standingOf(campaign: Campaign, id: string, owes: boolean): Html {
  const { history, voice } = campaign;
  const { latest } = history;
  const { table, rank, count } = placingOf(campaign, factionRef(id)) ?? {};
  const key = table?.ranking[0]?.key ?? '';
  const amount = amountOf(campaign, key, figureOf(table?.asOf, factionRef(id), key) ?? 0);
  const standing =
    rank && voice.text(inDivision(table, say('mine.standing', { rank: say('faction.rank', { rank }), count, amount })));
  const isFree = !owes && latest.state.status !== 'finished' && !history.secretPending;
  return html`${chip(campaign, factionRef(id))}<span>${standing} ${isFree && voice.say('mine.free')}</span>`;
}

/** For each faction, what it owes and what last happened to it. The browser shows the one that its reader picked. */
export function ownFaction(campaign: Campaign): Parts {
  const { history, voice, addresses } = campaign;
  const owed = toDosByFaction(campaign);
  const factions = [...history.factions.values()]
    .filter((faction) => playsIn(faction, history.latest.number))
    .map(({ id, name }) => {
      const round = history.rounds.findLast((each) => leadFor(campaign, each, id).length > 0);
      const lead = round && leadList(campaign, leadFor(campaign, round, id));
      return {
        id,
        name,
        style: colourStyle(campaign, id),
        standing: standingOf(campaign, id, owed.has(id)),
        toDos: owed.of(id),
        news: html`${round && lead && [paragraph(roundLink(campaign, round.number), 'kicker'), lead]}`,
      };
    });
  const labels = labelsOf(voice, 'mine', ['label', 'nobody']);
  return (
    factions.length > 1 && {
      kind: 'own-faction',
      storageKey: `chronicle:faction:${addresses.overview}`,
      factions,
      labels,
    }
  );
}
