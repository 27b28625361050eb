import { join } from 'node:path';
import type { History } from '../../engine/history.ts';
import { encodePath } from '../../inbox/forms/github.ts';
import { pathOf, type Addresses } from '../../model/addresses.ts';
import type { Text } from '../../model/source-file.ts';
import { convert, nameOfRendition, type Sound } from '../../node/pictures/inspect.ts';
import { copyOf, type SiteFile } from '../../node/site/site-file.ts';
import type { Media, Picture } from '../media.ts';
import type { Library } from './library.ts';
import { readStory } from './read-story.ts';
import { fileAt } from './shelf.ts';

/** What a campaign's pages may show of its folder, and the files that this adds to the site. */
export interface Published {
  readonly media: Media;
  /** The address of the campaign's `style.css`, if it has one. */
  readonly stylesheet: string | undefined;
  readonly documents: readonly SiteFile[];
  /** For each picture, a file of each size. */
  readonly pictures: readonly (readonly SiteFile[])[];
}

const STYLESHEET = 'style.css';

const textsOf = ({ rounds, epilogues, lore }: History): Text[] => [
  ...[...rounds, ...epilogues].flatMap(({ texts }) => texts),
  ...lore,
];

/** The paths of all that the public's stories and the set-up refer to. Nothing else is published. */
function referredTo({ around, stories }: Library, history: History) {
  const open = textsOf(history).flatMap(({ file }) => stories.get(file) ?? []);
  const ofSetUp = around.outline?.pictures.flatMap((typed) => fileAt(around, typed) ?? []) ?? [];
  return {
    pictures: new Set([...ofSetUp, ...open.flatMap(({ pictures }) => pictures.map(({ value }) => value))]),
    documents: new Set(open.flatMap(({ documents }) => documents)),
  };
}

const renditionAddresses = (addresses: Addresses, sound: Sound): string[] =>
  sound.renditions.map((size) => addresses.file(`pictures/${nameOfRendition(sound, size)}`));

function pictureOf(addresses: Addresses, sound: Sound): Picture {
  const { width, height, file, renditions } = sound;
  const sized = renditionAddresses(addresses, sound);
  const srcset = renditions.map((size, index) => `${sized[index]} ${size.width}w`).join(', ');
  return { src: sized.at(-1) ?? '', small: sized[0] ?? '', srcset, width, height, file };
}

function filesOf(addresses: Addresses, sound: Sound): SiteFile[] {
  let converted: Promise<Buffer[]> | undefined;
  return renditionAddresses(addresses, sound).map((address, index) => ({
    path: pathOf(addresses.home, address),
    async content() {
      const sizes = await (converted ??= convert(sound));
      converted = undefined;
      return sizes[index] ?? '';
    },
  }));
}

/** `history` is the public's. */
export function publishedOf(library: Library, history: History, addresses: Addresses): Published {
  const { around, stories } = library;
  const wanted = referredTo(library, history);
  const shown = new Map([...library.pictures].filter(([path]) => wanted.pictures.has(path)));
  const pictures = new Map(Array.from(shown, ([path, sound]) => [path, pictureOf(addresses, sound)]));

  const documents = new Map(
    Array.from(wanted.documents, (path) => [path, addresses.file(`files/${encodePath(path)}`)]),
  );
  const styles = around.shelf(STYLESHEET);
  const stylesheet = styles && addresses.file(STYLESHEET);
  if (styles) documents.set(styles, addresses.file(STYLESHEET));
  const distinct = new Map(Array.from(shown.values(), (sound) => [sound.hash, sound]));
  return {
    media: {
      story: ({ file, body, bodyLine }) =>
        (stories.get(file) ?? readStory(around, { path: file, body, bodyLine })).tree,
      picture: (typed) => pictures.get(fileAt(around, typed) ?? ''),
      file: (path) => pictures.get(path)?.src ?? documents.get(path),
    },
    stylesheet,
    documents: Array.from(documents, ([path, address]) =>
      copyOf(join(around.folder, path), pathOf(addresses.home, address)),
    ),
    pictures: Array.from(distinct.values(), (sound) => filesOf(addresses, sound)),
  };
}
