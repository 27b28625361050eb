import { historyFor } from '../engine/history-for.ts';
import { sightOf, type Asked, type History } from '../engine/history.ts';
import { answerSteps } from '../engine/kinds.ts';
import { replay } from '../engine/replay.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { Fault, isError, type Diagnostic } from '../model/diagnostic.ts';
import { playingIn } from '../model/entities.ts';
import type { WrittenKeys } from '../model/node.ts';
import { stepAtRandom, type Random } from '../model/random.ts';
import { seeded } from '../model/seeded.ts';
import { readSources } from '../source/read.ts';
import { writeSource } from '../source/write.ts';
import { setUpFor, type BotOptions } from './play.ts';

/** A file that the campaign would not replay with, and which was left out, as the gate would leave it. */
interface RefusedFile {
  readonly text: string;
  readonly faults: readonly Diagnostic[];
}

const MOST_REFUSALS = 200;
const MINUTE = 60_000;
const FIRST_SENT = Date.UTC(2027, 0, 1);

function replayed(rules: RuleSet, texts: ReadonlyMap<string, string>): History | Diagnostic[] {
  const { files, diagnostics } = readSources([...texts]);
  const played = replay(files, rules, { viewers: ['organiser'] });
  const faults = [...diagnostics, ...played.diagnostics].filter(isError);
  return faults.length > 0 ? faults : historyFor(played, 'organiser');
}

function ownFormAtRandom(history: History, random: Random): WrittenKeys | undefined {
  const { rules, latest, factions, names, rounds } = history;
  const sight = sightOf(history, latest);
  const playing = playingIn(factions, latest.number);
  const forms = rules.forms?.filter(({ by }) => by === 'faction') ?? [];
  const [form, sender] = [forms[random(forms.length || 1)], playing[random(playing.length || 1)]];
  if (!form || !sender || latest.number === 0 || form.applies?.(sight, sender) === false) return undefined;
  const recalled = form.recall?.(rounds.map((round) => sightOf(history, round)));
  return stepAtRandom(form.compose({ sight, names, sender, recalled }), random);
}

/** A log that has to wait may be made impossible by what comes first, so the bot sends none. */
const hasCounted = ({ latest }: History, path: string): boolean =>
  latest.events.some(({ cause }) => cause?.file === path);

/** A log now and then; or else what is awaited, a game of the players' own, or the round's close. */
function nextFile(history: History, random: Random): WrittenKeys {
  const { rules, names, latest, pending, offered, factions } = history;
  const answer = (asked: Asked) => stepAtRandom(answerSteps({ rules, names }, sightOf(history, latest), asked), random);
  const own = random(3) === 0 ? ownFormAtRandom(history, random) : undefined;
  if (own) return own;
  if (pending[0]) return answer(pending[0]);
  const unlisted = offered.find(({ slot }) => slot.kind === 'unlisted');
  const games = latest.events.filter(({ type }) => type === 'battle').length;
  if (!unlisted || games >= factions.size / 2) return { closed: true };
  return { battle: { ...(answer(unlisted)['battle'] as WrittenKeys), title: `Game ${games + 1}` }, open: true };
}

/**
 * A whole campaign, played as players do: each file comes from a form that knows all before it. That takes a replay
 * for each file, but unlike `playAtRandom` it keeps rosters and logs.
 */
export function playFileByFile(
  rules: RuleSet,
  options: BotOptions,
): { files: Map<string, string>; refused: RefusedFile[] } {
  const random = seeded(options.seed);
  const files = new Map([['campaign.md', writeSource(setUpFor(rules, options, random))]]);
  const refused: RefusedFile[] = [];
  let history = replayed(rules, files);
  if (Array.isArray(history)) throw new Fault(history);
  while (history.latest.state.status !== 'finished') {
    const sent = new Date(FIRST_SENT + files.size * MINUTE).toISOString().replace('.000', '');
    const round = history.latest.number;
    const path = round === 0 ? `answers-${files.size}.md` : `rounds/${round}/${files.size}.md`;
    const keys = nextFile(history, random);
    const text = writeSource({ ...keys, sent });
    const after = replayed(rules, new Map([...files, [path, text]]));
    if (Array.isArray(after)) {
      if (refused.push({ text, faults: after }) > MOST_REFUSALS) throw new Fault(after);
    } else if (!('log' in keys) || hasCounted(after, path)) {
      files.set(path, text);
      history = after;
    }
  }
  return { files, refused };
}
