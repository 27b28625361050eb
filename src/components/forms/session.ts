import type { RuleSet } from '../../engine/rule-set.ts';
import type { PublicDefinition } from '../../inbox/forms/judge.ts';
import type { FormsData } from '../../pages/parts/forms.ts';
import { builtInRules } from '../../rulesets/registry.ts';
import { voiceOf, type Voice } from '../../words/voice.ts';
import type { DraftStore } from './draft.ts';
import { Store, type Cipher } from './store.ts';

/** What a private link lends the forms on its page. */
export interface LinkAccess {
  /** What the address's fragment holds before a form's id. */
  readonly prefix: string;
  /** A name for its storage, which does not say whose that is. */
  readonly storage: string;
  readonly cipher: Cipher;
  seal(text: string, round: number): Promise<string>;
  /** The page's markup as it is now published, or nothing if the link has been replaced. */
  fetchPage(): Promise<string | undefined>;
}

/** What every form on a page works with. */
export interface Session {
  readonly data: FormsData;
  readonly definition: PublicDefinition;
  readonly voice: Voice;
  readonly link: LinkAccess | undefined;
  readonly drafts: DraftStore;
}

type ClubModule = { default: (require: () => unknown) => RuleSet };

export async function rulesOf({ rules, clubRules }: Pick<FormsData, 'rules' | 'clubRules'>): Promise<RuleSet> {
  if (clubRules === undefined) return await (builtInRules.get(rules) as () => Promise<RuleSet>)();
  // A club's rule set shares this page's copy of the package, so that its faults are known for faults.
  const [club, own] = await Promise.all([
    import(/* @vite-ignore */ clubRules) as Promise<ClubModule>,
    import('../../index.ts'),
  ]);
  const { withUnits } = await import('../../kit/with-units.ts');
  return withUnits(club.default(() => own));
}

/** One of the stores of this campaign, and of this private link if there is one. */
export const storeFor = <Kept extends object>({ data, link }: Pick<Session, 'data' | 'link'>, name: string) =>
  new Store<Kept>(`${data.address} ${link?.storage ?? 'public'} ${name}`, link?.cipher);

export async function openSession(data: FormsData, link: LinkAccess | undefined): Promise<Session> {
  const { factions, sides, about } = data.definition;
  const voice = voiceOf(about.locale, data.messages, ({ ref, id }) => {
    const name = ref === 'place' ? data.placeNames.get(id) : (ref === 'side' ? sides : factions).get(id)?.name;
    return name === undefined ? undefined : { name };
  });
  const definition = { ...data.definition, rules: await rulesOf(data) };
  return { data, definition, voice, link, drafts: storeFor({ data, link }, 'drafts') };
}
