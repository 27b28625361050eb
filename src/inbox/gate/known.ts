// Tells a letter that has come before.
import type { KeyedFile } from '../../engine/read/file-keys.ts';
import { toTheSecond } from '../../model/moments.ts';
import { entriesOf, entryOf, inline, valueUnder, type Mapping } from '../../model/node.ts';
import { sendingsIn } from '../../model/sendings.ts';
import { FIRST_SENT } from '../notes.ts';
import { refuse, repeat } from './decision.ts';
import { roundAt, type Head } from './head.ts';
import type { Intake } from './intake.ts';
import { inputsIn, STAMPS } from './open-letter.ts';
import { stagesIn } from './rights.ts';

/** The ids of the letters that the file has had, oldest first, if one of the campaign's has had this one. */
export const stampsWith = ({ files }: Head, id: string): string[] | undefined =>
  files
    .map(({ data }) => valueUnder(data, STAMPS))
    .filter((stamps) => entryOf(stamps, id))
    .map((stamps) => entriesOf(stamps).map((entry) => entry.id))[0];

/** A chat's words can get into a story, so the same keys, sent in the same second, are one letter whatever follows them. */
function wasSentBefore({ head, letter }: Intake): boolean {
  const inputs = inputsIn(letter);
  if (inputs.length === 0 || letter.purpose !== undefined || entryOf(letter.data, 'battle')) return false;
  const isIn = ({ source: { data } }: KeyedFile) =>
    inputs.every(({ id, value }) => inline(valueUnder(data, id) ?? letter.data) === inline(value));
  return roundAt(head, letter.round)?.files.some((file) => file.keys.sent === letter.sent && isIn(file)) ?? false;
}

function firstSentIn(data: Mapping | undefined): string | undefined {
  const moment = valueUnder(data, FIRST_SENT);
  return moment && toTheSecond(inline(moment));
}

/** A log, a ruling or a story would count once more each time that it was changed and sent again. */
function hasOtherVersion({ head, letter }: Intake): boolean {
  const inputs = inputsIn(letter).map(({ id }) => id);
  const isOnlyGame = inputs.includes('battle') && inputs.every((id) => id === 'battle' || id === 'open');
  if (isOnlyGame || (letter.purpose ?? 'story') !== 'story') return false;
  const first = firstSentIn(letter.data);
  return head.files.some(({ data }) => {
    const theirs = firstSentIn(data);
    if (theirs) return theirs === (first ?? letter.sentAsWritten);
    return first !== undefined && sendingsIn(data).includes(first);
  });
}

export function refuseIfKnown(intake: Intake): void {
  const { head, letter } = intake;
  // Two factions may give a shared choice the very same answer, so a choice is known by what is in already.
  const isOnlyChoices =
    letter.story === '' && inputsIn(letter).length > 0 && inputsIn(letter).every(({ id }) => id === 'choices');
  if (isOnlyChoices) return;
  const stamps = stampsWith(head, letter.id);
  if (stamps && stamps.at(-1) !== letter.id && stagesIn(intake).length > 0) refuse('older');
  if (stamps || (stagesIn(intake).length === 0 && wasSentBefore(intake))) repeat();
  if (hasOtherVersion(intake)) refuse('other-version');
}
