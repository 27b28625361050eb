import { stringify } from 'devalue';
import { sightOf, type History } from '../engine/history.ts';
import type { CampaignToEdit } from '../map/editor/campaign.ts';
import { mapTextIn } from '../map/editor/map-text.ts';
import { labelsOf, type Voice } from '../words/voice.ts';
import { frameOf, type Frame } from './frame.ts';
import { page } from './layout.ts';
import type { Page } from './page.ts';
import type { Campaign } from './parts/campaign.ts';
import { clubRulesAddress, editorAddress, type FormsData } from './parts/forms.ts';

/** All that the map editor needs in the browser. It is plain data. */
export interface EditorData
  extends Omit<CampaignToEdit, 'rules'>, Pick<FormsData, 'campaign' | 'rules' | 'clubRules' | 'repository'> {
  /** The text of the map in `files`. */
  readonly map: string;
  readonly seal?: string | undefined;
}

export const editorPageIn = (frame: Frame, voice: Voice, data: EditorData): Page =>
  page(
    { ...frame, sheets: ['forms', 'editor'] },
    { kind: 'map-editor', data: stringify(data), labels: labelsOf(voice, 'editor', ['no-script', 'broken']) },
  );

/** The places that anything public has happened at. */
function placesInUse({ rounds, places }: History): string[] {
  const used = new Set<string>();
  function note(fact: unknown): void {
    if (typeof fact === 'string' && places.has(fact)) used.add(fact);
    else if (typeof fact === 'object' && fact) Object.values(fact).forEach(note);
  }
  for (const { events } of rounds.slice(1)) for (const { facts } of events) note(facts);
  return [...used];
}

export function editorPage(campaign: Campaign, setUp: string): Page {
  const { id, history, voice, media, repository, hasOwnRules } = campaign;
  const image = history.rules.draw?.(sightOf(history, history.latest))?.image;
  const picture = image && media.picture(image);
  const frame = frameOf(campaign, {
    address: editorAddress(campaign),
    cover: { title: voice.say('editor.page') },
    searchable: false,
  });
  return editorPageIn(frame, voice, {
    campaign: id,
    rules: history.rules.id,
    clubRules: hasOwnRules ? clubRulesAddress(campaign) : undefined,
    repository,
    files: new Map([['campaign.md', setUp]]),
    map: mapTextIn(setUp),
    seal: history.about.seal?.value,
    pictures: new Map(picture && [[image.value, { src: picture.src, width: picture.width, height: picture.height }]]),
    placesInUse: placesInUse(history),
  });
}
