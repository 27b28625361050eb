import { attempt } from '../model/diagnostic.ts';
import { byId, toId } from '../model/id.ts';
import { isList, nodeOf, startOf, type Written, type WrittenKeys } from '../model/node.ts';
import { say, type Language } from '../model/phrase.ts';
import { date } from '../schema/date.ts';
import { read } from '../schema/read.ts';
import { isNote } from '../schema/structures.ts';
import { isPicture } from '../stories/picture-formats.ts';
import { IMPORT_LIMITS, tooLarge } from './files/limits.ts';
import type { Post } from './files/post.ts';
import { withPictures, type Rename } from './post-pictures.ts';
import type { Imported, Request } from './request.ts';
import type { ImportTarget } from './target.ts';

const LONGEST_STEM = 40;
const COVER_KEYS = ['image', 'cover', 'heroimage', 'featured-image', 'banner'];
const DATE_KEYS = ['date', 'pubdate', 'publishdate', 'created'];

/** A post's own name. Hugo and Astro may call it `index.md`, in a folder of that name. */
const nameOf = (file: string): string =>
  file
    .replace(/([/\\]_?index)?\.\w+$/i, '')
    .split(/[/\\]/)
    .at(-1) ?? '';

const valueOf = (keys: WrittenKeys, ids: readonly string[]): Written | undefined =>
  ids.map((id) => Object.entries(keys).find(([key]) => toId(key) === id)?.[1]).find(Boolean);

/** One text from a value that may be a list, or keys of which one says it. */
function textOf(value: Written | undefined, ...inner: string[]): string | undefined {
  if (typeof value !== 'object') return value === undefined ? undefined : String(value);
  return isList(value) ? value.map((each) => textOf(each, ...inner)).join(', ') : textOf(valueOf(value, inner));
}

const isOwnPicture = (address: string): boolean =>
  !/^([a-z]+:|\/\/)/i.test(address) && isPicture(address.replace(/[?#].*/, ''));

/** The story, led by the picture that its keys name, unless it shows that itself. */
function bodyOf({ keys, body }: Post, rename: Rename): string {
  const cover = textOf(valueOf(keys, COVER_KEYS), 'image', 'src', 'path', 'url') ?? '';
  const name = isOwnPicture(cover) && !body.includes(cover) ? rename(cover) : undefined;
  const story = withPictures(body, (address) => (isOwnPicture(address) ? rename(address) : undefined));
  return name === undefined ? story : `![](${name})\n\n${story.trimStart()}`;
}

/** The pictures of its own site that a post shows, as it addresses them. */
export function picturesOf(file: string, post: Post): string[] {
  const addresses = new Set<string>();
  bodyOf(post, (address) => void addresses.add(address));
  return addresses.size > IMPORT_LIMITS.pictures
    ? tooLarge(file, `${IMPORT_LIMITS.pictures} pictures`)
    : [...addresses];
}

function keysOf(file: string, { keys }: Post, language: Language): WrittenKeys {
  // Jekyll dates a post by its file's name, and Obsidian titles a note by it.
  const [, day, name = ''] = /^(?:(\d{4}-\d\d-\d\d)[- ]?)?(.*)$/.exec(nameOf(file)) ?? [];
  const typed = textOf(valueOf(keys, DATE_KEYS)) ?? day;
  const kept: WrittenKeys = {
    title: textOf(valueOf(keys, ['title'])) ?? (/[\s\p{Lu}]/u.test(name) ? name : undefined),
    date: typed && attempt([], () => read(nodeOf(typed, startOf(file)), date(language))),
    author: textOf(valueOf(keys, ['author', 'authors']), 'name'),
  };
  const others = Object.entries(keys).filter(([key]) => !(Object.hasOwn(kept, toId(key)) && kept[toId(key)]));
  return { ...kept, ...byId(others.map(([key, value]) => [isNote(key) ? key : `x-${key}`, value])) };
}

export function importStory(file: string, post: Post, target: ImportTarget, request: Request): Imported {
  const { round = target.round, pictures = new Map<string, string>() } = request;
  const stem = toId([...nameOf(file)].slice(0, LONGEST_STEM).join(''));
  const missing = picturesOf(file, post).filter((address) => !pictures.has(address));
  // A path into the old site would lead outside the campaign.
  const body = bodyOf(post, (address) => pictures.get(address) ?? encodeURI(address.replace(/.*[/\\]/, '')));
  const lack = request.pictures ? 'import.missing-pictures' : 'import.no-pictures';
  return {
    unnamed: [{ round, stem: `story-${stem}`.replace(/-$/, ''), keys: keysOf(file, post, target.language), body }],
    notes: [
      ...(missing.length > 0 ? [say(lack, { pictures: missing })] : []),
      ...(/\{\{[<%]|\{%/.test(body) ? [say('import.tags-left')] : []),
    ],
  };
}
