import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { json } from 'node:stream/consumers';

import { Fault } from '../../model/diagnostic.ts';
import { entryOf } from '../../model/node.ts';
import { isUnreadableSetUp } from '../../model/source-file.ts';
import { shut } from '../../sealing/policy/open.ts';
import { decode } from '../../source/decode.ts';
import { readFiles } from '../../source/read.ts';
import type { EditRequest } from '../../map/editing.ts';
import { compiledFile, MAP_FONT } from '../compiled.ts';
import { campaignIdOf, findCampaigns } from '../find.ts';
import { readFolder } from '../folder.ts';
import { isPicture } from '../../stories/picture-formats.ts';
import { convert, inspect } from '../pictures/inspect.ts';
import { loadRules } from '../../campaign/rules.ts';
import { hostFor } from '../host.ts';
import { draftOf } from '../../map/editor/draft.ts';
import { edit, type Workbench } from '../../map/editor/edit.ts';
import { writeMap } from '../../map/editor/map-text.ts';
import { choicePage, editorPage, excusePage } from '../../map/editor/page.ts';
import { fileOfMap } from '../../map/editor/trial.ts';

const CLIENT = new Map([
  ['editor.js', 'editor/editor.js'],
  ['editor.css', 'editor/editor.css'],
  ['map.ttf', MAP_FONT],
]);

/** `name` gives it its type. */
export interface Served {
  readonly status: number;
  readonly name: string;
  readonly content: string | Uint8Array;
}

const served = (name: string, content: Served['content'], status = 200): Served => ({ status, name, content });

async function pictureAt(folder: string, paths: readonly string[], path: string) {
  const picture = paths.includes(path) && isPicture(path) ? await inspect(join(folder, path)) : undefined;
  return picture && !('flaw' in picture) ? picture : undefined;
}

/** The editor works from the files alone, so that it opens on a campaign whose map is missing or has a fault. */
export async function workbenchOf(folder: string): Promise<Workbench> {
  const contents = readFolder(folder);
  const { paths } = contents;
  const { files, diagnostics } = shut(readFiles(contents));
  const unread = diagnostics.filter(({ file }) => files.some((each) => each.path === file && isUnreadableSetUp(each)));
  if (unread.length > 0) throw new Fault(unread);
  const { rules } = await loadRules(files, hostFor(folder));
  const { path: file = 'campaign.md', data } = fileOfMap(files) ?? {};
  const entry = entryOf(data, 'map');
  const lines = decode(entry ? contents.read(file) : '').split('\n');
  const beside = posix.dirname(file);
  return {
    files,
    rules,
    file,
    text: entry && writeMap(draftOf(entry.value), { entry, lines }),
    pictures: paths.filter(isPicture).map((path) => posix.relative(`/${beside}`, `/${path}`)),
    async picture(named) {
      const path = posix.join(beside, named);
      const picture = await pictureAt(folder, paths, path);
      return picture && { width: picture.width, height: picture.height, src: `pictures/${encodeURIComponent(path)}` };
    },
  };
}

async function ofCampaign(
  folder: string,
  rest: string,
  home: string,
  request: IncomingMessage,
): Promise<Served | undefined> {
  if (rest.startsWith('pictures/')) {
    const picture = await pictureAt(folder, readFolder(folder).paths, unescape(rest.slice('pictures/'.length)));
    const largest = picture && (await convert(picture)).at(-1);
    return largest && served('picture.webp', largest);
  }
  if (rest !== '') return undefined;
  const bench = await workbenchOf(folder);
  // Another site's form cannot send this type without asking first.
  if (request.method === 'POST' && request.headers['content-type'] === 'application/json')
    return served('reply.json', JSON.stringify(await edit(bench, (await json(request)) as EditRequest)));
  const hasMap = bench.rules.keys.setUp?.['map'] !== undefined;
  return served(
    'index.html',
    hasMap ? editorPage(home, campaignIdOf(folder)) : excusePage(home, 'This campaign’s rules have no map to edit.'),
  );
}

/** Answers for the map editor, which stands at the address `home`. `path` follows that. It never writes a file. */
export async function serveEditor(
  dir: string,
  home: string,
  path: string,
  request: IncomingMessage,
): Promise<Served | undefined> {
  const compiled = CLIENT.get(path);
  if (compiled) return served(path, readFileSync(compiledFile(compiled)));
  try {
    const { folders } = findCampaigns(dir);
    if (path === '') return served('index.html', choicePage(home, folders.map(campaignIdOf)));
    const [, id = '', rest = ''] = /^([^/]+)\/(.*)$/.exec(path) ?? [];
    const folder = folders.find((each) => campaignIdOf(each) === unescape(id));
    return folder === undefined ? undefined : await ofCampaign(folder, rest, home, request);
  } catch (thrown) {
    const [fault] = thrown instanceof Fault ? thrown.diagnostics : [];
    const why = fault
      ? `Mend this first. ${fault.file}, line ${fault.line}: ${fault.message} ${fault.hint}`
      : String(thrown);
    return request.method === 'POST' ? served('reply.txt', why, 500) : served('index.html', excusePage(home, why), 500);
  }
}
