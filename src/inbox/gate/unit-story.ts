import { unitsCalled } from '../../engine/read/lore.ts';
import { lookUp } from '../../model/name-match.ts';
import { entryOf, inline } from '../../model/node.ts';
import { ALSO_SENT, sendingsIn } from '../../model/sendings.ts';
import { writeSource } from '../../source/write.ts';
import { hold, refuse } from './decision.ts';
import { playOf } from './head.ts';
import { stamp, type Intake } from './intake.ts';
import { mayActFor } from './sender.ts';

/** Adds a letter's story to the end of a unit's own, so that nothing told before is lost. Gives that file's path. */
export function addToUnitStory(intake: Intake): string {
  const { head, definition, letter, sender, draft, story } = intake;
  const [author = '', name = ''] = ['author', 'unit']
    .map((key) => entryOf(letter.data, key))
    .map((entry) => entry && inline(entry.value));
  const faction = lookUp(definition.names.faction, author) ?? refuse('not-asked');
  if (!mayActFor(sender, faction)) hold('others');
  const unitCalled = (typed: string) => unitsCalled(playOf(head).register, typed, faction)[0];
  const unit = unitCalled(name) ?? refuse('not-asked');
  if (story === '') refuse('nothing-new');

  const told = head.files.find(
    ({ role }) =>
      role.kind === 'unit' &&
      lookUp(definition.names.faction, role.faction) === faction &&
      unitCalled(role.name) === unit,
  );
  const path = told?.path ?? `units/${unit}.md`;
  if (told) draft.rewrite(path, (text) => `${text.trimEnd()}\n\n${story.trim()}\n`);
  else draft.write(path, writeSource({}, story), undefined);
  const sendings = new Set(sendingsIn(told?.data)).add(letter.sentAsWritten);
  draft.setKey(path, [ALSO_SENT], [...sendings]);
  stamp(intake, path);
  return path;
}
