// Nobody can read a sealed letter, and whoever confirms it must know what it says.
import type { Definition } from '../../engine/read/set-up.ts';
import { entriesOf, inline, isGiven } from '../../model/node.ts';
import { factionRef, placeRef } from '../../model/phrase.ts';
import { keysTagged } from '../../schema/tags.ts';
import { senderIn } from '../../sealing/policy/keyring.ts';
import { joinReplies, sealReply } from '../../sealing/reply.ts';
import type { Voice } from '../../words/voice.ts';
import { winnersOf } from './accounts.ts';
import type { Intake, ToldResult } from './intake.ts';

const IN_THE_ENDING = ['between', 'winner', 'result', 'score'];

/** How a game ended, and then all else that its entry says, such as casualties. */
export function linesOfResult(definition: Definition, voice: Voice, { entry, between }: ToldResult): string[] {
  const who = winnersOf(definition, entry).filter((faction) => between.includes(faction));
  const score = between.flatMap((faction) => entry.score.get(faction)?.value ?? []).join('–') || null;
  const leftOut = [...IN_THE_ENDING, ...keysTagged('private', definition.rules.keys.battle)];
  const rest = entriesOf(entry.node).filter((each) => isGiven(each) && !leftOut.includes(each.id));
  return [
    voice.say('ending', { between: between.map(factionRef), result: entry.result, who: who.map(factionRef), score }),
    ...rest.map(
      ({ id, key, value }) =>
        `${key}: ${id === 'at' && entry.place ? voice.text(placeRef(entry.place)) : inline(value)}`,
    ),
  ];
}

/** Why a letter waits, and its results, for the organiser and for each faction that it `awaits`. Each reads only its own games. */
export async function sealForConfirmers(intake: Intake, voice: Voice, why: string, awaits: readonly string[]) {
  const { head, definition, results } = intake;
  const { key } = head.environment;
  if (!key) return undefined;
  // Always two at least, or their number would show that the letter is of a secret game.
  const readers = ['organiser', ...(awaits.length > 0 ? new Set(awaits) : ['organiser'])];
  const replies = readers.map(async (reader) => {
    const own = results.filter(({ between }) => reader === 'organiser' || between.includes(reader));
    const { link } = await senderIn(key, definition.factions, reader);
    return sealReply(link, [why, ...own.flatMap((result) => linesOfResult(definition, voice, result))]);
  });
  return joinReplies(await Promise.all(replies));
}
