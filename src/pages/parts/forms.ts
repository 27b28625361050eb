import { stringify } from 'devalue';
import { sightOf, type Asked } from '../../engine/history.ts';
import type { Sight } from '../../engine/rule-set.ts';
import type { Repository } from '../../inbox/forms/github.ts';
import type { PublicDefinition } from '../../inbox/forms/judge.ts';
import { choresOf, ownTasks, questionTasks, type Task, type ToolTask } from '../../inbox/forms/tasks.ts';
import type { Palette } from '../../map/palette.ts';
import { isEvent } from '../../model/event.ts';
import { toId } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import { placeRef, say, type Catalogue } from '../../model/phrase.ts';
import type { Campaign } from './campaign.ts';

/** All that the forms need in the browser, from one viewer's history. It is plain data. */
export interface FormsData {
  /** The campaign's address, under which drafts are kept. */
  readonly address: string;
  readonly rules: string;
  /** The address of the rule set's code, if it is the club's own. */
  readonly clubRules: string | undefined;
  readonly definition: Omit<PublicDefinition, 'rules'>;
  readonly sight: Sight;
  readonly placeNames: ReadonlyMap<string, string>;
  readonly palette: Palette;
  readonly messages: Catalogue;
  readonly repository: Repository | undefined;
  readonly tasks: readonly Task[];
}

export const formsAddress = ({ addresses }: Campaign): string => addresses.file('forms/');

export const clubRulesAddress = ({ addresses }: Campaign): string => addresses.file('forms/rules.js');

const addressOf = (campaign: Campaign, id: string): string => `${formsAddress(campaign)}#${encodeURIComponent(id)}`;

const toolKey = ({ tool, context }: ToolTask['block']): string => `${tool} ${stringify(context)}`;

/** The tools of the pending games' briefings and of the overview, by what they are made from. */
const toolsOf = onceEach(({ history }: Campaign): Map<string, ToolTask> => {
  const { rules, latest } = history;
  if (!rules.tools) return new Map();
  const sight = sightOf(history, latest);
  const games = latest.events.flatMap((event) =>
    isEvent(event, 'battle') && !event.facts.outcome ? [event.facts] : [],
  );
  const sources = [
    ...games.map((game) => ({ game, blocks: rules.briefing?.(sight, game) ?? [] })),
    { game: undefined, blocks: rules.panel?.(sight, { kind: 'overview' }) ?? [] },
  ];
  return new Map(
    sources.flatMap(({ game, blocks }) =>
      blocks.flatMap((block, index) => {
        if (block.kind !== 'tool') return [];
        const title = say('form.tool', {
          tool: block.title,
          place: game?.place === undefined ? null : placeRef(game.place),
        });
        return [
          [
            toolKey(block),
            {
              kind: 'tool',
              group: 'tools',
              id: toId(`${block.tool} ${game?.id ?? ''} ${index}`),
              title,
              block,
              between: game?.between,
            },
          ] as const,
        ];
      }),
    ),
  );
});

const questionsOf = onceEach(
  ({ history }: Campaign) => new Map(questionTasks(history).map((task) => [task.asked, task])),
);

export const tasksOf = onceEach((campaign: Campaign): Task[] => {
  const questions = [...questionsOf(campaign).values()];
  return [
    ...questions,
    ...ownTasks(campaign.history),
    ...toolsOf(campaign).values(),
    ...choresOf(campaign.history, questions),
  ];
});

/** The form for one of the history's pending or offered questions. */
export const formAddress = (campaign: Campaign, asked: Asked): string =>
  addressOf(campaign, questionsOf(campaign).get(asked)?.id ?? '');

export const toolAddress = (campaign: Campaign, block: ToolTask['block']): string =>
  addressOf(campaign, toolsOf(campaign).get(toolKey(block))?.id ?? '');

/** `FormsData` as text that is safe inside a script tag. */
export function formsDataOf(campaign: Campaign, tasks: readonly Task[]): string {
  const { history, messages, palette, repository } = campaign;
  const { about, names, sides, tracks, setting } = history;
  const data: FormsData = {
    address: campaign.addresses.overview,
    rules: history.rules.id,
    clubRules: campaign.hasOwnRules ? clubRulesAddress(campaign) : undefined,
    definition: { about, names, factions: history.factions, sides, tracks, setting },
    sight: { ...sightOf(history, history.latest), events: [] },
    placeNames: new Map(Array.from(history.places.values(), ({ id, name }) => [id, name])),
    palette,
    messages: Object.fromEntries(Object.entries(messages).filter(([key]) => !/^(rule|event)\./.test(key))),
    repository,
    tasks,
  };
  return stringify(data);
}
