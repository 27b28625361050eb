// The map editor on a campaign's own site, where it can send what has been drawn.
import { parse } from 'devalue';
import { MAP_CHANGES } from '../../../boards/map-changes.ts';
import { digestOf } from '../../../inbox/forms/filing.ts';
import { writeLetter } from '../../../inbox/letter.ts';
import type { Version } from '../../../map/editor/map-editor.ts';
import type { EditorData } from '../../../pages/map-editor.ts';
import { writeSource } from '../../../source/write.ts';
import { html } from '../../../words/html.ts';
import { handOver, routesMarkup, saveNow, type Outgoing } from '../../forms/routes.ts';
import { canSave } from '../../forms/saving.ts';
import { rulesOf } from '../../forms/session.ts';
import { Store } from '../../forms/store.ts';
import { openMapEditor, type EditorView } from './editor.ts';

/** A draft holds only for the map `of` which it was made. `said` is the gate's word, which must outlast a reload. */
const store = new Store<{ of: string; draft: Version | undefined; said: string }>(`${location.pathname} editor`);

function letterOf({ editor }: EditorView, campaign: string): Outgoing | undefined {
  const {
    changes,
    drawing: { voice },
  } = editor;
  if (!changes) return undefined;
  const renamed = changes.renamed.length > 0 ? changes.renamed : undefined;
  // The same change may be made again another day, and is then no repeat of this letter.
  const text = writeSource({
    letter: 'set-up',
    [MAP_CHANGES]: { ...changes, renamed },
    'x-drawn': new Date().toISOString(),
  });
  return {
    letter: writeLetter({ address: `campaigns/${campaign}/map-${digestOf(text)}.md`, text }),
    subject: voice.say('send.subject', { round: 0, what: voice.say('editor.page') }),
    isSealed: false,
    isExposed: false,
  };
}

function offerLetter(view: EditorView, data: EditorData, outgoing: Outgoing | undefined): void {
  const [box, { voice }] = [view.pane('saving'), view.editor.drawing];
  const [sender, { said }] = [{ voice, data }, store.read()];
  store.change(() => ({ said: '' }));
  const note = !canSave() && html`<p class="aside">${voice.say('editor.organisers')}</p>`;
  box.innerHTML =
    html`${outgoing ? [routesMarkup(sender, outgoing), note] : said && html`<p class="status" role="status">${said}</p>`}`.html;
  box.onclick = async ({ target }) => {
    const route = (target as Element).closest<HTMLElement>('[data-send]')?.dataset['send'];
    if (!outgoing || !route) return;
    if (route !== 'save') return handOver(sender, outgoing, route, box);
    const said = await saveNow(sender, outgoing, box);
    if (said === undefined) return;
    store.change(() => ({ draft: undefined, said }));
    location.reload();
  };
}

async function open(host: HTMLElement): Promise<void> {
  const data = parse(host.querySelector('script')?.textContent ?? '') as EditorData;
  const [kept, of] = [store.read(), digestOf(data.map)];
  openMapEditor(host, {
    ...data,
    rules: await rulesOf(data),
    draft: kept.of === of ? kept.draft : undefined,
    onChange({ isSound }, view) {
      const { text, renamed } = view.editor.version;
      store.change(() => ({ of, draft: { text, renamed } }));
      offerLetter(view, data, isSound ? letterOf(view, data.campaign) : undefined);
    },
  });
}

for (const host of document.querySelectorAll<HTMLElement>('[data-map-editor]'))
  open(host).catch((thrown: unknown) => {
    host.querySelector('[hidden]')?.removeAttribute('hidden');
    throw thrown;
  });
