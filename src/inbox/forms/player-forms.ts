import { sightOf } from '../../engine/history.ts';
import type { OwnForm } from '../../engine/rule-set.ts';
import { playingIn } from '../../model/entities.ts';
import { field } from '../../model/field.ts';
import { unlessEmpty } from '../../model/groups.ts';
import { say } from '../../model/phrase.ts';
import {
  askOrStop,
  askPick,
  askScreen,
  factionOptions,
  placeOptions,
  stopOption,
  textOptions,
} from '../../model/prompt.ts';
import { unitsShown } from '../../model/unit.ts';
import { battlesIn, likenessOf, meetingOf, playedIn } from './games.ts';
import { askSender, askToGoOn, isUnderWay, sendersFor } from './shared-steps.ts';
import { unaskedForm, type UnaskedForm } from './task.ts';

/** One of a rule set's `forms`. */
export const ownForm = (form: OwnForm): UnaskedForm =>
  unaskedForm({
    name: form.name,
    group: form.by === 'organiser' ? 'chores' : 'offered',
    isRepeatable: true,
    offer(history) {
      const sight = sightOf(history, history.latest);
      const all = form.by === 'faction' ? sendersFor(history) : isUnderWay(history) ? ['organiser'] : [];
      const senders = unlessEmpty(all.filter((sender) => form.applies?.(sight, sender) ?? true));
      return senders && { senders, recalled: form.recall?.(history.rounds.map((round) => sightOf(history, round))) };
    },
    *compose({ senders, recalled }, { sight, definition: { names } }) {
      const keys = yield* form.compose({ sight, names, sender: yield* askSender(senders), recalled });
      return { keys, takesStory: form.takesStory ?? false };
    },
  });

export const storyForm = unaskedForm({
  name: 'dispatch',
  group: 'offered',
  isRepeatable: true,
  offer: (history) => unlessEmpty(sendersFor(history)),
  *compose(senders) {
    const author = yield* askSender(senders);
    const { title, body, isOurs } = yield* askScreen(say('form.ask-story'), {
      title: field.text(say('form.title')),
      body: field.text(say('form.story'), { shape: 'lines', needed: true, example: '…' }),
      isOurs: field.tick(say('form.our-story')),
    });
    return { keys: isOurs ? { letter: 'faction-story', of: author, title } : { letter: 'story', title, author }, body };
  },
});

export const unitStoryForm = unaskedForm({
  name: 'unit-story',
  group: 'offered',
  isRepeatable: true,
  offer(history) {
    const owners = new Set(Object.values(unitsShown(history.latest.state)).map(({ faction }) => faction));
    return unlessEmpty(sendersFor(history).filter((id) => owners.has(id)));
  },
  *compose(senders, { sight }) {
    const author = yield* askSender(senders);
    const own = Object.values(unitsShown(sight.state)).filter(({ faction }) => faction === author);
    const unit = yield* askPick(say('form.ask-unit'), textOptions(own.map(({ name }) => name)));
    const { body } = yield* askScreen(say('form.ask-unit-story', { name: unit }), {
      body: field.text(say('form.story'), {
        shape: 'lines',
        needed: true,
        note: say('form.unit-story-note'),
        example: '…',
      }),
    });
    return { keys: { letter: 'unit-story', author, unit }, body };
  },
});

export const challengeForm = unaskedForm({
  name: 'challenge',
  group: 'offered',
  isRepeatable: true,
  offer(history) {
    const [senders, playing] = [unlessEmpty(sendersFor(history)), playingIn(history.factions, history.latest.number)];
    if (!history.rules.takesUnlistedGames || !senders || playing.length < 2) return undefined;
    return { senders, playing, played: playedIn(history.latest).map(likenessOf) };
  },
  *compose({ senders, playing, played }, { sight }) {
    const challenger = yield* askSender(senders);
    const places = placeOptions(Object.keys(sight.state.places));
    const nowhere = stopOption(say('form.nowhere'));
    const at = places.length > 0 ? yield* askOrStop(say('form.ask-ground'), [...places, nowhere]) : undefined;
    const opponents = factionOptions(playing.filter((id) => id !== challenger));
    const { opponent, mission } = yield* askScreen(say('form.ask-challenge'), {
      opponent: field.pick(say('form.opponent'), opponents, { needed: true }),
      mission: field.text(say('form.mission')),
    });
    const between = [challenger, opponent];
    const rematch = played.includes(likenessOf({ between, place: at })) || undefined;
    return { keys: { battle: { at, between, mission, rematch } }, takesStory: true };
  },
});

export const acceptanceForm = unaskedForm({
  name: 'accept',
  group: 'offered',
  offer(history) {
    const [senders, games] = [sendersFor(history), battlesIn(history.latest)];
    const open = history.challenges.flatMap(({ file, challenger }) =>
      games.filter(
        ({ reports, between, outcome }) =>
          !outcome && reports.includes(file) && between.some((id) => id !== challenger && senders.includes(id)),
      ),
    );
    return unlessEmpty(open.map((game) => ({ value: game.id, label: meetingOf(game) })));
  },
  *compose(games) {
    return { keys: { letter: 'acceptance', game: yield* askPick(say('form.ask-accept'), games) } };
  },
});

export const doneForm = unaskedForm({
  name: 'done',
  group: 'offered',
  offer(history) {
    const { rules, openedBy, hasNoGame, done, pending } = history;
    // A round that waits for orders goes on by itself once they are in.
    const isIdle = hasNoGame && !pending.some(({ slot }) => slot.kind === 'orders');
    const isOpen = rules.takesUnlistedGames && (openedBy.length > 0 || isIdle);
    return isOpen ? unlessEmpty(sendersFor(history).filter((id) => !done.includes(id))) : undefined;
  },
  *compose(senders) {
    return { keys: { done: yield* askPick(say('form.ask-done'), factionOptions(senders)) } };
  },
});

/** No page lists it: the reply to a held letter links to it, with that letter's id as its context. */
export const confirmationForm = unaskedForm<string>({
  name: 'confirm',
  group: 'offered',
  offer: () => undefined,
  *compose(of) {
    yield* askToGoOn('form.ask-confirm');
    return { keys: { letter: 'confirmation', of } };
  },
});
