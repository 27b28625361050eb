import { lookUp } from '../../model/name-match.ts';
import { entriesOf } from '../../model/node.ts';
import { prepare, refuseFaultyStories, type Admitted } from './admit.ts';
import type { Arrival } from './approvals.ts';
import { decided, Decision } from './decision.ts';
import { Draft } from './draft.ts';
import { definitionOf, pendingAt, type Head } from './head.ts';
import type { Intake } from './intake.ts';
import { inputsIn } from './open-letter.ts';
import { store } from './store.ts';

/** The letters at the front that each give one awaited faction's orders, and that all together leave their stage open. */
export function leadingOrders(head: Head, arrivals: readonly Arrival[]): Arrival[] {
  const { names } = definitionOf(head);
  const stage = arrivals[0] && inputsIn(arrivals[0].letter)[0]?.id;
  const awaited = new Set(
    pendingAt(head).flatMap(({ round, slot }) =>
      slot.kind === 'orders' && slot.stage === stage ? `${round} ${slot.faction}` : [],
    ),
  );
  const end = arrivals.findIndex(({ letter }) => {
    const [section, ...others] = inputsIn(letter);
    const factions = entriesOf(section?.value).map(({ key }) => lookUp(names.faction, key));
    const isAlone = letter.purpose === undefined && section?.id === stage && others.length === 0;
    return !(isAlone && awaited.size > 1 && awaited.delete(`${letter.round} ${factions.join()}`));
  });
  return arrivals.slice(0, end < 0 ? undefined : end);
}

/**
 * Orders that leave their stage open move nothing on, so one replay serves for all of them. Gives those that it takes,
 * which is none if the replay finds a fault. The rest have to be judged one by one.
 */
export async function admitTogether(head: Head, intakes: readonly Intake[]): Promise<Map<Intake, Admitted>> {
  const draft = new Draft(head);
  const paths = new Map<Intake, string | undefined>();
  for (const intake of intakes) {
    const path = await decided(() => prepare({ ...intake, draft }));
    if (!(path instanceof Decision)) paths.set(intake, path);
  }
  const trial = paths.size > 0 ? draft.trial() : undefined;
  if (!trial || trial.errors.length > 0) return new Map();
  const stored = await decided(() => refuseFaultyStories(draft, trial).then(() => store(draft, trial)));
  if (stored instanceof Decision) return new Map();

  const own = new Set(paths.values());
  return new Map(
    Array.from(paths, ([intake, path], index) => {
      const changes = new Map([...stored.changes].filter(([each]) => each === path || (index === 0 && !own.has(each))));
      return [intake, { head: stored.head, changes, path, decision: new Decision('taken', 'taken') }];
    }),
  );
}
