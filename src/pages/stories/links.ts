import { encodePath } from '../../inbox/forms/github.ts';
import { toId } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import type { Ref } from '../../model/phrase.ts';
import type { Text } from '../../model/source-file.ts';
import type { LinkTarget } from '../../stories/media.ts';
import { battleAliases } from '../parts/battle-aliases.ts';
import { hasPage, type Campaign } from '../parts/campaign.ts';
import { chaptersOf } from '../parts/chapters.ts';
import { indexOf } from '../parts/event-index.ts';

/** Where a text that this viewer may read is shown. */
export interface Home {
  readonly href: string;
  readonly round: number | undefined;
}

/** By file. A secret or held-back file has none, just as if it did not exist. */
export const homesOf = onceEach((campaign: Campaign): ReadonlyMap<string, Home> => {
  const { addresses, history } = campaign;
  const homes = new Map<string, Home>();
  for (const { number, texts } of chaptersOf(campaign))
    for (const { file, kind } of texts) {
      const href = kind === 'introduction' ? addresses.overview : addresses.round(number);
      homes.set(file, { href, round: number === 0 ? undefined : number });
    }
  for (const { id, round, reports } of indexOf(campaign).battles)
    for (const file of reports) if (homes.has(file)) homes.set(file, { href: addresses.battle(id), round });
  for (const { file, kind, subject = '' } of history.lore)
    homes.set(file, {
      href:
        kind === 'unit'
          ? addresses.unit(subject)
          : addresses.of({ ref: kind === 'place' ? 'place' : 'faction', id: subject }),
      round: undefined,
    });
  return homes;
});

/** Several stories share a page, so each id in one starts with its file's path. */
export const idIn = (file: Text['file'], name: string): string =>
  `${file.replaceAll('/', '.').replace(/[^\p{L}\p{N}.-]/gu, '_')}-${toId(name)}`;

/** The pages that come only as the campaign goes on. */
const laterPagesOf = onceEach((campaign: Campaign): ReadonlySet<string> => {
  const rounds = chaptersOf(campaign).map(({ number }) => `rounds/${number}/`);
  const factions = Object.keys(campaign.history.latest.state.factions).map((id) => `factions/${id}/`);
  const battles = [...indexOf(campaign).battles.map(({ id }) => id), ...battleAliases(campaign).keys()];
  return new Set([...rounds, ...factions, ...battles.map((id) => `battles/${id}/`)]);
});

function addressOfRef({ history, addresses }: Campaign, ref: Ref, heading = ''): string | undefined {
  if (!hasPage(history, ref)) return undefined;
  const isItsStory = ({ kind, subject }: Text) => subject === ref.id && (kind === 'place') === (ref.ref === 'place');
  const story = heading && history.lore.find(isItsStory);
  return addresses.of(ref) + (story ? `#${encodeURIComponent(idIn(story.file, heading))}` : '');
}

/** The address for a link in the story in `from`, if the viewer has a page for it. */
export function addressOf(campaign: Campaign, from: Text['file'], target: LinkTarget): string | undefined {
  if (target.to === 'web') return target.href;
  if (target.to === 'ref') return addressOfRef(campaign, target.ref, target.fragment);
  if (target.to === 'unit') return campaign.addresses.unit(target.id);
  const { to, path, fragment } = target;
  const hash = (id: string) => (fragment ? `#${encodeURIComponent(id)}` : '');
  if (to === 'site') return campaign.addresses.home + encodePath(path) + hash(fragment);
  if (to === 'campaign') {
    const isMissing = /^(rounds|factions|battles)\/./.test(path) && !laterPagesOf(campaign).has(path);
    return isMissing ? undefined : campaign.addresses.file(encodePath(path)) + hash(fragment);
  }
  if (path === from && fragment) return hash(idIn(path, fragment));
  const home = homesOf(campaign).get(path);
  return home ? home.href + hash(idIn(path, fragment)) : campaign.media.file(path);
}
