import type { BattleEntry } from '../../model/battle.ts';
import { entriesIn, isSameGame, saysTheSame } from './accounts.ts';
import { Decision } from './decision.ts';
import { definitionOf, type Head } from './head.ts';
import { isFromReplacedLink, type OpenLetter } from './open-letter.ts';
import { senderOf, type Approval } from './sender.ts';
import type { Delivery } from './verdict.ts';

/** A letter that could be read, and how it came. */
export interface Arrival {
  readonly letter: OpenLetter;
  readonly delivery: Delivery;
}

/** The game of a letter that reports just one. */
function soleGameIn(head: Head, letter: OpenLetter): BattleEntry | undefined {
  try {
    const entries = entriesIn(definitionOf(head), letter);
    return entries.length === 1 && letter.purpose === undefined ? entries[0] : undefined;
  } catch (thrown) {
    if (thrown instanceof Decision) return undefined;
    throw thrown;
  }
}

/** What other letters do for this one: those that confirm it, and other players' accounts that say the same. */
export function approvalsFor(head: Head, arrival: Arrival, others: readonly Arrival[]): Approval[] {
  const definition = definitionOf(head);
  const isPlayers = senderOf(head, arrival.delivery, arrival.letter.sealer, []).own.length > 0;
  const game = isPlayers && others.length > 0 ? soleGameIn(head, arrival.letter) : undefined;
  return others.flatMap(({ letter, delivery }) => {
    if (letter === arrival.letter || isFromReplacedLink(head, letter)) return [];
    const isConfirmation = letter.purpose === 'confirmation';
    if (isConfirmation ? letter.subject !== arrival.letter.id : !game) return [];
    const { own, isOrganiser } = senderOf(head, delivery, letter.sealer, []);
    if (isConfirmation) return [{ factions: own, isAccepted: isOrganiser }];
    const other = own.length > 0 && letter.round === arrival.letter.round ? soleGameIn(head, letter) : undefined;
    const between = game?.between ?? [...definition.factions.keys()];
    const agrees =
      game && other && isSameGame(definition, game, other) && saysTheSame(definition, game, other, between);
    return agrees ? [{ factions: own, isAccepted: false }] : [];
  });
}
