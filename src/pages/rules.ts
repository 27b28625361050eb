import type { RuleSection } from '../engine/rule-set.ts';
import { isEvent } from '../model/event.ts';
import { say } from '../model/phrase.ts';
import { html, trusted, type Html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import { box, div, page, paragraph, timeline } from './layout.ts';
import type { Page } from './page.ts';
import { panelFrom } from './panels.ts';
import type { Campaign } from './parts/campaign.ts';
import { roundLink } from './parts/chapters.ts';
import { citation, rulebookOf } from './parts/citations.ts';
import { sentenceOf } from './parts/sentences.ts';

const MARKS = { '†': 'ours', '‡': 'stand-in' } as const;

/** Each house rule or ruling so far, with its round. */
function decisionsOf(campaign: Campaign, type: 'house-rule' | 'ruling') {
  return campaign.history.rounds
    .flatMap(({ events }) => events.filter((event) => isEvent(event, type)))
    .map((event) => ({
      when: roundLink(campaign, event.round),
      what: html`${campaign.voice.html(sentenceOf(campaign, event))}${citation(campaign, event)}`,
    }));
}

function paragraphsOf({ voice }: Campaign, { id, facts }: RuleSection): Html[] {
  if (!voice.has(`rule.${id}`)) return [];
  const paragraphs = voice.html(say(`rule.${id}`, facts)).html.split(/\n\s*\n/);
  return paragraphs
    .filter((paragraph) => /\S/.test(paragraph))
    .map((paragraph) => trusted(paragraph.replace(/[†‡]/g, '<sup class="dagger">$&</sup>')));
}

export function rulesPage(campaign: Campaign): Page {
  const { voice, addresses, history } = campaign;
  const decisions = new Map([
    ['house-rules', decisionsOf(campaign, 'house-rule')],
    ['rulings', decisionsOf(campaign, 'ruling')],
  ]);
  const rules = [...rulebookOf(campaign).values()];
  const titleOf = (id: string) => voice.say(`rule.${id}.title`);
  const sections = rules.map((rule) =>
    box(
      'section',
      {},
      html`<h2 id="${rule.id}">${titleOf(rule.id)}</h2>`,
      paragraphsOf(campaign, rule).map((text) => paragraph(text)),
      panelFrom(campaign, rule.blocks ?? [], 3),
      timeline(decisions.get(rule.id) ?? []),
    ),
  );
  const written = JSON.stringify(sections);
  const cover = {
    title: voice.say('rules.title'),
    subtitle: html`${voice.has('rules.name') && voice.say('rules.name')}`,
  };
  const frame = frameOf(campaign, { address: addresses.rules, cover });
  const links = rules.map(({ id }) => html`<li><a href="#${encodeURIComponent(id)}">${titleOf(id)}</a></li>`);
  const marks = Object.entries(MARKS)
    .filter(([mark]) => written.includes(mark))
    .map(([mark, meaning]) =>
      paragraph(html`<sup class="dagger">${mark}</sup> ${voice.say(`rules.${meaning}`)}`, 'note'),
    );
  const preamble = paragraph([voice.say('rules.preamble', { length: history.about.length }), ' ', frame.credit]);
  return page(
    frame,
    div(
      'spread rulebook',
      html`<nav class="plate" aria-label="${voice.say('overview.contents')}"><ol>${links}</ol></nav>`,
      div('column', preamble, marks, sections),
    ),
  );
}
