import { board } from '../../kit/board/board.ts';
import { defineRules } from '../../kit/define-rules.ts';
import { capture } from '../../kit/games/capture.ts';
import { games } from '../../kit/games/games.ts';
import { records } from '../../kit/games/records.ts';
import { income } from '../../kit/income/income.ts';
import { loans } from '../../kit/income/loans.ts';
import { setFigure } from '../../kit/income/set-figure.ts';
import { sides } from '../../kit/sides.ts';
import { namedWinner } from '../../kit/standings/named-winner.ts';
import { standings } from '../../kit/standings/standings.ts';
import { tracks } from '../../kit/tracks/tracks.ts';
import { starter } from './starter.ts';
import { words } from './words.ts';

/** Any game on any map: it records what a club plays, and never referees. A round goes through these in order. */
export const freeform = defineRules({
  id: 'freeform',
  features: [tracks, sides, board, loans, setFigure, records, games, capture, income, namedWinner, standings],
  words,
  starter,
});
