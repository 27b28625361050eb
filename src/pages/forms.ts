import type { Task } from '../inbox/forms/tasks.ts';
import { frameOf } from './frame.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { Campaign } from './parts/campaign.ts';
import { formsAddress, formsDataOf, tasksOf } from './parts/forms.ts';

const GROUPS: readonly Task['group'][] = ['pending', 'offered', 'tools', 'chores'];

/** The forms of the viewer whose history the campaign holds. */
export function formsOf(campaign: Campaign, tasks: readonly Task[] = tasksOf(campaign)) {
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
  return {
    voice,
    groups: groups.filter((group) => group.tasks.length > 0),
    map: isUsed && history.places.size > 0 ? mapsOf(campaign).board({}) : undefined,
    data: isUsed ? formsDataOf(campaign, tasks) : undefined,
  };
}

export type FormsView = ReturnType<typeof formsOf>;

export function formsPage(campaign: Campaign) {
  const cover = { title: campaign.voice.say('form.page') };
  return {
    kind: 'forms' as const,
    frame: frameOf(campaign, { address: formsAddress(campaign), cover, searchable: false }),
    forms: formsOf(campaign),
  };
}
