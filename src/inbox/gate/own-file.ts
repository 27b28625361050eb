import { isPass } from '../../engine/read/answers.ts';
import { HEADING_KEYS } from '../../engine/read/file-keys.ts';
import { hasSecrets } from '../../engine/replay.ts';
import { toId } from '../../model/id.ts';
import { toTheSecond, wholeSecondOf } from '../../model/moments.ts';
import { lookUp } from '../../model/name-match.ts';
import { entriesOf } from '../../model/node.ts';
import { ALSO_SENT } from '../../model/sendings.ts';
import { isNote } from '../../schema/structures.ts';
import { writeSource } from '../../source/write.ts';
import { currentRound, roundAt } from './head.ts';
import type { Intake } from './intake.ts';
import { STAMPS } from './open-letter.ts';
import { factionsUnder, stageIdsOf, stagesIn } from './rights.ts';

const LONGEST_STEM = 60;

/** The ids of the keys that are more than a story's heading. */
const inputsOf = ({ keys }: Intake): string[] =>
  Object.keys(keys).filter(
    (id) => keys[id] !== undefined && keys[id] !== '' && !isNote(id) && !HEADING_KEYS.includes(id),
  );

/** The one faction whose orders the letter gives. */
function ordererOf(intake: Intake): string | undefined {
  const factions = new Set(stagesIn(intake).flatMap(({ value }) => factionsUnder(intake, value)));
  return factions.size === 1 ? [...factions][0] : undefined;
}

/** A file's name is public, so with secrets it must tell nothing. Its number keeps the letters in the order taken. */
function stemOf(intake: Intake): string {
  const { head, definition, round, keys, players } = intake;
  const [stage, faction] = [stagesIn(intake)[0]?.id, ordererOf(intake)];
  if (stage) return `${stage} ${faction ?? ''}`;
  const number = (roundAt(head, round)?.files.length ?? 0) + 1;
  if (hasSecrets(definition)) return `letter ${number}`;
  if (keys['battle']) return `game ${number} ${[...players].sort().join(' ')}`;
  return `${keys['retells'] ? 'story' : (inputsOf(intake)[0] ?? 'story')} ${number}`;
}

/** Orders are always sealed. What came sealed stays so, unless all of it is public at once. */
function sealerOf(intake: Intake): string | undefined {
  const { head, definition, letter, sender } = intake;
  const [stages, inputs] = [stagesIn(intake), inputsOf(intake)];
  const hasOrders = stages.some(({ value }) => entriesOf(value).some((entry) => !isPass(entry.value)));
  const isPublic = inputs.length === 0 ? letter.purpose !== undefined : stages.length === 0 && !hasSecrets(definition);
  if (!head.environment.key || (letter.sealer === undefined ? !hasOrders : isPublic)) return undefined;
  const isOnlyOrders = inputs.length > 0 && inputs.every((id) => stageIdsOf(intake).includes(id));
  if (isOnlyOrders) return ordererOf(intake) ?? 'organiser';
  const isFactions = (inputs.length === 0 || stages.length > 0) && !sender.isAccepted;
  return (isFactions && letter.sealer) || 'organiser';
}

/** A player's story is told in their faction's name, so that its title is not taken for the round's. */
function tellerOf(intake: Intake): string | undefined {
  const { definition, keys, sender, story } = intake;
  const hasOwnPlace = inputsOf(intake).some((id) => ['battle', 'retells', 'log', ...stageIdsOf(intake)].includes(id));
  if (hasOwnPlace || (story === '' && !keys['title'] && !keys['date'])) return undefined;
  const author = typeof keys['author'] === 'string' ? lookUp(definition.names.faction, keys['author']) : undefined;
  if (sender.isVouchedFor)
    return intake.letter.purpose === 'story' ? (author ?? (sender.isOrganiser ? undefined : sender.own[0])) : undefined;
  return sender.own.find((faction) => faction === author) ?? sender.own[0];
}

/** Games and logs count by `sent`, so those that arrive within one second are set a thousandth of it apart. */
function sentOf({ head, letter: { sent }, delivery, keys, round }: Intake): string {
  if (sent !== wholeSecondOf(delivery.arrived) || !(keys['battle'] ?? keys['log'])) return sent;
  const others = roundAt(head, round)?.files.flatMap((file) => file.keys.sent ?? []) ?? [];
  const latest = others
    .filter((each) => wholeSecondOf(each) === sent)
    .sort()
    .at(-1);
  return latest === undefined ? sent : new Date(Date.parse(latest) + 1).toISOString();
}

/** Writes what is left of the letter in a file of its own, and gives its path. Nothing may be left. */
export function writeOwnFile(intake: Intake): string | undefined {
  const { head, letter, draft, keys, story, round, supersedes, now } = intake;
  const isHeadingOnly = letter.data.entries.every(({ id }) => isNote(id) || HEADING_KEYS.includes(id));
  const hasHeading = isHeadingOnly && HEADING_KEYS.some((id) => keys[id]);
  if (inputsOf(intake).length === 0 && story === '' && !hasHeading) return undefined;

  const sealer = sealerOf(intake);
  const teller = sealer === undefined || sealer === 'organiser' ? tellerOf(intake) : undefined;
  const isOpenAlready = round === currentRound(head) && roundAt(head, round)?.files.some((file) => file.keys.open);
  const frontMatter = {
    ...keys,
    ...(isOpenAlready && keys['battle'] && { open: undefined }),
    ...(teller && { 'dispatch-of': teller, author: keys['author'] === teller ? undefined : keys['author'] }),
    sent: sentOf(intake).replace('.000Z', 'Z'),
    [ALSO_SENT]: letter.sentAsWritten === toTheSecond(letter.sent) ? undefined : letter.sentAsWritten,
    [STAMPS]: { ...supersedes, [letter.id]: toTheSecond(now) },
  };
  const path = draft.freePath(round, toId(stemOf(intake).slice(0, LONGEST_STEM)));
  draft.write(path, writeSource(frontMatter, story), sealer);
  return path;
}
