import { nameOf } from '../../model/entities.ts';
import { hoursAfter } from '../../model/moments.ts';
import { inline } from '../../model/node.ts';
import { senderIn } from '../../sealing/policy/keyring.ts';
import { sealReply } from '../../sealing/reply.ts';
import { gateWords, type Reason } from '../../words/gate.ts';
import { voiceOf } from '../../words/voice.ts';
import type { Decision } from './decision.ts';
import { definitionOf, type Head } from './head.ts';
import type { Intake } from './intake.ts';
import { organisersKeysIn, stagesIn } from './rights.ts';
import { loginsOf } from './sender.ts';
import { linesOfResult, sealForConfirmers } from './to-confirm.ts';
import type { Verdict } from './verdict.ts';

const MOST_LINES = 10;
const LONGEST_LINE = 400;

/** Reasons that say nothing of what a letter holds, or of what the campaign hides. */
const DISCREET: readonly Reason[] = [
  'taken',
  'taken-undoes',
  'taken-withdraws',
  'repeat',
  'unknown-sender',
  'unknown-game',
  'later-round',
  'older',
  'stage-closed',
  'round-over',
  'reveals',
  'replaced-link',
];

const voiceAt = (head: Head) => {
  const definition = definitionOf(head);
  const { language } = definition.about;
  return voiceOf(language, gateWords[language], (ref) => ({ name: nameOf(definition, ref) ?? ref.id }));
};

type Reply = Omit<Verdict, 'id' | 'wasSealed' | 'changes'>;

async function linkTo({ head, definition, letter, sender }: Intake, lines: readonly string[]) {
  const { key } = head.environment;
  const reader = letter.sealer ?? (sender.isVouchedFor ? 'organiser' : sender.own[0]);
  if (!key || reader === undefined || lines.length === 0) return undefined;
  return `briefing/#reply=${await sealReply((await senderIn(key, definition.factions, reader)).link, lines)}`;
}

/** Whether the public may read a letter's own words, and its faults. */
function mayQuote(intake: Intake, isOnlyWords: boolean): boolean {
  const { head, definition, letter, delivery } = intake;
  const hidesNothing = isOnlyWords || !definition.rules.secrets;
  if (letter.sealer !== undefined) return false;
  // What stands in an issue is public already, as is all of a campaign that has no key.
  return delivery.isIssue
    ? hidesNothing || !head.environment.key
    : !definition.rules.secrets && stagesIn(intake).length === 0;
}

/** A decision in words, parted into what the public may know and what only the sender may. */
async function replyTo(head: Head, decision: Decision, intake: Intake | undefined): Promise<Reply> {
  const { outcome, reason, grounds } = decision;
  const { facts, faults = [], awaits = [], isOpen = false } = grounds;
  const { rules, about } = definitionOf(head);
  const voice = voiceAt(head);
  const sentence = voice.say(reason, { hours: about.patience, ...facts });
  const asked = intake && reason === 'organisers' ? organisersKeysIn(intake) : [];
  const lines = [
    ...faults.map(({ message, hint }) => `${message} ${hint}`),
    ...asked.map(({ key, value }) => `${key}: ${inline(value)}`),
  ]
    .slice(0, MOST_LINES)
    .map((line) => line.slice(0, LONGEST_LINE));

  const isSealed = intake?.letter.sealer !== undefined;
  const isTelling = intake && rules.secrets && !DISCREET.includes(reason) && (isSealed || asked.length === 0);
  const arePublic = intake !== undefined && reason !== 'clashes' && mayQuote(intake, asked.length > 0);
  const privately = [...(isTelling ? [sentence] : []), ...(arePublic ? [] : lines)];
  const link =
    intake &&
    (await linkTo(intake, outcome === 'refused' && lines.length > 0 && !arePublic ? [sentence, ...lines] : privately));
  const others = [...(intake?.players ?? []), ...(isOpen ? awaits : [])].filter(
    (id) => !intake?.sender.own.includes(id),
  );
  const unread = isSealed && outcome === 'held' ? intake : undefined;
  const results = unread && !rules.secrets ? unread.results.slice(0, MOST_LINES) : [];
  return {
    outcome,
    reason: isTelling && head.environment.key ? voice.say(`discreet-${outcome}`) : sentence,
    details: arePublic ? lines : results.flatMap((result) => linesOfResult(definitionOf(head), voice, result)),
    privately,
    link,
    forConfirmers: unread && rules.secrets && (await sealForConfirmers(unread, voice, sentence, awaits)),
    mentions: outcome === 'taken' || outcome === 'held' ? loginsOf(head, others) : [],
    mayBeConfirmed: outcome === 'held' && reason !== 'confirmed-in-part',
  };
}

/** The verdict on a letter, as yet with no changes. Only one that could be read has an `intake`. */
export async function verdictOn(head: Head, id: string, decision: Decision, intake?: Intake): Promise<Verdict> {
  const { patience } = definitionOf(head).about;
  const since = intake?.delivery.heldSince ?? intake?.delivery.arrived;
  return {
    id,
    ...(await replyTo(head, decision, intake)),
    until: since && decision.grounds.timesOut ? hoursAfter(since, patience) : undefined,
    asksAgain: decision.reason === 'taken-undoes',
    wasSealed: intake?.letter.sealer !== undefined,
    changes: new Map(),
  };
}
