// What a rule set's author imports. The built-in rule sets use this and nothing more.

export type { Blind, BattleResult, Chosen, Game, Key } from './engine/game.ts';
export type {
  Keys,
  Options,
  Own,
  OwnForm,
  Page,
  Prepared,
  RuleSection,
  RuleSet,
  RuleTypes,
  Ruling,
  SetUp,
  Sight,
  Starter,
  StarterRequest,
  Table,
} from './engine/rule-set.ts';
export { defineRules, type OwnRules } from './kit/define-rules.ts';
export type { Feature } from './kit/feature.ts';
export { board, linkedTo } from './kit/board/board.ts';
export { freeform } from './rulesets/freeform/index.ts';
export { formSides, sidesSchema } from './engine/read/factions.ts';
export { byNames, find, findFaction, findOwner, findPlace, findSide, namesOf } from './engine/names.ts';
export { askOutcome } from './engine/outcome.ts';
export { rank } from './engine/ranking.ts';
export type { Criterion } from './model/league.ts';
export { findTrack, rulingLacks } from './engine/read/rulings.ts';

export * from './boards/distance.ts';
export * from './boards/hex.ts';
export * from './boards/hex-map.ts';
export * from './boards/network.ts';
export * from './boards/systems.ts';

export * from './model/audience.ts';
export type * from './model/battle.ts';
export * from './model/block.ts';
export {
  attempt,
  error,
  fail,
  Fault,
  givenTwice,
  lineOf,
  mapAll,
  noTwice,
  passes,
  suggest,
  warning,
  together,
  type Diagnostic,
} from './model/diagnostic.ts';
export type { EngineEvents, EventOf, Note } from './model/event.ts';
export { field, type Fields, type Values } from './model/field.ts';
export * from './model/figures.ts';
export { groupBy, Groups } from './model/groups.ts';
export * from './model/id.ts';
export * from './model/node.ts';
export * from './model/once.ts';
export * from './model/phrase.ts';
export * from './model/prompt.ts';
export type { Kind } from './model/question.ts';
export { dealer, pickAtRandom, shuffled, type Random } from './model/random.ts';
export {
  fightersOf,
  trackName,
  type Faction,
  type Names,
  type Place,
  type Side,
  type Track,
} from './model/entities.ts';
export type * from './model/scene.ts';
export type * from './model/state.ts';

export * from './schema/orders.ts';
export { converter, read, type Output, type Schema, type Shape } from './schema/read.ts';
export * from './schema/scalars.ts';
export * from './schema/structures.ts';

export { orders, verb } from './kit/orders/feature.ts';
export * as takes from './kit/orders/takes.ts';
export { rulings, rulingsFor } from './kit/rulings.ts';
export { refuse } from './kit/orders/verb.ts';
