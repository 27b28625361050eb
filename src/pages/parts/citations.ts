import type { RuleSection } from '../../engine/rule-set.ts';
import type { Event } from '../../model/event.ts';
import { onceEach } from '../../model/once.ts';
import { html, type Html } from '../../words/html.ts';
import type { Campaign } from './campaign.ts';

/** The sections of the rules page, by id, under the options now in force. */
export const rulebookOf = onceEach(({ history }: Campaign): ReadonlyMap<string, RuleSection> => {
  const own = history.rules.rulebook?.(history.setting, history.latest.options) ?? [];
  const sections = new Map(own.map((section) => [section.id, section]));
  const isCited = (id: string) => history.rounds.some(({ events }) => events.some(({ rule }) => rule === id));
  const common = ['joining', 'rulings', 'house-rules'].filter((id) => id !== 'joining' || isCited(id));
  for (const id of common) if (!sections.has(id)) sections.set(id, { id });
  return sections;
});

/** Where GitHub shows the line behind an event. */
function sourceAddress({ repository }: Campaign, cause: NonNullable<Event['cause']>): string | undefined {
  if (!repository) return undefined;
  const steps = [repository.name, 'blob', repository.branch, repository.folder, cause.file].join('/').split('/');
  const line = cause.line === undefined ? '' : `#L${cause.line}`;
  return `https://github.com/${steps.filter(Boolean).map(encodeURIComponent).join('/')}?plain=1${line}`;
}

/** A small mark that leads to a rule, or to the top of the rules if it has no section of its own. */
export function ruleMark(campaign: Campaign, rule: string): Html {
  const { voice, addresses } = campaign;
  const [href, label] = rulebookOf(campaign).has(rule)
    ? [addresses.rule(rule), voice.say('cite.rule', { rule: voice.say(`rule.${rule}.title`) })]
    : [addresses.rules, voice.say('nav.rules')];
  return html`<a class="cite" href="${href}" title="${label}" aria-label="${label}">§</a>`;
}

/** The marks that lead from an event to its rule and, where the repository is known, to its line. */
export function citation(campaign: Campaign, { rule, cause }: Pick<Event, 'rule' | 'cause'>): Html {
  const source = cause && sourceAddress(campaign, cause);
  const label = source && campaign.voice.say('cite.source', { file: cause.file, line: cause.line?.toString() });
  const sourceMark = source && html`<a class="cite" href="${source}" title="${label}" aria-label="${label}">¶</a>`;
  return html`<span class="cites" data-pagefind-ignore>${ruleMark(campaign, rule)}${sourceMark}</span>`;
}
