import { factionsSchema } from '../../engine/read/factions.ts';
import { field } from '../../model/field.ts';
import { effectOfEnrolling, type LeagueState } from '../../model/league.ts';
import { unlessEmpty } from '../../model/groups.ts';
import { lookUp } from '../../model/name-match.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { factionRef, say } from '../../model/phrase.ts';
import {
  askOrStop,
  askPick,
  askScreen,
  placeOptions,
  sideOptions,
  stopOption,
  wordOptions,
  type Steps,
} from '../../model/prompt.ts';
import { fields } from '../../schema/structures.ts';
import { keysTagged } from '../../schema/tags.ts';
import { faultIn, fieldsFor, keysFrom } from './schema-fields.ts';
import { askOneOf, askRound, askToGoOn, isUnderWay, roundsAhead, roundsTakingFiles } from './shared-steps.ts';
import { unaskedForm, type Contents, type Surroundings } from './task.ts';

const changeFaction = (faction: string, keys: WrittenKeys): Contents => ({
  round: 0,
  keys: { letter: 'set-up', factions: { [faction]: keys } },
});

function newcomersFields({ definition: { rules, sides }, sight }: Surroundings) {
  const own = rules.keys.faction ?? {};
  const { record, ...others } = fieldsFor('newcomer', own);
  return {
    name: field.text(say('form.name'), { needed: true, example: 'Latecomers' }),
    player: field.text(say('form.player')),
    github: field.text(say('form.login'), { note: say('form.if-any') }),
    ...others,
    guest: own['guest'] && field.tick(say('newcomer.guest')),
    record: record?.kind === 'group' ? { ...record, folded: true } : record,
    side: sides.size > 0 ? field.pick(say('newcomer.side'), sideOptions(sides.keys()), { needed: true }) : undefined,
    start: own['start'] && field.pick(say('newcomer.start'), placeOptions(Object.keys(sight.state.places))),
  };
}

/** Where there are divisions, a faction that is in none has no rank and no fixtures. */
function* askDivision(newcomer: string, { definition: { rules, setting }, sight }: Surroundings): Steps<Contents> {
  const { divisions = new Map<string, never>() } = rules.league?.(setting) ?? {};
  const open = [...divisions.values()].filter(({ id }) => !(sight.state as LeagueState).divisions?.[id]?.final);
  if (open.length === 0) return { keys: {} };
  const among = [...open.map(({ id, name }) => ({ value: id, label: name })), stopOption(say('form.no-division'))];
  const division = divisions.get((yield* askOrStop(say('form.ask-division'), among)) ?? '');
  if (!division) return { keys: {} };
  const { longer, isRedrawn } = effectOfEnrolling(divisions, division);
  return {
    keys: { enrols: { [division.name]: newcomer } },
    ...(isRedrawn && { changes: [say('form.redrawn', { division: division.name, longer })] }),
  };
}

export const joinForm = unaskedForm({
  name: 'join',
  group: 'chores',
  offer: (history) =>
    isUnderWay(history) ? { rounds: roundsAhead(history) ?? [], listed: history.factions.size } : undefined,
  *compose({ rounds }, surroundings) {
    const { rules, names } = surroundings.definition;
    const { name, ...more } = yield* askScreen(say('form.ask-newcomer'), newcomersFields(surroundings), {
      check: ({ name, ...more }) =>
        lookUp(names.faction, name) !== undefined
          ? say('form.name-taken', { name })
          : faultIn({ [name]: keysFrom(more) ?? {} }, factionsSchema(rules.keys.faction)),
    });
    const joining = changeFaction(name, { ...keysFrom(more), joins: yield* askRound('form.ask-joins', rounds) });
    const enrolling = yield* askDivision(name, surroundings);
    return { ...joining, ...enrolling, keys: { ...joining.keys, ...enrolling.keys } };
  },
});

export const leaveForm = unaskedForm({
  name: 'leave',
  group: 'chores',
  offer(history) {
    const staying = [...history.factions.values()].filter(({ leaves }) => leaves === undefined);
    return unlessEmpty(
      staying.flatMap(({ id, joins }) => {
        const rounds = unlessEmpty(roundsAhead(history)?.filter((round) => round > joins) ?? []);
        return rounds ? [{ value: id, label: factionRef(id), rounds }] : [];
      }),
    );
  },
  *compose(factions) {
    const { value, rounds } = yield* askOneOf(say('form.ask-leaver'), factions);
    return changeFaction(value, { leaves: yield* askRound('form.ask-leaves', rounds) });
  },
});

export const linkForm = unaskedForm({
  name: 'link',
  group: 'chores',
  offer: ({ about, factions }) =>
    about.seal &&
    Array.from(factions.values(), ({ id, keyVersion }) => ({ value: id, label: factionRef(id), keyVersion })),
  *compose(factions) {
    const { value, label, keyVersion } = yield* askOneOf(say('form.ask-link'), factions);
    return {
      ...changeFaction(value, { 'key-version': keyVersion + 1 }),
      changes: [say('form.link-changes', { who: label })],
    };
  },
});

export const houseRuleForm = unaskedForm({
  name: 'house-rule',
  group: 'chores',
  offer(history) {
    const { rules } = history;
    const options = unlessEmpty(
      Object.keys(rules.keys.options ?? {}).filter((key) => !keysTagged('fixed', rules.keys.options).includes(key)),
    );
    const rounds = roundsTakingFiles(history);
    return options && rounds && { options, rounds };
  },
  isRepeatable: true,
  *compose({ options, rounds }, { definition: { rules } }) {
    const option = yield* askPick(say('form.ask-option'), wordOptions('option', options));
    const shape = Object.fromEntries(Object.entries(rules.keys.options ?? {}).filter(([key]) => key === option));
    const values = yield* askScreen(say('form.ask-value', { option }), fieldsFor('option', shape), {
      check(typed) {
        const keys = keysFrom(typed);
        return keys ? faultIn(keys, fields(shape)) : say('field.needed');
      },
    });
    const round = yield* askRound('form.ask-from', rounds);
    return { round, keys: { letter: 'correction', options: keysFrom(values) } };
  },
});

export const unsealForm = unaskedForm({
  name: 'unseal',
  group: 'chores',
  offer: ({ awaitsUnsealing }) => awaitsUnsealing || undefined,
  *compose() {
    yield* askToGoOn('form.ask-unseal');
    return { round: 0, keys: { letter: 'unsealing' } };
  },
});
