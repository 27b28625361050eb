import type { RuleSection } from '../engine/rule-set.ts';
import { say } from '../model/phrase.ts';
import { html, trusted, type Html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import { box, div, page, paragraph, timeline } from './layout.ts';
import type { Page } from './page.ts';
import { panelFrom } from './panels.ts';
import type { Campaign } from './parts/campaign.ts';
import { roundLink } from './parts/chapters.ts';
import { eventsTold } from './parts/chronicle.ts';
import { periodsOf, rulebookOf, rulesAddress, type Period } from './parts/citations.ts';

const MARKS = { '†': 'ours', '‡': 'stand-in' } as const;

/** Each house rule or ruling so far, with what came of it. */
function decisionsOf(campaign: Campaign, rule: 'house-rules' | 'rulings') {
  return campaign.history.rounds.flatMap(({ number, events }) => {
    const paragraphs = eventsTold(
      campaign,
      events.filter((event) => event.rule === rule),
    );
    return paragraphs.length > 0
      ? [{ when: roundLink(campaign, number), what: html`${paragraphs.map((text) => paragraph(text))}` }]
      : [];
  });
}

/** Says which rounds a page of the rules is for, and leads to the others. */
function preambleOf(campaign: Campaign, { from, until }: Period): Html {
  const { voice, history, addresses } = campaign;
  const span = (first: number, last: number | undefined) =>
    say('rules.span', { from: first, until: first === last ? null : last });
  if (until !== undefined)
    return html`${voice.say('rules.past', { span: span(from, until) })} <a href="${addresses.rules}">${voice.say('rules.present')}</a>`;
  const earlier = periodsOf(campaign)
    .slice(0, -1)
    .map(
      (period) =>
        html` <a href="${rulesAddress(campaign, period)}">${voice.say('rules.earlier', { span: span(period.from, period.until) })}</a>`,
    );
  return html`${voice.say('rules.preamble', { length: history.about.length })}${earlier}`;
}

function paragraphsOf({ voice }: Campaign, { id, facts }: RuleSection): Html[] {
  if (!voice.has(`rule.${id}`)) return [];
  const paragraphs = voice.html(say(`rule.${id}`, facts)).html.split(/\n\s*\n/);
  return paragraphs
    .filter((paragraph) => /\S/.test(paragraph))
    .map((paragraph) => trusted(paragraph.replace(/[†‡]/g, '<sup class="dagger">$&</sup>')));
}

export function rulesPage(campaign: Campaign, period: Period): Page {
  const { voice } = campaign;
  const isPresent = period.until === undefined;
  const rules = [...rulebookOf(campaign, period.options).values()];
  const titleOf = (id: string) => voice.say(`rule.${id}.title`);
  const sections = rules.map((rule) =>
    box(
      'section',
      {},
      html`<h2 id="${rule.id}">${titleOf(rule.id)}</h2>`,
      paragraphsOf(campaign, rule).map((text) => paragraph(text)),
      panelFrom(campaign, rule.blocks ?? [], 3),
      isPresent && (rule.id === 'house-rules' || rule.id === 'rulings') && timeline(decisionsOf(campaign, rule.id)),
    ),
  );
  const written = JSON.stringify(sections);
  const cover = {
    title: voice.say('rules.title'),
    subtitle: html`${voice.has('rules.name') && voice.say('rules.name')}`,
  };
  const frame = frameOf(campaign, {
    address: rulesAddress(campaign, period),
    section: 'rules',
    cover,
    searchable: isPresent,
  });
  const links = rules.map(({ id }) => html`<li><a href="#${encodeURIComponent(id)}">${titleOf(id)}</a></li>`);
  const marks = Object.entries(MARKS)
    .filter(([mark]) => written.includes(mark))
    .map(([mark, meaning]) =>
      paragraph(html`<sup class="dagger">${mark}</sup> ${voice.say(`rules.${meaning}`)}`, 'note'),
    );
  const preamble = paragraph([preambleOf(campaign, period), ' ', frame.credit]);
  return page(
    frame,
    div(
      'spread rulebook',
      html`<nav class="plate" aria-label="${voice.say('overview.contents')}"><ol>${links}</ol></nav>`,
      div('column', preamble, marks, sections),
    ),
  );
}
