import type { History, RoundHistory } from '../engine/history.ts';
import type { Task } from '../inbox/forms/tasks.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { factionRef, say } from '../model/phrase.ts';
import { html } from '../words/html.ts';
import { formsOf } from './forms.ts';
import { frameOf } from './frame.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import { briefingOf, panelFrom, panelOf } from './panels.ts';
import { battleRow, battleTitle, pendingBattlesOf } from './parts/battles.ts';
import { campaignsOf, type Campaign } from './parts/campaign.ts';
import { progressOf, roundName } from './parts/chapters.ts';
import { liveryStyle, shield } from './parts/chip.ts';
import { chronicleOf } from './parts/chronicle.ts';
import { formsAddress } from './parts/forms.ts';
import { ledgersOf } from './parts/ledgers.ts';
import { waitingSummary } from './parts/waiting.ts';
import { talesOf } from './stories/articles.ts';

/** The public page, the same for everyone, that opens whichever briefing the link's key fits. */
export function lockPage(campaign: Campaign) {
  const cover = { title: campaign.voice.say('private.page') };
  return {
    kind: 'lock' as const,
    frame: frameOf(campaign, { address: campaign.addresses.briefing, cover, searchable: false }),
  };
}

/** A campaign as one viewer knows it. Its forms are on the briefing itself, and a secret game has no page to ask for. */
export function seenBy(open: Campaign, history: History): Campaign {
  const [seen = open] = campaignsOf({ ...open.site, campaigns: [{ ...open, history }] });
  const file = (path: string) => (path === 'forms/' ? '' : open.addresses.file(path));
  return { ...seen, addresses: { ...open.addresses, file, battle: (id) => `#game-${encodeURIComponent(id)}` } };
}

/** A sealed file of the waiting round, opened. */
export interface SentFile {
  readonly path: string;
  readonly text: string;
  /** With any, it counts as not sent. */
  readonly faults: readonly Diagnostic[];
}

export interface Dossier {
  /** The public's view, from which the viewer's secrets are told apart. */
  readonly open: History;
  readonly tasks: readonly Task[];
  /** What the forms seal with, besides the link's key. */
  readonly sender: { readonly seal: string; readonly from: string; readonly keyVersion: number };
  readonly sent: readonly SentFile[];
  /** For the organiser alone: each faction's key. */
  readonly links: readonly { readonly from: string; readonly link: string }[];
}

function secretsIn(campaign: Campaign, round: RoundHistory, open: RoundHistory | undefined) {
  const told = new Set<unknown>([...(open?.events ?? []).map(({ facts }) => facts), ...(open?.texts ?? [])]);
  const events = round.events.filter(({ facts }) => !told.has(facts));
  const texts = round.texts.filter((text) => !told.has(text));
  return {
    name: roundName(campaign, round.number),
    passages: chronicleOf(campaign, events),
    tales: talesOf(campaign, texts, 4),
  };
}

function gamesOf(campaign: Campaign) {
  const { viewer } = campaign.history;
  return [...pendingBattlesOf(campaign).keys()]
    .filter(({ between }) => viewer === 'organiser' || between.includes(viewer))
    .map((battle) => ({
      anchor: `game-${battle.id}`,
      title: battleTitle(campaign, battle),
      row: { ...battleRow(campaign, battle), toBriefing: undefined },
      panel: panelFrom(campaign, briefingOf(campaign, battle), 3),
    }));
}

function notesOf(campaign: Campaign) {
  const { history, voice } = campaign;
  const dice = history.pending.filter(({ slot, by }) => slot.kind === 'roll' && by === history.viewer);
  return [
    waitingSummary(campaign),
    history.answered.length > 0 && voice.text(say('waiting.answered', { who: history.answered.map(factionRef) })),
    dice.length > 0 && voice.say('private.dice', { what: dice.map(({ title }) => title) }),
  ].flatMap((note) => note || []);
}

/** What one faction, or the organiser, knows and has to do. It is never published as it is. */
export function briefingPage(campaign: Campaign, { open, tasks, sender, sent, links }: Dossier) {
  const { history, voice, addresses } = campaign;
  const { viewer, latest } = history;
  const isOrganiser = viewer === 'organiser';
  const nameOf = (id: string) => voice.text(factionRef(id));
  const cover = {
    title: isOrganiser ? voice.say('private.organiser') : nameOf(viewer),
    kicker: html`${voice.say('private.page')}`,
    subtitle: html`${progressOf(campaign)}`,
    crest: isOrganiser ? undefined : { shield: shield(campaign, viewer), style: liveryStyle(campaign, viewer) },
  };
  const hidden = new Set(history.tracks.filter(({ secret }) => secret).map(({ id }) => `ledger-${id}`));
  const ledgers = isOrganiser ? [] : ledgersOf(campaign, factionRef(viewer)).filter(({ anchor }) => hidden.has(anchor));
  const frame = frameOf(campaign, { address: addresses.briefing, cover, searchable: false });
  const known = Object.keys(latest.state.factions).filter((id) => isOrganiser || id === viewer);
  return {
    kind: 'briefing' as const,
    frame: { ...frame, footer: frame.footer.filter(({ href }) => href !== formsAddress(campaign)) },
    sender: JSON.stringify(sender),
    rejected: sent.filter(({ faults }) => faults.length > 0),
    sent: sent.filter(({ faults }) => faults.length === 0),
    forms: formsOf(campaign, tasks),
    notes: notesOf(campaign),
    games: gamesOf(campaign),
    map: mapsOf(campaign).board({ events: true }),
    panel: latest.state.status === 'finished' ? [] : panelOf(campaign, { kind: 'round' }),
    ledgers,
    factions: known
      .map((id) => ({
        name: isOrganiser ? nameOf(id) : undefined,
        panel: panelOf(campaign, { kind: 'faction', id }),
      }))
      .filter(({ panel }) => panel.length > 0),
    secrets: history.rounds
      .map((round) => secretsIn(campaign, round, open.rounds[round.number]))
      .filter(({ passages, tales }) => passages.length + tales.length > 0)
      .reverse(),
    links: links.map(({ from, link }) => ({ name: nameOf(from), link })),
  };
}
