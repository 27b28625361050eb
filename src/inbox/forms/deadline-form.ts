import { field } from '../../model/field.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { askScreen } from '../../model/prompt.ts';
import { askRound, roundsTakingFiles } from './shared-steps.ts';
import { unaskedForm } from './task.ts';

type Times = Readonly<Record<'whole' | 'orders' | 'games', string | undefined>>;

function faultIn({ whole, orders, games }: Times): Fact | undefined {
  if (Boolean(whole) === Boolean(orders ?? games)) return say('form.deadline.either');
  return orders && games && orders >= games ? say('form.deadline.order') : undefined;
}

/** Its times are those of the campaign's time zone, as in a file. */
export const deadlineForm = unaskedForm({
  name: 'deadline',
  group: 'chores',
  isRepeatable: true,
  offer: roundsTakingFiles,
  *compose(rounds, { definition: { rules }, sight }) {
    const round = yield* askRound('form.ask-round', rounds.toReversed());
    const hasOrders = rules.asksForOrders?.(sight.options) ?? Object.keys(rules.keys.stages ?? {}).length > 0;
    const time = (of: string) => field.text(say(`form.deadline.${of}`), { shape: 'time', example: '2027-02-06T19:30' });
    const { whole, ...parts } = yield* askScreen(
      say('form.ask-deadline', { round: say('form.round', { round }) }),
      {
        whole: time('round'),
        orders: hasOrders ? time('orders') : undefined,
        games: hasOrders ? time('games') : undefined,
      },
      { check: faultIn },
    );
    return { round, keys: { letter: 'correction', deadline: whole ?? parts } };
  },
});
