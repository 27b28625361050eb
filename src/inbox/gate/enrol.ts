import { effectOfEnrolling } from '../../model/league.ts';
import { lookUp } from '../../model/name-match.ts';
import { entriesOf, entryOf, inline, type Entry } from '../../model/node.ts';
import { writeSource } from '../../source/write.ts';
import { refuse } from './decision.ts';
import { currentRound, roundAt } from './head.ts';
import type { Intake } from './intake.ts';

type PathOf = (key: string) => string;

/** A round that is over must not wait again, for the fixtures that a new draw gives it. */
function closeFinishedRounds({ head, definition, draft }: Intake): void {
  for (let round = definition.about.firstRound; round < currentRound(head); round++)
    if (!roundAt(head, round)?.files.some(({ keys }) => keys.closed))
      draft.write(draft.freePath(round, 'close'), writeSource({ closed: true }), undefined);
}

/** Puts off the set-up's fixtures that follow round `end`, and the campaign's last round. */
function lengthenSeason({ definition: { about }, draft }: Intake, pathOf: PathOf, end: number, longer: number): void {
  const path = pathOf('fixtures');
  const fixtures = entryOf(draft.fileAt(path)?.data, 'fixtures')?.value;
  for (const [index, fixture] of fixtures?.kind === 'list' ? fixtures.items.entries() : []) {
    const written = entryOf(fixture, 'round');
    const round = written ? Number(inline(written.value)) : 0;
    if (round > end) draft.setKey(path, ['fixtures', index, 'round'], round + longer);
  }
  if (about.length !== undefined && about.length >= end)
    draft.setKey(pathOf('rounds'), ['rounds'], about.length + longer);
}

/** Adds a faction to a division, as in `North: Moles`. The letter has no list, which might be out of date. */
export function enrol(intake: Intake, pathOf: PathOf, { key, value }: Entry): void {
  const { definition, draft } = intake;
  const divisions = definition.rules.league?.(definition.setting).divisions ?? refuse('fault');
  const division = lookUp(divisions, key) ?? refuse('fault');
  const [newcomer, path] = [inline(value), pathOf('divisions')];
  if (division.factions.includes(lookUp(definition.names.faction, newcomer) ?? '')) return;

  const written = entriesOf(entryOf(draft.fileAt(path)?.data, 'divisions')?.value);
  const hasKeys = written.find((each) => each.key === division.name)?.value.kind === 'map';
  const members = division.factions.map((id) => definition.factions.get(id)?.name ?? id);
  draft.setKey(path, ['divisions', division.name, ...(hasKeys ? ['factions'] : [])], [...members, newcomer]);

  const { end, longer, isRedrawn } = effectOfEnrolling(divisions, division);
  if (isRedrawn) closeFinishedRounds(intake);
  if (longer > 0) lengthenSeason(intake, pathOf, end, longer);
}
