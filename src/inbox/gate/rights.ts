import { wholeNames } from '../../engine/names.ts';
import { isPass, OTHERS } from '../../engine/read/answers.ts';
import { HEADING_KEYS, roundFileKeys, stagesOf } from '../../engine/read/file-keys.ts';
import { byId } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import { entriesOf, isGiven, type Entry, type Node } from '../../model/node.ts';
import { read } from '../../schema/read.ts';
import { anything, name } from '../../schema/scalars.ts';
import { fields, names } from '../../schema/structures.ts';
import { hold, orRefuse, refuse } from './decision.ts';
import { currentRound } from './head.ts';
import type { Intake } from './intake.ts';
import { givenIn } from './open-letter.ts';
import { mayActFor } from './sender.ts';

/** Who may send these keys depends on the question or the game, which later steps look at. */
const ASKED_KEYS = ['battle', 'battles', 'choices', 'rolls'];

export const stageIdsOf = ({ definition, letter }: Intake): string[] =>
  Object.keys(stagesOf(definition.rules, letter.round));

export const stagesIn = (intake: Intake): Entry[] =>
  givenIn(intake.letter).filter(({ id }) => stageIdsOf(intake).includes(id));

/** The factions that `done` names, or the keys of a stage or a log. A name that is no faction's is undefined. */
export function factionsUnder({ definition }: Intake, node: Node): (string | undefined)[] {
  const typed =
    node.kind === 'map'
      ? node.entries.filter((entry) => isGiven(entry) || definition.names.faction.has(entry.id)).map(({ key }) => key)
      : wholeNames(
          definition.names,
          orRefuse(() => read(node, names(name))),
          'faction',
        ).map(({ value }) => value);
  return typed.map((each) => lookUp(definition.names.faction, each));
}

/** A pass that the organiser gives for those who are late, rather than one that a player has sent. */
export function passesForTheSilent({ letter }: Intake, { value }: Entry): boolean {
  const entries = entriesOf(value);
  const isChore = letter.sealer === 'organiser' || /(^|\/)pass-[^/]*$/.test(letter.address);
  const passes = entries.filter((entry) => isPass(entry.value));
  return passes.some(({ id }) => id === OTHERS || isChore || entries.length > 1);
}

function isOrganisersKey(intake: Intake, entry: Entry): boolean {
  const { id } = entry;
  if (stageIdsOf(intake).includes(id))
    return (
      passesForTheSilent(intake, entry) &&
      !factionsUnder(intake, entry.value).every((each) => each && intake.sender.own.includes(each))
    );
  // Beside a game it is no chore: the gate itself decides whether that opens the round.
  if (id === 'open') return !intake.keys['battle'];
  if (id === 'unit') return intake.letter.purpose !== 'unit-story';
  return ![...HEADING_KEYS, ...ASKED_KEYS, 'log', 'done'].includes(id);
}

/** A misspelt key is a fault, and nothing for the organiser to accept. */
function refuseUnknownKeys(intake: Intake): void {
  const { definition, letter } = intake;
  if (letter.round === 0 || letter.purpose !== undefined) return;
  const ids = [...Object.keys(roundFileKeys('en', definition.rules)), ...stageIdsOf(intake)];
  orRefuse(() => read(letter.data, fields(byId(ids.map((id) => [id, anything.optional()])))));
}

const PLAYERS_PURPOSES = [undefined, 'acceptance', 'confirmation', 'story', 'faction-story', 'unit-story'];

/** Holds a letter that needs the organiser, or whose sender has no say. Nothing secret is looked at, so it tells none. */
export function checkRights(intake: Intake): void {
  const { head, letter, sender } = intake;
  if (sender.isOrganiser) return;
  refuseUnknownKeys(intake);
  const keys = givenIn(letter).filter((entry) => isOrganisersKey(intake, entry));
  const needsOrganiser = keys.length > 0 || !PLAYERS_PURPOSES.includes(letter.purpose);
  if (letter.round > currentRound(head) && !(needsOrganiser && sender.isVouchedFor)) refuse('later-round');
  if (needsOrganiser) hold('organisers');

  const isGame = givenIn(letter).some(({ id }) => id === 'battle' || id === 'battles');
  if (!sender.isVouchedFor && sender.own.length === 0 && !isGame) hold('unknown-sender');
  const own = givenIn(letter).filter(({ id }) => [...stageIdsOf(intake), 'log', 'done'].includes(id));
  const factions = own.flatMap(({ value }) => factionsUnder(intake, value));
  if (factions.some((faction) => faction !== undefined && !mayActFor(sender, faction))) hold('others');
}

/** What a held letter would change, as its sender typed it. */
export const organisersKeysIn = (intake: Intake): Entry[] =>
  givenIn(intake.letter).filter((entry) => intake.letter.purpose !== undefined || isOrganisersKey(intake, entry));
