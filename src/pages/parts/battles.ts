import type { Asked } from '../../engine/history.ts';
import { fieldOf, type Battle } from '../../model/battle.ts';
import { groupBy } from '../../model/groups.ts';
import { lookUp } from '../../model/name-match.ts';
import { onceEach, onceEachPair } from '../../model/once.ts';
import { factionRef, say } from '../../model/phrase.ts';
import type { BattleSlot } from '../../model/question.ts';
import { dotted, type Html } from '../../words/html.ts';
import { sideInGame } from './allegiances.ts';
import type { Campaign } from './campaign.ts';
import { roundLink } from './chapters.ts';
import { chip } from './chip.ts';
import { hasBody, indexOf } from './event-index.ts';
import { formAddress } from './forms.ts';

export interface Link {
  readonly href: string;
  readonly label: string;
}

interface Contender {
  readonly who: Html;
  readonly score: string;
  /** The word for a winner, or nothing. */
  readonly victory: string;
  /** The word that parts its team from the one above. */
  readonly against: string | undefined;
}

export interface BattleRow {
  readonly href: string;
  readonly title: string;
  /** Its round, place, mission and date. */
  readonly about: Html;
  /** The same, for the page of its round. */
  readonly aboutInRound: Html;
  readonly contenders: readonly Contender[];
  /** How it ended, unless somebody simply won. */
  readonly status: string;
  readonly pending: boolean;
  /** The words of a link to its briefing, if it has one. */
  readonly toBriefing: string | undefined;
  readonly form: Link | undefined;
  /** In the list of all battles: the briefing itself, and what the filters go by. */
  readonly briefing?: { readonly label: string; readonly blocks: Html } | undefined;
  readonly keys?: { readonly round: number; readonly place: string | undefined; readonly factions: string };
}

export function battleTitle({ voice }: Campaign, battle: Battle): string {
  const { title, name, place, mission, between, fixture } = battle;
  if (title !== undefined) return title;
  if (fixture?.scenario !== undefined && mission !== undefined) return mission;
  if (name !== undefined) return voice.text(name);
  if (place !== undefined) return voice.say('battle.at', { place: fieldOf(battle) });
  if (mission !== undefined) return mission;
  const [first = null, second] = between.map(factionRef);
  return voice.text(between.length === 2 ? say('battle.duel', { first, second }) : between.map(factionRef));
}

export const reportsOf = (campaign: Campaign, battle: Battle) =>
  battle.reports.flatMap((file) => indexOf(campaign).reports.get(file) ?? []).filter(hasBody);

const likeness = (place: string | undefined, { between, marks }: BattleSlot | Battle): string =>
  JSON.stringify([place, between, marks]);

/** The question that each pending game stands for. Games that look alike are asked in the order announced. */
export const pendingBattlesOf = onceEach((campaign: Campaign): ReadonlyMap<Battle, Asked> => {
  const { pending, latest } = campaign.history;
  const questions = groupBy(pending, ({ slot }) => slot.kind === 'battle' && likeness(slot.at, slot));
  const unplayed = indexOf(campaign)
    .battlesIn.of(latest.number)
    .filter(({ outcome }) => !outcome);
  return new Map(
    unplayed.flatMap((battle) => {
      const asked = questions.get(likeness(battle.place, battle))?.shift();
      return asked ? [[battle, asked] as const] : [];
    }),
  );
});

function statusOf({ voice, history }: Campaign, { outcome, more }: Battle): string {
  if (!outcome) return voice.say('battle.pending');
  const typed = outcome.result === 'draw' && more?.['through'];
  const through = typeof typed === 'string' && lookUp(history.names.faction, typed);
  if (through) return voice.say('fixtures.through', { who: factionRef(through) });
  if (outcome.result !== 'won') return voice.say(`result.${outcome.result}`);
  return outcome.forfeit ? voice.say('battle.forfeit') : '';
}

/** In a game of teams, allies stand together. */
function contendersOf(campaign: Campaign, battle: Battle): Contender[] {
  const { between, score, outcome } = battle;
  const { voice } = campaign;
  const teams = [...groupBy(between, (faction) => sideInGame(campaign, faction, battle) ?? faction).values()];
  const hasTeams = teams.length < between.length;
  return teams.flatMap((team, index) =>
    team.map((faction) => {
      const scored = score.get(faction);
      return {
        who: chip(campaign, factionRef(faction)),
        score: scored === undefined ? '' : voice.number(scored),
        victory: outcome?.winners.includes(faction) ? voice.say('battle.victor') : '',
        against: hasTeams && index > 0 && faction === team[0] ? voice.say('battle.against') : undefined,
      };
    }),
  );
}

function rowOf(campaign: Campaign, battle: Battle): BattleRow {
  const { voice, addresses } = campaign;
  const { id, round, place, mission, name, date, outcome } = battle;
  const title = battleTitle(campaign, battle);
  // A mission that the rule set has words for is already in the game's name.
  const isNamed = name !== undefined && voice.has(`mission.${String(mission)}`);
  const about = [
    roundLink(campaign, round),
    place !== undefined && voice.html(fieldOf(battle)),
    ...new Set(
      [name === undefined ? undefined : voice.text(name), !isNamed && mission].filter((words) => words !== title),
    ),
    date !== undefined && voice.date(date),
  ];
  const asked = pendingBattlesOf(campaign).get(battle);
  const form = asked && formAddress(campaign, asked);
  return {
    href: addresses.battle(id),
    title,
    about: dotted(about),
    aboutInRound: dotted(about.slice(1)),
    contenders: contendersOf(campaign, battle),
    status: statusOf(campaign, battle),
    pending: !outcome,
    toBriefing: !outcome && campaign.history.rules.briefing ? voice.say('battle.briefing') : undefined,
    form: form === undefined ? undefined : { href: form, label: voice.say('waiting.do.battle') },
  };
}

export const battleRow = onceEachPair(rowOf);
