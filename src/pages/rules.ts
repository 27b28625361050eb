import type { RuleSection } from '../engine/rule-set.ts';
import { isEvent } from '../model/event.ts';
import { say } from '../model/phrase.ts';
import { html, trusted, type Html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import { panelFrom } from './panels.ts';
import type { Campaign } from './parts/campaign.ts';
import { roundLink } from './parts/chapters.ts';
import { citation, rulebookOf } from './parts/citations.ts';
import { sentenceOf } from './parts/sentences.ts';

const MARKS = { '†': 'ours', '‡': 'stand-in' } as const;

/** Each house rule or ruling so far, with its round. */
function annalsOf(campaign: Campaign, type: 'house-rule' | 'ruling') {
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

export function rulesPage(campaign: Campaign) {
  const { voice, addresses, history } = campaign;
  const annals = new Map([
    ['house-rules', annalsOf(campaign, 'house-rule')],
    ['rulings', annalsOf(campaign, 'ruling')],
  ]);
  const sections = Array.from(rulebookOf(campaign).values(), (section) => ({
    id: section.id,
    title: voice.say(`rule.${section.id}.title`),
    paragraphs: paragraphsOf(campaign, section),
    panel: panelFrom(campaign, section.blocks ?? [], 3),
    annals: annals.get(section.id) ?? [],
  }));
  const written = JSON.stringify(sections);
  const cover = {
    title: voice.say('rules.title'),
    subtitle: html`${voice.has('rules.name') && voice.say('rules.name')}`,
  };
  return {
    kind: 'rules' as const,
    frame: frameOf(campaign, { address: addresses.rules, cover }),
    preamble: voice.say('rules.preamble', { length: history.about.length }),
    marks: Object.entries(MARKS)
      .filter(([mark]) => written.includes(mark))
      .map(([mark, meaning]) => ({ mark, meaning: voice.say(`rules.${meaning}`) })),
    sections,
  };
}
