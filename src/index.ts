// All that a club's own rule set may import. docs/own-rules.md is its manual.

// Rule sets and their features
export { defineRules } from './kit/define-rules.ts';
export type { Feature, Types } from './kit/feature.ts';
export { board } from './kit/board/board.ts';
export { linkedTo } from './kit/board/sites.ts';
export { freeform, type Freeform } from './rulesets/freeform/index.ts';
export type { BattleResult, Game } from './engine/game.ts';
export type { RuleSet, Sight } from './engine/rule-set.ts';
export { formSides, sidesSchema } from './engine/read/factions.ts';
export { rank } from './engine/ranking.ts';

// Orders and rulings
export { orders, verb } from './kit/orders/feature.ts';
export * as takes from './kit/orders/takes.ts';
export { refuse } from './kit/orders/verb.ts';
export { rulings, rulingsFor } from './kit/rulings.ts';

// Questions and forms
export type { Kind } from './model/question.ts';
export { askOutcome } from './engine/outcome.ts';
export { field } from './model/field.ts';
export { askAmount, askPick, askScreen, askText, askYesNo, type Steps } from './model/prompt.ts';
export { factionOptions, placeOptions, textOptions } from './model/prompt.ts';

// Reading keys
export { read } from './schema/read.ts';
export { decimal, name, text, whole, word, yesNo } from './schema/scalars.ts';
export { fields, list, named, names } from './schema/structures.ts';
export { orderList } from './schema/orders.ts';
export { findFaction, findPlace, findSide } from './engine/names.ts';
export { toId } from './model/id.ts';
export { locate, type Located } from './model/node.ts';
export { suggest } from './model/suggest.ts';
export { fail, warning } from './model/diagnostic.ts';

// Words and pages
export { factionRef, placeRef, say, sideRef, type Fact } from './model/phrase.ts';
export { heading, paragraph, values, type Block } from './model/block.ts';

// Boards of your own
export type { Scene } from './model/scene.ts';
export { hexShape, neighboursOf } from './boards/hex.ts';
export { hexMapKeys, readHexMap } from './boards/hex-map.ts';
export { layOutNetwork } from './boards/network.ts';
export { starChart } from './boards/star-chart.ts';
