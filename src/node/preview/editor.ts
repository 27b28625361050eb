// The map editor for the organiser at their own computer. It has the whole campaign, and opens even on one with a fault.
import { join, posix } from 'node:path';
import { loadRules } from '../../campaign/rules.ts';
import { frontMattersOf, textsOf } from '../../inbox/forms/foresee.ts';
import { EditedCampaign, fileOfMap } from '../../map/editor/campaign.ts';
import { hasMapToEdit } from '../../map/editor/fields.ts';
import { readMap } from '../../map/editor/map-text.ts';
import { addressesOf } from '../../model/addresses.ts';
import { isUnreadableSetUp, type SourceFile } from '../../model/source-file.ts';
import { frameLabels, type Frame } from '../../pages/frame.ts';
import { editorPageIn } from '../../pages/map-editor.ts';
import { decode } from '../../source/decode.ts';
import { isPicture } from '../../stories/picture-formats.ts';
import { campaignFrom, type FolderCampaign } from '../campaigns.ts';
import { readFolder } from '../folder.ts';
import { hostFor } from '../host.ts';
import { convert, inspect } from '../pictures/inspect.ts';
import type { Render } from '../site/renderer.ts';
import type { SiteFile } from '../site/site-file.ts';

/** The photos of rounds are many, and none is a map. */
async function picturesOf({ folder, assets }: FolderCampaign, mapFile: string) {
  const paths = assets.filter((path) => isPicture(path) && !/^rounds\//i.test(path));
  const inspected = paths.map(async (path, index) => {
    const picture = await inspect(join(folder, path));
    const name = posix.relative(`/${posix.dirname(mapFile)}`, `/${path}`);
    return 'flaw' in picture ? [] : { name, picture, src: `picture-${index}.webp` };
  });
  return (await Promise.all(inspected)).flat();
}

/** Without the key, the rounds cannot be replayed. */
const isShut = ({ sealed }: SourceFile): boolean => sealed?.opened === false;

/** The editor's page and what that loads, by their paths under its address. Nothing, if the rules have no map. */
export async function editorFiles(folder: string, base: string, render: Render): Promise<SiteFile[]> {
  const contents = readFolder(folder);
  const campaign = await campaignFrom(folder, contents, { setsAside: true });
  const { id, files } = campaign;
  // The preview's own page tells of these faults.
  const { rules, browserModule } = (await loadRules(files, hostFor(folder)).catch(() => undefined)) ?? {};
  if (!rules || files.some(isUnreadableSetUp) || !hasMapToEdit(rules)) return [];

  const [mapFile, isWhole] = [fileOfMap(files), !files.some(isShut)];
  const texts = textsOf(frontMattersOf(files.filter(({ role }) => isWhole || role.kind === 'set-up')));
  // With its comments.
  if (mapFile && !mapFile.sealed) texts.set(mapFile.path, decode(contents.read(mapFile.path)));
  const edited = new EditedCampaign({ files: texts, rules });
  const pictures = await picturesOf(campaign, edited.path);
  const address = addressesOf(base, id);
  const start = edited.startWith(readMap(edited.text).map);
  const voice = edited.voiceFor(start);
  const title = voice.say('editor.page');
  const frame: Frame = {
    ...{ base, title, description: title, cover: { title }, language: voice.language, labels: frameLabels(voice) },
    ...{ theme: start?.about.theme ?? 'plain', sheets: [], nav: [], footer: [] },
    masthead: { href: address.overview, label: start?.about.title ?? id },
  };
  const page = editorPageIn(frame, voice, {
    ...{ campaign: id, rules: rules.id, repository: undefined, files: texts, map: edited.text },
    clubRules: browserModule && address.file('map/rules.js'),
    pictures: new Map(pictures.map(({ name, src, picture: { width, height } }) => [name, { src, width, height }])),
    placesInUse: isWhole ? undefined : [],
  });
  return [
    { path: 'index.html', content: () => render(page) },
    ...(browserModule ? [{ path: 'rules.js', content: browserModule }] : []),
    ...pictures.map(({ src, picture }) => ({ path: src, content: async () => (await convert(picture)).at(-1) ?? '' })),
  ];
}
