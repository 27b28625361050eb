import type { Asked, History } from '../../engine/history.ts';
import { passes } from '../../model/diagnostic.ts';
import { field } from '../../model/field.ts';
import { stemOf } from '../../model/file-names.ts';
import { unlessEmpty } from '../../model/groups.ts';
import { mappingOf, NOWHERE } from '../../model/node.ts';
import { factionRef, say } from '../../model/phrase.ts';
import { askPick, askScreen, factionOptions } from '../../model/prompt.ts';
import { frontMatterFor } from '../../model/question.ts';
import { judgeAnswer } from './judge.ts';
import { rulingSteps } from './ruling-steps.ts';
import { askOneOf, askToGoOn, isUnderWay } from './shared-steps.ts';
import { unaskedForm } from './task.ts';

export const passForm = unaskedForm({
  name: 'pass',
  group: 'chores',
  offer(history) {
    const silent = history.pending.flatMap(({ slot, compulsory }) =>
      slot.kind === 'orders' && !compulsory ? [slot] : [],
    );
    const stage = isUnderWay(history) ? silent[0]?.stage : undefined;
    return stage === undefined ? undefined : { stage, factions: silent.map(({ faction }) => faction) };
  },
  occasion: ({ stage }) => stage,
  *compose({ stage, factions }) {
    const everyone = { value: 'others', label: factions.map(factionRef) };
    const reply = yield* askPick(say('form.ask-silent'), [
      everyone,
      ...(factions.length > 1 ? factionOptions(factions) : []),
    ]);
    // By name, since `others` would also pass for those who are asked later in the round.
    return {
      keys: { [stage]: Object.fromEntries((reply === 'others' ? factions : [reply]).map((id) => [id, 'pass'])) },
    };
  },
});

function postponementOf(history: History, asked: Asked) {
  const keys = frontMatterFor(asked.slot, { result: 'postponed' });
  const isLegal = asked.slot.kind === 'battle' && passes(() => judgeAnswer(history, asked, mappingOf(keys, NOWHERE)));
  return isLegal ? [{ value: stemOf(asked.slot), label: asked.title, keys }] : [];
}

export const postponeForm = unaskedForm({
  name: 'postpone',
  group: 'chores',
  offer: (history) =>
    history.rules.postpones && isUnderWay(history)
      ? unlessEmpty(history.pending.flatMap((asked) => postponementOf(history, asked)))
      : undefined,
  *compose(games) {
    return { keys: (yield* askOneOf(say('form.ask-game'), games)).keys };
  },
});

const takesAnyGame = (history: History): boolean => isUnderWay(history) && history.rules.takesUnlistedGames === true;

export const openForm = unaskedForm({
  name: 'open',
  group: 'chores',
  offer(history) {
    const { openedBy, hasNoGame, latest } = history;
    return takesAnyGame(history) && openedBy.length === 0 && !hasNoGame ? latest.number : undefined;
  },
  *compose(round) {
    yield* askToGoOn('form.ask-open', round);
    return { keys: { open: true } };
  },
});

export const closeForm = unaskedForm({
  name: 'close',
  group: 'chores',
  offer: (history) => (takesAnyGame(history) ? history.latest.number : undefined),
  *compose(round) {
    yield* askToGoOn('form.ask-close', round);
    return { keys: { closed: true } };
  },
});

export const rulingForm = unaskedForm({
  name: 'ruling',
  group: 'chores',
  isRepeatable: true,
  offer(history) {
    const slot = history.pending[0]?.slot;
    return isUnderWay(history) ? { openStage: slot?.kind === 'orders' ? slot.stage : undefined } : undefined;
  },
  *compose(moment, { definition, sight }) {
    return { keys: { rulings: [yield* rulingSteps(definition, { ...sight, ...moment })] } };
  },
});

/** The last round's story is often written once the next has begun. */
export const roundStoryForm = unaskedForm({
  name: 'round-story',
  group: 'chores',
  offer: ({ rounds }) =>
    unlessEmpty(
      rounds
        .slice(1)
        .slice(-2)
        .reverse()
        .map(({ number, title, date, texts }) => ({
          value: String(number),
          label: say('form.round', { round: number }),
          title,
          date,
          body: texts.find(({ kind, body, author }) => kind === 'story' && !author && body.trim())?.body.trim(),
        })),
    ),
  *compose(rounds) {
    const told = yield* askOneOf(say('form.ask-round'), rounds);
    const { body, ...keys } = yield* askScreen(say('form.ask-round-story', { round: told.label }), {
      title: field.text(say('form.title'), { start: told.title }),
      date: field.text(say('form.date'), { shape: 'date', start: told.date }),
      body: field.text(say('form.story'), { shape: 'lines', start: told.body }),
    });
    return {
      round: Number(told.value),
      keys: { letter: 'correction', ...keys },
      body: body === told.body ? undefined : body,
    };
  },
});
