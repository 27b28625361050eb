import { stringify } from 'devalue';
import { sightOf, type Asked } from '../../engine/history.ts';
import type { Sight } from '../../engine/rule-set.ts';
import { hasUnits } from '../../import/roster/known-units.ts';
import { battlesIn } from '../../inbox/forms/games.ts';
import type { Repository } from '../../inbox/forms/github.ts';
import type { PublicDefinition } from '../../inbox/forms/judge.ts';
import { isViewers, questionTasks } from '../../inbox/forms/questions.ts';
import type { ImportTask, Task, ToolTask } from '../../inbox/forms/task.ts';
import { unaskedTasks } from '../../inbox/forms/tasks.ts';
import type { Palette } from '../../map/palette.ts';
import type { Battle } from '../../model/battle.ts';
import type { Block } from '../../model/block.ts';
import { playingIn } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import { placeRef, say, type Catalogue } from '../../model/phrase.ts';
import type { Campaign } from './campaign.ts';

/** All that the forms need in the browser, from one viewer's history. It is plain data. */
export interface FormsData {
  /** The name of the campaign's folder, for a letter's address. */
  readonly campaign: string;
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
  readonly receipts: readonly string[];
}

export const formsAddress = ({ addresses }: Campaign): string => addresses.file('forms/');

export const editorAddress = ({ addresses }: Campaign): string => addresses.file('map/');

export const clubRulesAddress = ({ addresses }: Campaign): string => addresses.file('forms/rules.js');

const addressOf = (campaign: Campaign, id: string): string => `${formsAddress(campaign)}#${encodeURIComponent(id)}`;

const toolKey = ({ tool, context }: ToolTask['block']): string => `${tool} ${stringify(context)}`;

function toolTask(block: ToolTask['block'], index: number, game?: Battle): ToolTask {
  const id = toId(`${block.tool} ${game?.id ?? ''} ${index}`);
  const title = say('form.tool', { tool: block.title, place: game?.place === undefined ? null : placeRef(game.place) });
  return { kind: 'tool', group: 'tools', id, stem: id, title, block };
}

/** The tools of the viewer's pending games and of the overview, by what they are made from. */
const toolsOf = onceEach(({ history }: Campaign): Map<string, ToolTask> => {
  const { rules, latest, viewer, factions } = history;
  if (!rules.tools) return new Map();
  const sight = sightOf(history, latest);
  const toolsAmong = (blocks: readonly Block[] = [], game?: Battle) =>
    blocks.flatMap((block, index) => (block.kind === 'tool' ? toolTask(block, index, game) : []));
  const tools = battlesIn(latest)
    .filter(({ outcome, between }) => !outcome && (between.includes(viewer) || !factions.has(viewer)))
    .flatMap((game) => toolsAmong(rules.briefing?.(sight, game), game))
    .concat(toolsAmong(rules.panel?.(sight, { kind: 'overview' })));
  return new Map(tools.map((task) => [toolKey(task.block), task]));
});

const questionsOf = onceEach(
  ({ history }: Campaign) => new Map(questionTasks(history).map((task) => [task.asked, task])),
);

export const importTargetAddress = ({ addresses }: Campaign): string => addresses.file('forms/import.json');

/** A player has a use for it only where there are rosters. */
function importTask(campaign: Campaign): ImportTask[] {
  const { factions, viewer, latest } = campaign.history;
  const group = hasUnits(campaign.history) ? 'offered' : 'chores';
  const isTheirs =
    !factions.has(viewer) ||
    (group === 'offered' && playingIn(campaign.history.factions, campaign.history.latest.number).includes(viewer));
  if (latest.state.status === 'finished' || !isTheirs) return [];
  return [
    {
      kind: 'import',
      group,
      id: 'import',
      stem: 'import',
      title: say('form.import'),
      target: importTargetAddress(campaign),
    },
  ];
}

export const tasksOf = onceEach((campaign: Campaign): Task[] => {
  const { history } = campaign;
  const questions = [...questionsOf(campaign).values()].filter((task) => isViewers(history, task));
  return [...questions, ...toolsOf(campaign).values(), ...unaskedTasks(history), ...importTask(campaign)];
});

/** The form for one of the history's pending or offered questions. */
export const formAddress = (campaign: Campaign, asked: Asked): string =>
  addressOf(campaign, questionsOf(campaign).get(asked)?.id ?? '');

export const toolAddress = (campaign: Campaign, block: ToolTask['block']): string =>
  addressOf(campaign, toolsOf(campaign).get(toolKey(block))?.id ?? '');

/** `FormsData` as text that is safe inside a script tag. */
export function formsDataOf(campaign: Campaign): string {
  const { history, messages, palette, repository } = campaign;
  const { about, names, sides, tracks, rules, places } = history;
  const setting = rules.settingAmong?.(history.setting, (id) => places.has(id)) ?? history.setting;
  const data: FormsData = {
    campaign: campaign.id,
    address: campaign.addresses.overview,
    rules: history.rules.id,
    clubRules: campaign.hasOwnRules ? clubRulesAddress(campaign) : undefined,
    definition: { about, names, factions: history.factions, sides, tracks, setting },
    sight: { ...sightOf(history, history.latest), setting, events: [] },
    placeNames: new Map(Array.from(history.places.values(), ({ id, name }) => [id, name])),
    palette,
    messages: Object.fromEntries(Object.entries(messages).filter(([key]) => !/^(rule|event|editor)\./.test(key))),
    repository,
    tasks: tasksOf(campaign),
    receipts: history.receipts,
  };
  return stringify(data);
}
