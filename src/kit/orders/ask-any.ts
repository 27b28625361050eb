import { unlessEmpty } from '../../model/groups.ts';
import type { Option } from '../../model/option.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { askOrStop, stopOption, type Steps } from '../../model/prompt.ts';

/** Any number of options, one at a time. Gives nothing if none is taken. */
export function* askAny(
  label: Fact,
  among: readonly Option[],
  none: Fact = say('pick.none'),
): Steps<string[] | undefined> {
  const taken: string[] = [];
  for (let left = among; left.length > 0;) {
    const reply = yield* askOrStop(label, [
      stopOption(taken.length > 0 ? say('pick.no-more') : none, left.length),
      ...left,
    ]);
    if (reply === undefined) break;
    taken.push(reply);
    left = left.filter(({ value }) => value !== reply);
  }
  return unlessEmpty(taken);
}
