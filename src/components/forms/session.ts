import type { RuleSet } from '../../engine/rule-set.ts';
import type { Filing, FormFile } from '../../inbox/forms/filing.ts';
import type { PublicDefinition } from '../../inbox/forms/judge.ts';
import type { FormsData } from '../../pages/parts/forms.ts';
import { builtInRules } from '../../rulesets/registry.ts';
import { voiceOf, type Voice } from '../../words/voice.ts';

/** Gives the text to send in place of a file's own, or nothing where it may go as it is. */
export type Sealer = (file: FormFile, filing: Filing, rules: RuleSet) => Promise<string | undefined>;

/** What every form on a page works with. */
export interface Session {
  readonly data: FormsData;
  readonly definition: PublicDefinition;
  readonly voice: Voice;
  readonly seal: Sealer | undefined;
}

type ClubModule = { default: (require: () => unknown) => RuleSet };

async function rulesOf({ rules, clubRules }: FormsData): Promise<RuleSet> {
  if (clubRules === undefined) return await (builtInRules.get(rules) as () => Promise<RuleSet>)();
  // A club's rule set shares this page's copy of the package, so that its faults are known for faults.
  const [club, own] = await Promise.all([
    import(/* @vite-ignore */ clubRules) as Promise<ClubModule>,
    import('../../index.ts'),
  ]);
  return club.default(() => own);
}

export async function openSession(data: FormsData, seal: Sealer | undefined): Promise<Session> {
  const { factions, sides, about } = data.definition;
  const voice = voiceOf(about.language, data.messages, ({ ref, id }) => {
    const name = ref === 'place' ? data.placeNames.get(id) : (ref === 'side' ? sides : factions).get(id)?.name;
    return name === undefined ? undefined : { name };
  });
  return { data, definition: { ...data.definition, rules: await rulesOf(data) }, voice, seal };
}
