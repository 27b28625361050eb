import { join } from 'pathe';
import type { Outline } from '../../engine/history-for.ts';
import { find } from '../../engine/names.ts';
import { recruitsIn, unitsCalled } from '../../engine/read/lore.ts';
import { fail } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import { lookUp, matching } from '../../model/name-match.ts';
import { entriesOf, valueUnder, type Located } from '../../model/node.ts';
import type { Ref } from '../../model/phrase.ts';
import { suggest } from '../../model/suggest.ts';
import type { LinkTarget } from '../media.ts';
import { isPicture } from '../picture-formats.ts';
import { lastRoundFor, type StoryContext } from './context.ts';
import { fileAnywhere, fileAt, isOutside, pathFrom, unescaped } from './find-file.ts';

const KINDS = ['place', 'faction', 'side'] as const;
/** Documents that a browser never runs, and which are published as they are. */
const DOCUMENT = /\.(pdf|txt|[ct]sv|json|rosz?|zip|od[tsp]|docx|xlsx|pptx|mp3|ogg|stl|ics)$/i;
const FIXED_ADDRESS = /^(|(standings|battles|battles\/[^/]+|rules|search|forms)\/|feed\.xml|state\.json)$/;

function refNamed({ names }: Outline, name: string): Ref | undefined {
  return KINDS.flatMap((ref) => {
    const id = lookUp(names[ref], name);
    return id === undefined ? [] : { ref, id };
  })[0];
}

/** The faction that a file is about, or whose log it holds. */
function factionOf({ files }: StoryContext, { names }: Outline, path: string): string | undefined {
  const { role, data } = files.get(path) ?? {};
  const [logger, another] = entriesOf(valueUnder(data, 'log'));
  const typed =
    role?.kind === 'unit' ? role.faction : role?.kind === 'faction' ? role.name : another ? undefined : logger?.key;
  return typed && lookUp(names.faction, typed);
}

/** `Hob` or `owls/Hob`. Of several with one name, a faction's own file means its own. */
function unitNamed(context: StoryContext, outline: Outline, { value, at }: Located<string>): string | undefined {
  const [first = '', ...rest] = value.split('/');
  const faction = rest.length > 0 ? lookUp(outline.names.faction, first) : undefined;
  const ids = unitsCalled(outline.register, faction ? rest.join('/') : value, faction);
  if (ids.length < 2) return ids[0];
  const own = `${factionOf(context, outline, at.file)}/`;
  const hint = `Write ${ids.map((id) => `[[${id}|${value}]]`).join(' or ')}.`;
  return (
    ids.find((id) => id.startsWith(own)) ?? fail('broken-link', at, `More than one unit is called "${value}".`, hint)
  );
}

/** Where there are units, a name that is not known may have been meant for one. */
function refuseIfUnitLike({ register, names }: Outline, { value, at }: Located<string>): void {
  const units = [...register.names.values()].flatMap((roster) => [...roster.keys()]);
  if (units.length === 0) return;
  const known = new Set([...units, ...KINDS.flatMap((kind) => [...names[kind].keys()])]);
  fail('broken-link', at, `"${value}" is not a place, faction or unit of this campaign.`, suggest(value, [...known]));
}

/** `[[Old Sump]]`, `[[Old Sump#History|the sump]]`, or a file by its name alone, as `[[list.pdf]]`. */
export function namedTarget(context: StoryContext, { value, at }: Located<string>): LinkTarget | undefined {
  const { outline } = context;
  const [whole = ''] = value.split(/\\?\|/, 1);
  // A name may have a # of its own, as "Hab #1" has.
  const [name = '', ...headings] =
    outline && !whole.startsWith('#') && refNamed(outline, whole) ? [whole] : whole.split('#');
  const fragment = headings.at(-1) ?? '';
  const ref = outline && name !== '' && refNamed(outline, name);
  if (ref) return { to: 'ref', ref, fragment };
  const unit = outline && unitNamed(context, outline, { value: name, at });
  if (unit) return { to: 'unit', id: unit };
  const fileNamed = (each: string) => fileAnywhere(context, { value: each.trim(), at });
  const path = name === '' ? at.file : (fileNamed(name) ?? fileNamed(`${name.trim()}.md`));
  if (path !== undefined) return fileTarget(context, path, { value, at }, fragment);
  if (matching(recruitsIn(Array.from(context.files.values(), ({ data }) => data)), name, String).length > 0)
    return undefined;
  if (outline) refuseIfUnitLike(outline, { value: name, at });
  // This fails, with the nearest names.
  if (outline) find(outline.names, { value: name, at }, ...KINDS);
  return undefined;
}

/** A path as it is spelt under the campaign's address, if it has the form of one. */
function campaignAddress(path: string, outline: Outline | undefined, lastRound: number): string | undefined {
  const address = `${path.toLowerCase().replace(/(^|\/)(index\.html|\.)?\/?$/, '')}/`.replace(/^\/|(?<=\.\w+)\/$/, '');
  if (FIXED_ADDRESS.test(address)) return address;
  const round = /^rounds\/(0|[1-9]\d*)\/$/.exec(address)?.[1];
  if (round) return Number(round) <= lastRound ? address : undefined;
  const [, folder, name = ''] = /^(\w+)s\/([^/]+)\/$/.exec(address) ?? [];
  const kind = KINDS.find((each) => each === folder);
  const id = kind && (outline ? lookUp(outline.names[kind], name) : name);
  return id && `${folder}s/${id.toLowerCase()}/`;
}

/** Whether the site has something at this path besides this campaign: another one, a public file or a club's page. */
function isOnSite({ host }: StoryContext, path: string): boolean {
  const [first = ''] = path.split('/');
  if (['', '.', 'index.html', 'sitemap.xml'].includes(first)) return true;
  return host.hasPublicFile(path) || host.hasOwnPage(first.replace(/\.html$/, '')) || host.hasCampaign(first);
}

function fileTarget(context: StoryContext, path: string, { at }: Located<string>, fragment: string): LinkTarget {
  if (context.files.has(path) || isPicture(path)) return { to: 'file', path, fragment };
  if (!DOCUMENT.test(path))
    fail(
      'broken-link',
      at,
      `"${path}" is a kind of file that is not published.`,
      'Move it to public/, and link it as /its-name.',
    );
  if (context.host.sizeOf(path) > LIMITS.pictureBytes)
    fail('broken-link', at, `"${path}" is past the limit of 50 MB, so it is not published.`, 'Make it smaller.');
  return { to: 'file', path, fragment };
}

/** A link to another campaign's folder or set-up leads to its overview. */
function neighbourTarget(context: StoryContext, path: string): LinkTarget | undefined {
  const id = toId(/^\.\.\/([^/]+)\/?(campaign\.\w+)?$/i.exec(path)?.[1] ?? '');
  return id && context.host.hasCampaign(id) ? { to: 'site', path: `${id}/`, fragment: '' } : undefined;
}

function pageTarget(context: StoryContext, file: string, address: string, fragment: string): LinkTarget | undefined {
  const path = pathFrom(file, address);
  const inCampaign = (within: string): LinkTarget | undefined => {
    const found = campaignAddress(within, context.outline, lastRoundFor(context, file));
    return found === undefined ? undefined : { to: 'campaign', path: found, fragment };
  };
  if (isOutside(path)) return neighbourTarget(context, path);
  if (!address.startsWith('/')) return inCampaign(path);
  const [first = '', ...rest] = path.split('/');
  if (toId(first) === context.host.campaignId) return inCampaign(rest.join('/'));
  return isOnSite(context, path) ? { to: 'site', path: join('/', path).slice(1), fragment } : inCampaign(path);
}

/** Where an address leads. Fails if it leads nowhere. */
export function targetOf(context: StoryContext, typed: Located<string>): LinkTarget {
  const { value, at } = typed;
  if (/^(https?:\/\/|mailto:)/i.test(value)) return { to: 'web', href: value };
  if (/^(\/\/|www\.)/i.test(value)) return { to: 'web', href: `https://${value.replace(/^\/\//, '')}` };
  const shown = unescaped(value);
  if (/^[a-z][a-z\d+.-]*:/i.test(value))
    fail(
      'broken-link',
      at,
      `"${shown}" is not a kind of link that a story may have.`,
      'Start it with https:// or mailto:.',
    );

  const [, address = '', hash = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(value) ?? [];
  const fragment = unescaped(hash);
  const path = address === '' ? at.file : fileAt(context, { value: address, at });
  if (path !== undefined) return fileTarget(context, path, typed, fragment);
  return (
    pageTarget(context, at.file, unescaped(address), fragment) ??
    fail(
      'broken-link',
      at,
      `"${shown}" is neither a file of this campaign nor a page of the site.`,
      'Give the path from this file, as in ../factions/orks.md, or a whole address that starts with https://.',
    )
  );
}
