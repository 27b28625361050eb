import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { History } from '../../engine/history.ts';
import { encodePath } from '../../inbox/forms/github.ts';
import { pathOf, type Addresses } from '../../model/addresses.ts';
import type { Text } from '../../model/source-file.ts';
import { forOlderPhones } from '../../pages/club-styles.ts';
import type { Media, Picture } from '../../stories/media.ts';
import { nameOfRendition, type PictureFile } from '../../stories/picture-formats.ts';
import type { CheckedStories } from '../../stories/read/check.ts';
import { contextOf, type StoryContext } from '../../stories/read/context.ts';
import { fileAnywhere } from '../../stories/read/find-file.ts';
import { readStory } from '../../stories/read/read-story.ts';
import type { FolderCampaign } from '../campaigns.ts';
import { storyHostFor } from '../host.ts';
import * as parser from '../markdown.ts';
import { copyOf, type SiteFile } from './site-file.ts';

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
function referredTo(context: StoryContext, stories: CheckedStories, history: History) {
  const open = textsOf(history).flatMap(({ file }) => stories.byFile.get(file) ?? []);
  const ofSetUp = context.outline?.pictures.flatMap((typed) => fileAnywhere(context, typed) ?? []) ?? [];
  return {
    pictures: new Set([...ofSetUp, ...open.flatMap(({ pictures }) => pictures.map(({ value }) => value))]),
    documents: new Set(open.flatMap(({ documents }) => documents)),
  };
}

const renditionAddresses = (addresses: Addresses, picture: PictureFile): string[] =>
  picture.renditions.map((size) => addresses.file(`pictures/${nameOfRendition(picture, size)}`));

function pictureOf(addresses: Addresses, picture: PictureFile): Picture {
  const { width, height, file, renditions } = picture;
  const sized = renditionAddresses(addresses, picture);
  const srcset = renditions.map((size, index) => `${sized[index]} ${size.width}w`).join(', ');
  return { src: sized.at(-1) ?? '', small: sized[0] ?? '', srcset, width, height, file };
}

function filesOf(addresses: Addresses, picture: PictureFile): SiteFile[] {
  let converted: Promise<Buffer[]> | undefined;
  return renditionAddresses(addresses, picture).map((address, index) => ({
    path: pathOf(addresses.home, address),
    async content() {
      const sizes = await (converted ??= import('../pictures/inspect.ts').then(({ convert }) => convert(picture)));
      converted = undefined;
      return sizes[index] ?? '';
    },
  }));
}

/** `history` is the public's. */
export function publishedOf(campaign: FolderCampaign, history: History, addresses: Addresses): Published {
  const { folder, stories } = campaign;
  const context = contextOf(campaign, storyHostFor(folder));
  const wanted = referredTo(context, stories, history);
  const shown = new Map([...stories.pictures].filter(([path]) => wanted.pictures.has(path)));
  const pictures = new Map(Array.from(shown, ([path, picture]) => [path, pictureOf(addresses, picture)]));

  const documents = new Map(
    Array.from(wanted.documents, (path) => [path, addresses.file(`files/${encodePath(path)}`)]),
  );
  const styles = context.findFile(STYLESHEET);
  const stylesheet = styles && addresses.file(STYLESHEET);
  const distinct = new Map(Array.from(shown.values(), (picture) => [picture.hash, picture]));
  return {
    media: {
      story: ({ file, body, bodyLine }) =>
        (stories.byFile.get(file) ?? readStory(context, { path: file, body, bodyLine }, parser)).tree,
      picture: (typed) => pictures.get(fileAnywhere(context, typed) ?? ''),
      file: (path) => pictures.get(path)?.src ?? documents.get(path),
    },
    stylesheet,
    documents: [
      ...Array.from(documents, ([path, address]) => copyOf(join(folder, path), pathOf(addresses.home, address))),
      ...(styles && stylesheet
        ? [
            {
              path: pathOf(addresses.home, stylesheet),
              content: () => forOlderPhones(readFileSync(join(folder, styles), 'utf8')),
            },
          ]
        : []),
    ],
    pictures: Array.from(distinct.values(), (picture) => filesOf(addresses, picture)),
  };
}
