import { existsSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import type { Outline } from '../../engine/history-for.ts';
import { find } from '../../engine/names.ts';
import { fail } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Located } from '../../model/node.ts';
import { namesIn } from '../../node/paths.ts';
import { isPicture } from '../../node/pictures/formats.ts';
import { projectOf } from '../../node/repository.ts';
import type { Target } from '../media.ts';
import { fileAt, isOutside, pathFrom } from './shelf.ts';
import { lastRoundFor, type Surroundings } from './surroundings.ts';

const KINDS = ['place', 'faction', 'side'] as const;
/** Documents that a browser never runs, and which are published as they are. */
const DOCUMENT = /\.(pdf|txt|csv|json|rosz?|zip|od[tsp]|docx|xlsx|pptx|mp3|ogg|stl|ics)$/i;
const FIXED_ADDRESS = /^(|(standings|battles|battles\/[^/]+|rules|search|forms)\/|feed\.xml|state\.json)$/;

/** `[[Old Sump]]`, or `[[Old Sump|the sump]]`. */
export function namedTarget({ names }: Outline, { value, at }: Located<string>): Target {
  const [name = ''] = value.split(/\\?\|/, 1);
  const id = find(names, { value: name, at }, ...KINDS);
  const ref = KINDS.find((kind) => names[kind].has(toId(name))) ?? 'place';
  return { to: 'ref', ref: { ref, id } };
}

/** A path as it is spelt under the campaign's address, if it has the form of one. */
function campaignAddress(path: string, outline: Outline | undefined, lastRound: number): string | undefined {
  const address = `${path.toLowerCase().replace(/(^|\/)(index\.html|\.)?\/?$/, '')}/`.replace(/^\/|(?<=\.\w+)\/$/, '');
  if (FIXED_ADDRESS.test(address)) return address;
  const round = /^rounds\/(0|[1-9]\d*)\/$/.exec(address)?.[1];
  if (round) return Number(round) <= lastRound ? address : undefined;
  const [, folder, name = ''] = /^(\w+)s\/([^/]+)\/$/.exec(address) ?? [];
  const kind = KINDS.find((each) => each === folder);
  const id = kind && (outline ? outline.names[kind].get(toId(name)) : name);
  return id && `${folder}s/${id.toLowerCase()}/`;
}

const isNeighbour = ({ folder }: Surroundings, id: string): boolean =>
  projectOf(folder) !== folder && namesIn(dirname(folder)).some((name) => toId(name) === id);

/** Whether the site has something at this path besides this campaign: another one, a public file or a club's page. */
function isOnSite(around: Surroundings, path: string): boolean {
  const [first = ''] = path.split('/');
  const project = projectOf(around.folder);
  const isOwnPage = (name: string) => name.replace(/\.\w+$/, '') === first.replace(/\.html$/, '');
  return (
    ['', '.', 'index.html', 'sitemap.xml'].includes(first) ||
    existsSync(join(project, 'public', path)) ||
    namesIn(join(project, 'src/pages')).some(isOwnPage) ||
    isNeighbour(around, first)
  );
}

function fileTarget(around: Surroundings, path: string, { at }: Located<string>, fragment: string): Target {
  if (around.files.has(path) || isPicture(path)) return { to: 'file', path, fragment };
  if (!DOCUMENT.test(path))
    fail(
      'broken-link',
      at,
      `"${path}" is a kind of file that is not published.`,
      'Move it to public/, and link it as /its-name.',
    );
  if (statSync(join(around.folder, path)).size > LIMITS.pictureBytes)
    fail('broken-link', at, `"${path}" is past the limit of 50 MB, so it is not published.`, 'Make it smaller.');
  return { to: 'file', path, fragment };
}

/** A link to another campaign's folder or set-up leads to its overview. */
function neighbourTarget(around: Surroundings, path: string): Target | undefined {
  const id = toId(/^\.\.\/([^/]+)\/?(campaign\.\w+)?$/i.exec(path)?.[1] ?? '');
  return id && isNeighbour(around, id) ? { to: 'site', path: `${id}/`, fragment: '' } : undefined;
}

function pageTarget(around: Surroundings, file: string, address: string, fragment: string): Target | undefined {
  const path = pathFrom(file, address);
  const inCampaign = (within: string): Target | undefined => {
    const found = campaignAddress(within, around.outline, lastRoundFor(around, file));
    return found === undefined ? undefined : { to: 'campaign', path: found, fragment };
  };
  if (isOutside(path)) return neighbourTarget(around, path);
  if (!address.startsWith('/')) return inCampaign(path);
  const [first = '', ...rest] = path.split('/');
  if (toId(first) === around.id) return inCampaign(rest.join('/'));
  return isOnSite(around, path) ? { to: 'site', path: posix.join('/', path).slice(1), fragment } : inCampaign(path);
}

/** Where an address leads. Fails if it leads nowhere. */
export function targetOf(around: Surroundings, typed: Located<string>): Target {
  const { value, at } = typed;
  if (/^(https?:\/\/|mailto:)/i.test(value)) return { to: 'web', href: value };
  if (/^(\/\/|www\.)/i.test(value)) return { to: 'web', href: `https://${value.replace(/^\/\//, '')}` };
  const shown = unescape(value);
  if (/^[a-z][a-z\d+.-]*:/i.test(value))
    fail(
      'broken-link',
      at,
      `"${shown}" is not a kind of link that a story may have.`,
      'Start it with https:// or mailto:.',
    );

  const [, address = '', hash = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(value) ?? [];
  const fragment = unescape(hash);
  const path = address === '' ? at.file : fileAt(around, { value: address, at });
  if (path !== undefined) return fileTarget(around, path, typed, fragment);
  return (
    pageTarget(around, at.file, unescape(address), fragment) ??
    fail(
      'broken-link',
      at,
      `"${shown}" is neither a file of this campaign nor a page of the site.`,
      'Give the path from this file, as in ../factions/orks.md, or a whole address that starts with https://.',
    )
  );
}
