import type { Task } from '../inbox/forms/task.ts';
import type { MapView } from '../map/map-view.ts';
import { labelsOf } from '../words/voice.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { Link } from './parts/battles.ts';
import type { Campaign } from './parts/campaign.ts';
import { editorAddress, formsDataOf, tasksOf } from './parts/forms.ts';

const GROUPS: readonly Task['group'][] = ['pending', 'offered', 'tools', 'chores'];
const LABELS = ['no-script', 'broken', 'stale', 'reload', 'intro', 'nothing', 'all', 'page'] as const;

export interface FormsView {
  readonly labels: Readonly<Record<(typeof LABELS)[number], string>>;
  readonly groups: readonly { heading: string; tasks: { id: string; title: string; round: string | undefined }[] }[];
  /** The way to the map editor, which is the organiser's. */
  readonly editor: Link | undefined;
  readonly map: MapView | undefined;
  /** What the forms need in the browser, serialised. */
  readonly data: string | undefined;
}

/** The forms of the viewer whose history the campaign holds. */
export function formsOf(campaign: Campaign): FormsView {
  const tasks = tasksOf(campaign);
  const { voice, history } = campaign;
  const listed = (task: Task) => ({
    id: task.id,
    title: voice.text(task.title),
    round:
      task.kind === 'question' && task.round !== history.latest.number
        ? voice.say('form.round', { round: task.round })
        : undefined,
  });
  const groups = GROUPS.map((group) => ({
    heading: voice.say(`form.group.${group}`),
    tasks: tasks.filter((task) => task.group === group).map(listed),
  }));
  const isUsed = tasks.length > 0;
  const mayEdit = campaign.setUp && !history.factions.has(history.viewer);
  return {
    editor: mayEdit ? { href: editorAddress(campaign.open ?? campaign), label: voice.say('editor.page') } : undefined,
    labels: labelsOf(voice, 'form', LABELS),
    groups: groups.filter((group) => group.tasks.length > 0),
    map: isUsed && history.places.size > 0 ? mapsOf(campaign).board({}) : undefined,
    data: isUsed ? formsDataOf(campaign) : undefined,
  };
}
