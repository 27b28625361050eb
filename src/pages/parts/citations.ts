import { indexOfRound, type RoundHistory } from '../../engine/history.ts';
import type { RuleSection } from '../../engine/rule-set.ts';
import { encodePath } from '../../inbox/forms/github.ts';
import type { Event } from '../../model/event.ts';
import { runsOf } from '../../model/groups.ts';
import { onceEach, onceEachWith } from '../../model/once.ts';
import { html, type Html } from '../../words/html.ts';
import type { Campaign } from './campaign.ts';

/** What an event's marks are made from. */
export type Citable = Pick<Event, 'rule' | 'cause' | 'round'>;

/** Rounds that were played under the same options. */
export interface Period {
  readonly from: number;
  /** Its last round, unless its options are still in force. */
  readonly until: number | undefined;
  readonly options: object;
}

/** The period of each round, in order. A house rule starts a new one. */
const periodsByRound = onceEach(({ history: { rounds, latest, about } }: Campaign): Period[] => {
  const continues = (_: unknown, { number, events }: RoundHistory) =>
    number <= about.firstRound || !events.some(({ type }) => type === 'house-rule');
  return runsOf(rounds, continues).flatMap((run) => {
    const last = run.at(-1) ?? latest;
    const period = {
      from: Math.max(about.firstRound, run[0]?.number ?? 0),
      until: last === latest ? undefined : last.number,
      options: last.options,
    };
    return run.map(() => period);
  });
});

export const periodsOf = (campaign: Campaign): Period[] => [...new Set(periodsByRound(campaign))];

export const rulesAddress = ({ addresses }: Campaign, period: Period | undefined): string =>
  period?.until === undefined ? addresses.rules : `${addresses.rules}${period.from}/`;

const rulebooks = onceEach(({ history }: Campaign) => {
  const isCited = (id: string) => history.rounds.some(({ events }) => events.some(({ rule }) => rule === id));
  const common = ['joining', 'rulings', 'house-rules'].filter((id) => id !== 'joining' || isCited(id));
  return onceEach((options: object): ReadonlyMap<string, RuleSection> => {
    const sections = new Map(
      history.rules.rulebook?.(history.setting, options).map((section) => [section.id, section]),
    );
    for (const id of common) if (!sections.has(id)) sections.set(id, { id });
    return sections;
  });
});

/** The sections of the rules page, by id. By default, under the options now in force. */
export const rulebookOf = (campaign: Campaign, options = campaign.history.latest.options) =>
  rulebooks(campaign)(options);

/** Where GitHub shows the line behind an event. */
function sourceAddress({ repository }: Campaign, cause: NonNullable<Event['cause']>): string | undefined {
  if (!repository) return undefined;
  const path = [repository.name, 'blob', repository.branch, repository.folder, cause.file].filter(Boolean).join('/');
  const line = cause.line === undefined ? '' : `#L${cause.line}`;
  return `https://github.com/${encodePath(path)}?plain=1${line}`;
}

/** A small mark that leads to a rule as it stood in that round, or to the top of the rules if it has no section. */
export const ruleMark = onceEachWith((campaign: Campaign, rule: string, round: number): Html => {
  const { voice } = campaign;
  const period = periodsByRound(campaign)[indexOfRound(campaign.history, round)];
  const page = rulesAddress(campaign, period);
  const [href, label] = rulebookOf(campaign, period?.options).has(rule)
    ? [`${page}#${encodeURIComponent(rule)}`, voice.say('cite.rule', { rule: voice.say(`rule.${rule}.title`) })]
    : [page, voice.say('nav.rules')];
  return html`<a class="cite" href="${href}" title="${label}" aria-label="${label}">§</a>`;
});

/** The marks that lead from an event to its rule and, where the repository is known, to its line. */
export function citation(campaign: Campaign, { rule, cause, round }: Citable): Html {
  const source = cause && sourceAddress(campaign, cause);
  const label = source && campaign.voice.say('cite.source', { file: cause.file, line: cause.line?.toString() });
  const sourceMark = source && html`<a class="cite" href="${source}" title="${label}" aria-label="${label}">¶</a>`;
  return html`<span class="cites" data-pagefind-ignore>${ruleMark(campaign, rule, round)}${sourceMark}</span>`;
}
