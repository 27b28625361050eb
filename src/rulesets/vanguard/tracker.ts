import { known } from '../../model/id.ts';
import { idIn } from '../../model/name-match.ts';
import { factionRef, orNone, say, type Fact } from '../../model/phrase.ts';
import { askPick, askTextIfAny, textOptions, type Option, type Steps } from '../../model/prompt.ts';
import { talliesOf, tallyOf, type ArmyReport, type UnitReport } from './battle-report.ts';
import { isHit, MOST_MODELS } from './keys.ts';

/** An option of a step, with what taking it means. */
export interface Move<Meaning> extends Omit<Option, 'value'> {
  /** Stays the same while the options round it come and go, so that a saved draft keeps its meaning. */
  readonly key: readonly string[];
  readonly means: Meaning;
}

export function* askMove<Meaning>(label: Fact, moves: readonly Move<Meaning>[]): Steps<Meaning> {
  const byValue = new Map(moves.map((move) => [move.key.join(':'), move]));
  const among = Array.from(byValue, ([value, { label, weight = 1 }]) => ({ value, label, weight }));
  return known(byValue, yield* askPick(label, among)).means;
}

/** Has a player type the name of a secret unit, which joins the report. Gives nothing if they leave it blank. */
export function* askSecretUnit(report: ArmyReport, enters: 'start' | 'own-edge'): Steps<UnitReport | undefined> {
  const name = (yield* askTextIfAny(say('report.secret-name', { who: factionRef(report.host.faction) }))).trim();
  const id = idIn(report.tallies, name);
  if (!id) return undefined;
  const section = enters === 'start' ? 'main' : 'rearguard';
  const tally = report.tallies.get(id) ?? tallyOf({ id, name, section, enters, models: MOST_MODELS, items: [] });
  report.tallies.set(id, tally);
  return tally;
}

/** The arrival number of each unit that is on its way. */
type Called = Map<UnitReport, number>;

type Call = { readonly report: ArmyReport; readonly tally?: UnitReport };

function callsAmong(reports: readonly ArmyReport[], verb: 'call' | 'came', called: Called = new Map()): Move<Call>[] {
  return reports.flatMap((report) => {
    const { faction, hides } = report.host;
    const who = factionRef(faction);
    const waiting = talliesOf(report).filter((tally) => !tally.onTable && !called.has(tally));
    return [
      ...waiting.map((tally) => ({
        key: [faction, tally.unit.id],
        label: say(`tracker.${verb}`, { who, unit: tally.unit.name }),
        means: { report, tally },
      })),
      ...(hides
        ? [{ key: [faction, ''], label: say(`tracker.${verb}-secret`, { who }), weight: 0, means: { report } }]
        : []),
    ];
  });
}

function* unitCalled({ report, tally }: Call): Steps<UnitReport | undefined> {
  return tally ?? (yield* askSecretUnit(report, 'own-edge'));
}

const FACES = textOptions(['1', '2', '3', '4', '5', '6']);

function* rollFor(tally: UnitReport, called: Called, turn: number): Steps<void> {
  const [unit, number] = [tally.unit.name, known(called, tally)];
  const roll = { number, die: Number(yield* askPick(say('tracker.roll', { unit, number, turn }), FACES)) };
  tally.rolls = [...tally.rolls, roll];
  tally.onTable = isHit(roll);
  const moves = [1, 0, -1].map((change) => ({
    key: [String(number + change)],
    label: say('tracker.number', { change, number: number + change }),
    weight: 2 + change,
    means: number + change,
  }));
  const next = tally.onTable ? 0 : yield* askMove(say('tracker.missed', { unit }), moves);
  if (next > 0) called.set(tally, next);
  else called.delete(tally);
}

const arrivedIn = (reports: readonly ArmyReport[]): Fact =>
  orNone(
    reports.flatMap(talliesOf).flatMap(({ unit, onTable }) => (onTable && unit.enters !== 'start' ? unit.name : [])),
  );

function* trackTurns(reports: readonly ArmyReport[]): Steps<void> {
  const called: Called = new Map();
  for (let turn = 1; ;) {
    const coming = orNone(
      Array.from(called, ([{ unit }, number]) => say('tracker.coming', { unit: unit.name, number })),
    );
    const move = yield* askMove<Call | 'roll' | 'over'>(
      say('tracker.turn', { turn, coming, arrived: arrivedIn(reports) }),
      [
        { key: ['roll'], label: say('tracker.next', { turn, dice: called.size }), weight: 4, means: 'roll' },
        ...callsAmong(reports, 'call', called),
        { key: ['over'], label: say('tracker.over'), weight: turn - 1, means: 'over' },
      ],
    );
    if (move === 'over') return;
    if (move === 'roll') {
      for (const tally of [...called.keys()]) yield* rollFor(tally, called, turn);
      turn++;
    } else {
      const tally = yield* unitCalled(move);
      if (tally && !tally.onTable && !called.has(tally)) called.set(tally, 1);
    }
  }
}

function* listArrivals(reports: readonly ArmyReport[]): Steps<void> {
  for (;;) {
    const move = yield* askMove<Call | 'done'>(say('tracker.who-came', { arrived: arrivedIn(reports) }), [
      ...callsAmong(reports, 'came'),
      { key: ['done'], label: say('tracker.nobody-else'), means: 'done' },
    ]);
    if (move === 'done') return;
    const tally = yield* unitCalled(move);
    if (tally) tally.onTable = true;
  }
}

/** Brings the main battle's reinforcements onto the table: roll by roll during the game, or from memory after it. */
export function* askArrivals(reports: readonly ArmyReport[]): Steps<void> {
  const steps = yield* askMove(say('tracker.how'), [
    { key: ['track'], label: say('tracker.track'), means: trackTurns },
    { key: ['list'], label: say('tracker.list'), means: listArrivals },
  ]);
  yield* steps(reports);
}
