// The map editor on a campaign's own site, where it can send what has been drawn.
import { parse } from 'devalue';
import { MAP_CHANGES } from '../../../boards/map-changes.ts';
import { digestOf } from '../../../inbox/forms/filing.ts';
import { writeLetter } from '../../../inbox/letter.ts';
import { carriedOver } from '../../../map/editor/carry-over.ts';
import type { Version } from '../../../map/editor/map-editor.ts';
import type { EditorData } from '../../../pages/map-editor.ts';
import { writeSource } from '../../../source/write.ts';
import { html } from '../../../words/html.ts';
import { handOver, routesMarkup, saveNow, type Outgoing } from '../../forms/routes.ts';
import { canSave } from '../../forms/saving.ts';
import { rulesOf } from '../../forms/session.ts';
import { Store } from '../../forms/store.ts';
import { openMapEditor, type EditorView } from './editor.ts';

interface Kept {
  /** The digest of the map that the draft was made on. */
  readonly of: string;
  readonly draft: Version | undefined;
  /** That map, or else the draft as it was last sent. */
  readonly base: Version;
  /** The gate's word, which must outlast a reload. */
  readonly said: string;
}

const store = new Store<Kept>(`${location.pathname} editor`);

/** Once the campaign's map has changed, only the work that was never sent is kept. */
function resume(map: string): Omit<Kept, 'said'> {
  const [kept, of, base] = [store.read(), digestOf(map), { text: map, renamed: [] }];
  if (kept.of === of) return { of, draft: kept.draft, base: kept.base ?? base };
  return { of, draft: kept.base && kept.draft && carriedOver(kept.base, kept.draft, map), base };
}

/** The organiser's briefing hands its link over. It leaves the address at once, since this page is one to share. */
const link = /^#([\da-f]+)\/$/.exec(location.hash)?.[1];
if (link) history.replaceState(null, '', location.pathname);

async function sealedAsOrganisers(text: string, { seal }: EditorData): Promise<string | undefined> {
  if (!link || !seal) return undefined;
  const { privateLinkOf } = await import('../../briefing/private-link.ts');
  return (await privateLinkOf({ seal, from: 'organiser', keyVersion: 1, link })).seal(text, 0);
}

async function letterOf({ editor }: EditorView, data: EditorData): Promise<Outgoing | undefined> {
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
  // A letter that cannot be sealed can still be accepted.
  const sealed = await sealedAsOrganisers(text, data).catch(() => undefined);
  return {
    letter: writeLetter({ address: `campaigns/${data.campaign}/map-${digestOf(text)}.md`, text: sealed ?? text }),
    subject: voice.say('send.subject', { round: 0, what: voice.say('editor.page') }),
    isSealed: sealed !== undefined,
    isExposed: false,
  };
}

function offerLetter(view: EditorView, data: EditorData, outgoing: Outgoing | undefined): void {
  const [box, { voice }] = [view.pane('saving'), view.editor.drawing];
  const [sender, { said }] = [{ voice, data }, store.read()];
  store.change(() => ({ said: '' }));
  const note = !canSave() && !outgoing?.isSealed && html`<p class="aside">${voice.say('editor.organisers')}</p>`;
  view.fill(
    'saving',
    html`${outgoing ? [routesMarkup(sender, outgoing), note] : said && html`<p class="status" role="status">${said}</p>`}`,
  );
  box.onclick = async ({ target }) => {
    const route = (target as Element).closest<HTMLElement>('[data-send]')?.dataset['send'];
    if (!outgoing || !route) return;
    if (route !== 'save') {
      store.change(() => ({ base: view.editor.version }));
      return handOver(sender, outgoing, route, box);
    }
    const said = await saveNow(sender, outgoing, box);
    if (said === undefined) return;
    store.change(() => ({ draft: undefined, said }));
    location.reload();
  };
}

async function open(host: HTMLElement): Promise<void> {
  const data = parse(host.querySelector('script')?.textContent ?? '') as EditorData;
  const { of, draft, base } = resume(data.map);
  store.change(() => ({ of, draft, base }));
  let latest: Promise<Outgoing | undefined>;
  openMapEditor(host, {
    ...data,
    rules: await rulesOf(data),
    draft,
    onChange({ isSound }, view) {
      const { text, renamed } = view.editor.version;
      // Another tab may have a later map.
      store.change((kept) => ({ of, draft: { text, renamed }, ...(kept.of !== of && { base }) }));
      const letter = (latest = isSound ? letterOf(view, data) : Promise.resolve(undefined));
      void letter.then((outgoing) => letter === latest && offerLetter(view, data, outgoing));
    },
  });
}

for (const host of document.querySelectorAll<HTMLElement>('[data-map-editor]'))
  open(host).catch((thrown: unknown) => {
    host.querySelector('[hidden]')?.removeAttribute('hidden');
    throw thrown;
  });
