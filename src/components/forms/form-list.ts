import { parse } from 'devalue';
import type { FormsData } from '../../pages/parts/forms.ts';
import { Form } from './form.ts';
import { MapPicker } from './map-picker.ts';
import { openSession, type Sealer, type Session } from './session.ts';

export interface DeskOptions {
  /** What the address's fragment holds before a form's id, such as a briefing's key. */
  readonly prefix?: string;
  readonly seal?: Sealer;
}

/** Runs a form out of sight, so that its code is compiled and the language's lists and figures are loaded. */
function rehearse(session: Session): void {
  const [task] = session.data.tasks;
  if (task) new Form(session, task, document.createElement('div'), new MapPicker(null));
  session.voice.text([1000, 2000]);
}

/** Brings the markup of `Forms.astro` to life: the list of forms, or the one that the fragment names. */
export async function openForms(root: HTMLElement, { prefix = '', seal }: DeskOptions = {}): Promise<void> {
  const part = (name: string) => root.querySelector(`[data-part=${name}]`) as HTMLElement;
  const data = parse(part('data').textContent) as FormsData;
  const session = await openSession(data, seal).catch((thrown: unknown) => {
    part('broken').hidden = false;
    throw thrown;
  });
  const picker = new MapPicker(root.querySelector('[data-part=map]'));

  function route(takesFocus: boolean): void {
    const id = location.hash.slice(1 + prefix.length);
    const task = data.tasks.find((each) => encodeURIComponent(each.id) === id);
    part('gone').hidden = task !== undefined || !/^\d+-/.test(id);
    part('list').hidden = task !== undefined;
    part('form').hidden = task === undefined;
    if (!task) return;
    part('title').textContent = session.voice.text(task.title);
    part('blind').hidden = task.kind !== 'question' || !task.asked.blind;
    new Form(session, task, part('steps'), picker);
    part('form').scrollIntoView();
    if (takesFocus) part('title').focus();
  }

  addEventListener('hashchange', () => route(true));
  route(false);
  root.dataset['ready'] = '';
  // The first form that is opened should be as quick as the next.
  setTimeout(() => rehearse(session));
  setTimeout(() => picker.layOut());
}
