import { roundNumbered, type History } from '../engine/history.ts';
import { frontMattersOf } from '../inbox/forms/foresee.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { factionRef } from '../model/phrase.ts';
import type { SourceFile } from '../model/source-file.ts';
import { html } from '../words/html.ts';
import { labelsOf } from '../words/voice.ts';
import { formsOf } from './forms-view.ts';
import { frameOf } from './frame.ts';
import { articleList, box, div, figureList, folded, page, paragraph, section, spread, type Parts } from './layout.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { Page } from './page.ts';
import { briefingOf, panelFrom, panelOf } from './panels.ts';
import { battleRow, battleTitle, pendingBattlesOf } from './parts/battles.ts';
import { campaignsOf, type Campaign } from './parts/campaign.ts';
import { progressOf, roundName } from './parts/chapters.ts';
import { colourStyle, shield } from './parts/chip.ts';
import { chronicleOf } from './parts/chronicle.ts';
import { deadlineNotes } from './parts/deadlines.ts';
import { formsAddress } from './parts/forms.ts';
import { ledgersOf } from './parts/ledgers.ts';
import { waitingNotes, waitingSummary } from './parts/waiting.ts';
import { ledgerSection, passageParts } from './sections.ts';
import { articlesOf } from './stories/articles.ts';

/** The public page, the same for everyone, that opens whichever briefing the link's key fits. */
export function lockPage(campaign: Campaign): Page {
  const { voice, addresses } = campaign;
  const cover = { title: voice.say('private.page') };
  const labels = labelsOf(voice, 'private', ['no-script', 'opening', 'no-link', 'paste', 'refused', 'broken']);
  // Once a campaign is over, its site may be built without the key, and then has no briefings.
  if (campaign.history.latest.state.status === 'finished') labels.refused = voice.say('private.over');
  return page(
    frameOf(campaign, {
      address: addresses.briefing,
      cover,
      searchable: false,
      sheets: ['appendix', 'forms', 'briefing'],
    }),
    { kind: 'lock', labels },
  );
}

/** A campaign as one viewer knows it. Its forms are on the briefing itself, and a secret game has no page to ask for. */
export function seenBy(open: Campaign, history: History): Campaign {
  const [seen = open] = campaignsOf({ ...open.site, campaigns: [{ ...open, history }] });
  const file = (path: string) => (path === 'forms/' ? '' : open.addresses.file(path));
  return { ...seen, open, addresses: { ...open.addresses, file, battle: (id) => `#game-${encodeURIComponent(id)}` } };
}

/** A sealed file of the waiting round, opened. */
export interface SentFile {
  readonly path: string;
  readonly text: string;
  /** With any, it counts as not sent. */
  readonly faults: readonly Diagnostic[];
}

/** What a briefing is made from, besides the campaign as its viewer knows it. */
interface PrivateMatter {
  /** The public's view, from which the viewer's secrets are told apart. */
  readonly open: History;
  /** What the forms seal with, besides the link's key. */
  readonly sender: { readonly seal: string; readonly from: string; readonly keyVersion: number };
  readonly sent: readonly SentFile[];
  /** For the organiser alone: the campaign's files, from which a correction's effects are worked out. */
  readonly files: readonly SourceFile[];
  /** For the organiser alone: each faction's key. */
  readonly links: readonly { readonly from: string; readonly link: string }[];
}

/** What the viewer knows and the public does not, the latest round first. */
function secretsOf(campaign: Campaign, open: History): Parts {
  const rounds = campaign.history.rounds.flatMap(({ number, events, texts }) => {
    const known = roundNumbered(open, number);
    const told = new Set<unknown>([...(known?.events ?? []).map(({ facts }) => facts), ...(known?.texts ?? [])]);
    const passages = chronicleOf(
      campaign,
      events.filter(({ facts }) => !told.has(facts)),
    );
    const articles = articlesOf(
      campaign,
      texts.filter((text) => !told.has(text)),
      4,
    );
    const parts = [passageParts(passages.map((passage) => ({ ...passage, rule: undefined }))), articleList(articles)];
    return passages.length + articles.length > 0 ? { number, parts } : [];
  });
  return rounds
    .reverse()
    .map(({ number, parts }, index) => folded(roundName(campaign, number), parts, { open: index === 0 }));
}

function gamesOf(campaign: Campaign): Parts {
  const { viewer } = campaign.history;
  return [...pendingBattlesOf(campaign).keys()]
    .filter(({ between }) => viewer === 'organiser' || between.includes(viewer))
    .map((battle) => {
      const rows = [battleRow(campaign, battle)];
      const briefing = panelFrom(campaign, briefingOf(campaign, battle), 3);
      return section(battleTitle(campaign, battle), [{ kind: 'battles', rows, untitled: true }, briefing], {
        id: `game-${battle.id}`,
      });
    });
}

function rejection({ voice }: Campaign, { path, text, faults }: SentFile): Parts {
  const lines = faults.map(
    ({ line, message, hint }) => html`<li><b>${voice.say('private.line', { line })}.</b> ${message} ${hint}</li>`,
  );
  const parts = [
    paragraph(path, 'kicker'),
    html`<ul lang="en">${lines}</ul><pre>${text}</pre>`,
    paragraph(voice.say('private.mend'), 'note'),
  ];
  return faults.length > 0 && section(voice.say('private.faulty'), parts, { class: 'column rejected' });
}

function linksOf({ voice }: Campaign, links: PrivateMatter['links']): Parts {
  const fields = links.map(
    ({ from, link }) =>
      html`<label>${voice.text(factionRef(from))} <input readonly autocomplete="off" data-link="${link}"></label>`,
  );
  const note = paragraph(voice.say('private.links-note'), 'note');
  return links.length > 0 && folded(voice.say('private.links'), [note, fields], { class: 'links' });
}

function panelsOf(campaign: Campaign): Parts {
  const { viewer, latest } = campaign.history;
  const panel = (id: string) => panelOf(campaign, { kind: 'faction', id });
  return [
    Object.keys(latest.state.factions).map((id) =>
      viewer === 'organiser' ? folded(campaign.voice.text(factionRef(id)), panel(id)) : id === viewer && panel(id),
    ),
    latest.state.status !== 'finished' && panelOf(campaign, { kind: 'round' }),
  ];
}

function notesOf(campaign: Campaign) {
  const { history, voice } = campaign;
  const dice = history.pending.filter(({ slot, by }) => slot.kind === 'roll' && by === history.viewer);
  return [
    waitingSummary(campaign),
    history.latest.state.status !== 'finished' && waitingNotes(campaign).map((note) => voice.text(note)),
    dice.length > 0 && voice.say('private.dice', { what: dice.map(({ title }) => title) }),
  ].flatMap((note) => note || []);
}

/** What one faction, or the organiser, knows and has to do. It is never published as it is. */
export function briefingPage(campaign: Campaign, { open, sender, sent, files, links }: PrivateMatter): Page {
  const { history, voice, addresses } = campaign;
  const { viewer } = history;
  const isOrganiser = viewer === 'organiser';
  const cover = {
    title: isOrganiser ? voice.say('private.organiser') : voice.text(factionRef(viewer)),
    kicker: html`${voice.say('private.page')}`,
    subtitle: html`${progressOf(campaign)}`,
    crest: isOrganiser ? undefined : { shield: shield(campaign, viewer), style: colourStyle(campaign, viewer) },
  };
  const hidden = new Set(history.tracks.filter(({ secret }) => secret).map(({ id }) => `ledger-${id}`));
  const ledgers = isOrganiser ? [] : ledgersOf(campaign, factionRef(viewer)).filter(({ anchor }) => hidden.has(anchor));
  const frame = frameOf(campaign, { address: addresses.briefing, cover, searchable: false });
  const accepted = sent.map(
    ({ path, text, faults }) => faults.length === 0 && [paragraph(path, 'kicker'), html`<pre>${text}</pre>`],
  );
  return page(
    { ...frame, footer: frame.footer.filter(({ href }) => href !== formsAddress(campaign)) },
    box(
      'div',
      { class: 'private', 'data-sender': JSON.stringify(sender) },
      ledgers.length > 0 &&
        figureList(ledgers.map(({ name, total, anchor }) => ({ name, figure: total, href: `#${anchor}` }))),
      html`<section class="column rejected" data-reply-box hidden>
        <h2>${voice.say('private.reply')}</h2>
        <div><p>${voice.say('private.not-yours')}</p></div>
      </section>`,
      sent.map((file) => rejection(campaign, file)),
      div(
        'column due',
        deadlineNotes(campaign).map((note) => html`<p>${note}</p>`),
      ),
      { kind: 'forms', forms: formsOf(campaign) },
      files.length > 0 && html`<data hidden data-sources value="${JSON.stringify(frontMattersOf(files))}"></data>`,
      div(
        'column news',
        notesOf(campaign).map((note) => paragraph(note, 'note')),
        folded(voice.say('private.sent'), accepted, { class: 'sent' }),
      ),
      spread(
        mapsOf(campaign).board({ events: true }),
        gamesOf(campaign),
        panelsOf(campaign),
        section(voice.say('private.secrets'), secretsOf(campaign, open), { class: 'chronicle' }),
        ledgerSection(campaign, ledgers),
        linksOf(campaign, links),
        paragraph(voice.say('private.keep'), 'note keep'),
      ),
    ),
  );
}
