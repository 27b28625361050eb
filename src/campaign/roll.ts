import { historyFor } from '../engine/history-for.ts';
import type { History } from '../engine/history.ts';
import { stepsFor } from '../engine/kinds.ts';
import type { AutoAnswer } from '../engine/play/questions.ts';
import { firstFree, pathIn } from '../model/file-names.ts';
import { groupBy } from '../model/groups.ts';
import { byId } from '../model/id.ts';
import type { Written } from '../model/node.ts';
import { questionId, type Question } from '../model/question.ts';
import { stepAtRandom, type Random } from '../model/random.ts';
import { withFiles, type Files } from '../source/files.ts';
import { writeSource } from '../source/write.ts';
import type { Host } from './host.ts';
import { loadCampaign, type LoadedCampaign } from './load.ts';

export interface Die {
  readonly round: number;
  readonly key: string;
  readonly answer: Written;
  readonly isSecret: boolean;
}

/** A new file of one round's dice. Those that the public may not know have one to themselves, so that it can be sealed. */
export interface DiceFile {
  /** Within the campaign's folder. */
  readonly path: string;
  readonly text: string;
  readonly round: number;
  readonly isSecret: boolean;
  readonly dice: readonly Die[];
}

export interface Rolled {
  /** As it stands with the new files. These stand even if they make something else a fault: a die is rolled once. */
  readonly campaign: LoadedCampaign;
  readonly files: readonly DiceFile[];
  /** The choices that the next die would close. */
  readonly heldBy: readonly Question[];
}

interface RollOptions {
  readonly random: Random;
  readonly takeDefaults: boolean;
}

/** Answers every die that can be rolled in one replay. `asked` holds all that replay asked for without it. */
function rollerFor(history: History, asked: ReadonlySet<string>, { random, takeDefaults }: RollOptions) {
  const open = new Set([...history.pending, ...history.offered].map(questionId));
  const isLive = (question: Question) => open.has(questionId(question)) || !asked.has(questionId(question));
  const dice: Die[] = [];
  const heldBy = new Map<string, Question>();
  let hasNewOffer = false;

  const autoAnswer: AutoAnswer = (question, occasion) => {
    const { round, slot, form, audience } = question;
    if (slot.kind !== 'roll' || !isLive(question)) return undefined;
    // A result that is already written may close a new offer, which only the next replay can tell.
    hasNewOffer ||= !occasion.blocks && !open.has(questionId(question));
    if (hasNewOffer && (occasion.blocks || !open.has(questionId(question)))) return undefined;
    const choices = takeDefaults ? [] : occasion.openChoices().filter(isLive);
    for (const choice of choices) heldBy.set(questionId(choice), choice);
    if (choices.length > 0) return undefined;
    const answer = stepAtRandom(stepsFor(history.rules, form, occasion.names), random);
    dice.push({ round, key: slot.key, answer, isSecret: audience !== 'public' });
    return answer;
  };
  return { autoAnswer, dice, heldBy };
}

function filesOf({ paths }: Files, dice: readonly Die[]): DiceFile[] {
  // Some disks take Dice.md and dice.md for one file.
  const taken = new Set(paths.map((path) => path.toLowerCase()));
  return [...groupBy(dice, ({ round, isSecret }) => `${round} ${isSecret}`).values()].map((group) => {
    const { round, isSecret } = group[0] as Die;
    const stem = firstFree(isSecret ? 'secret-dice' : 'dice', (each) => taken.has(pathIn(round, each)));
    const rolls = byId(group.map(({ key, answer }) => [key, answer]));
    const text = writeSource({ rolls });
    return { path: pathIn(round, stem), text, round, isSecret, dice: group };
  });
}

/** Rolls a campaign's pending and offered dice, and those that follow from them. It writes nothing. */
export async function rollDice(folder: Files, host: Host, options: RollOptions): Promise<Rolled> {
  const dice: Die[] = [];
  let files: DiceFile[] = [];
  const replayWith = (autoAnswer: AutoAnswer) => {
    const added = files.map(({ path, text }) => [path, text] as const);
    return loadCampaign(withFiles(folder, added), host, { autoAnswer, viewers: ['organiser', 'public'] });
  };

  for (;;) {
    const asked = new Set<string>();
    const campaign = await replayWith((question) => void asked.add(questionId(question)));
    if (!campaign.replay.record) return { campaign, files, heldBy: [] };
    const history = historyFor(campaign.replay, 'organiser');
    const roller = rollerFor(history, asked, options);
    await replayWith(roller.autoAnswer);
    if (roller.dice.length === 0) return { campaign, files, heldBy: [...roller.heldBy.values()] };

    for (const die of roller.dice) dice.push(die);
    files = filesOf(folder, dice);
  }
}
