import { sum } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { matching } from '../../model/name-match.ts';
import { onceByKey, onceEach } from '../../model/once.ts';
import type { Declared } from '../tracks/declare.ts';
import { isInService, statusOf, type Unit } from '../units/unit.ts';
import { evaluate, type Holder, type Subject } from './evaluate.ts';

/** What formulas read. */
export interface FormulaSource extends Declared {
  readonly round: number;
  /** The figure of a track, or of a count such as `wins`. It is not asked for a faction's formula tracks. */
  figure(who: string, name: string): number;
  against(faction: string, track: string): number;
  marksOf(faction: string): readonly string[];
  unitsOf(faction: string): readonly Unit[];
  /** A side's factions. */
  membersOf(who: string): readonly string[] | undefined;
}

/** The game that an effect comes after. */
export interface GameFacts {
  /** The figure of a word such as `won`. */
  figure(faction: string, word: string): number | undefined;
  earned(faction: string, track: string, unit?: Unit): number;
  opponentsOf(faction: string): readonly string[];
}

const hasWord = (texts: readonly string[], word: string): boolean => matching(texts, word, String).length > 0;

/** Gives the subjects of formulas. Each keeps what it has worked out, so they serve until anything changes. */
export function subjectsOf(reading: FormulaSource, gameFacts?: GameFacts) {
  const holders = onceByKey<Holder>();

  function holder(who: string): Holder {
    return holders(who, () => {
      const members = reading.membersOf(who);
      const factions = members ?? [who];
      const figures = onceByKey<number>();
      function figure(name: string): number {
        const formula = members ? undefined : reading.tracks.find(({ id }) => id === name)?.formula;
        if (formula) return evaluate(formula, holder(who));
        return name === 'round' ? reading.round : (gameFacts?.figure(who, name) ?? reading.figure(who, name));
      }
      return {
        figure: (name) => figures(name, () => figure(name)),
        is: (word) => factions.some((faction) => hasWord(reading.marksOf(faction), word)),
        earned: (track) => gameFacts?.earned(who, track) ?? 0,
        holder: () => holder(who),
        against: (track) => sum([who, ...(members ?? [])].map((each) => reading.against(each, track))),
        units: (which) =>
          factions
            .flatMap((faction) => reading.unitsOf(faction))
            .filter((each) => which === 'ever' || isInService(each))
            .map(unit),
        opponents: () => gameFacts?.opponentsOf(who).map(holder) ?? [],
        sums: new Map(),
      };
    });
  }

  const unit = onceEach((one: Unit): Subject => {
    const figures = onceByKey<number>();
    const subject: Subject = {
      figure(name) {
        const track = reading.unitTracks?.find(({ id }) => id === name);
        if (!track) return holder(one.faction).figure(name);
        const { formula } = track;
        return formula ? figures(name, () => evaluate(formula, subject)) : known(one.figures, name);
      },
      is: (word) => hasWord([one.type ?? '', ...one.marks], word) || statusOf(one) === word,
      earned: (track) => gameFacts?.earned(one.faction, track, one) ?? 0,
      holder: () => holder(one.faction),
    };
    return subject;
  });

  return { holder, unit };
}

export type Subjects = ReturnType<typeof subjectsOf>;
