import { say, type Fact } from '../../model/phrase.ts';
import { askSeveral, stopOption, type Option, type Steps } from '../../model/prompt.ts';

/** Any number of options, one at a time. Gives nothing if none is taken. */
export function* askAny(
  label: Fact,
  among: readonly Option[],
  none: Fact = say('pick.none'),
): Steps<string[] | undefined> {
  const taken = yield* askSeveral(label, among, (count, left) =>
    stopOption(count > 0 ? say('pick.no-more') : none, left),
  );
  return taken.length > 0 ? taken : undefined;
}
