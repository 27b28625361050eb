import { changingPlaces } from '../../kit/board/becomes.ts';
import { board } from '../../kit/board/board.ts';
import { defineRules, type Defined } from '../../kit/define-rules.ts';
import { divisions } from '../../kit/divisions/divisions.ts';
import { effects, type Effects } from '../../kit/effects/effects.ts';
import { fixtures } from '../../kit/fixtures/fixtures.ts';
import { capture, type Capture } from '../../kit/games/capture.ts';
import { games } from '../../kit/games/games.ts';
import { records } from '../../kit/games/records.ts';
import { income } from '../../kit/income/income.ts';
import { loans } from '../../kit/income/loans.ts';
import { logs } from '../../kit/logs/logs.ts';
import { bookRulings } from '../../kit/logs/rulings.ts';
import { fallingBack, marches } from '../../kit/marches/marches.ts';
import { pairing } from '../../kit/pairing/pairing.ts';
import { rosterForms } from '../../kit/roster-forms/roster-forms.ts';
import { scenarios } from '../../kit/scenarios/scenarios.ts';
import { changingSides } from '../../kit/sides/changing-sides.ts';
import { sides } from '../../kit/sides/sides.ts';
import { namedWinner } from '../../kit/standings/named-winner.ts';
import { standings } from '../../kit/standings/standings.ts';
import { titles } from '../../kit/titles/titles.ts';
import { tracks } from '../../kit/tracks/tracks.ts';
import { units } from '../../kit/units/units.ts';
import { starter } from './starter.ts';
import { words } from './words.ts';

/** What a club's own feature can count on beside these. */
export type Freeform = Effects & Capture;

/** Any game on any map: it records what a club plays, and never referees. A round goes through these in order. */
export const freeform: Defined<Freeform> = defineRules({
  id: 'freeform',
  features: [
    tracks,
    sides,
    board,
    loans,
    logs,
    bookRulings,
    namedWinner,
    changingPlaces,
    changingSides,
    records,
    divisions,
    scenarios,
    fixtures,
    marches,
    games,
    units,
    rosterForms,
    capture,
    fallingBack,
    income,
    effects,
    standings,
    titles,
    pairing,
  ],
  words,
  starter,
});
