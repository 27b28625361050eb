import { lookUp } from '../../model/name-match.ts';
import { withStory } from '../../source/edit.ts';
import { writeSource } from '../../source/write.ts';
import { hold, refuse } from './decision.ts';
import { playOf } from './head.ts';
import { stamp, type Intake } from './intake.ts';
import { mayActFor } from './sender.ts';

/** Replaces the story on a faction's page, and gives the path of its file. */
export function writeFactionStory(intake: Intake): string {
  const { head, definition, letter, sender, draft, keys } = intake;
  const faction = lookUp(definition.names.faction, letter.subject ?? '') ?? refuse('fault');
  if (!mayActFor(sender, faction)) hold('others');
  if (letter.story === '') refuse('nothing-new');
  const old = playOf(head).lore.find(({ kind, subject }) => kind === 'faction' && subject === faction);
  const path = old?.file ?? `factions/${faction}.md`;
  // A file with no front-matter has nothing to keep.
  const text = old && old.bodyLine > 1 ? withStory(draft.textOf(path), letter.story) : writeSource({}, letter.story);
  draft.write(path, text, undefined);
  if (keys['title']) draft.setKey(path, ['title'], keys['title']);
  stamp(intake, path);
  return path;
}
