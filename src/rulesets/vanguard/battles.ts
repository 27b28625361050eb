import { fail } from '../../model/diagnostic.ts';
import type { Note } from '../../model/event.ts';
import { known } from '../../model/id.ts';
import { factionRef, say } from '../../model/phrase.ts';
import { sequelOf } from './battle-report.ts';
import { countSurvivors } from './count.ts';
import { fight, STAKES, type Contingent } from './fight.ts';
import { pursuitKind } from './pursuit-form.ts';
import { fastestFirst } from './pursuit.ts';
import type { Entrance, Section, ArmyUnit, VanguardGame } from './types.ts';
import { armyOf, partPhrase, rivalOf, standingPart, troopsOf, worthOfAll } from './units.ts';

const PUBLIC = { audience: 'public' } as const;
const STRAYS_UP_TO = 2;

function contingent(game: VanguardGame, faction: string, force: Section, enters: Entrance = 'start'): Contingent {
  return { faction, force, enters, units: troopsOf(game, faction, force) };
}

/** Asks the winner for its pursuers, and moves them to that part of their units. */
function pursue(game: VanguardGame, winner: string, from: readonly ArmyUnit[], quarry: number | null) {
  const survivors = fastestFirst(from.map(standingPart));
  const { value: force, at } = game.decide({
    key: ['pursuit'],
    title: say('pursuit.title', { who: factionRef(winner) }),
    by: winner,
    kind: pursuitKind,
    context: { survivors, quarry, waived: game.isWaived(winner, 'pursuit') },
    ...PUBLIC,
  });
  const units = new Map(from.map((unit) => [unit.id, unit]));
  for (const { unit, models } of force) {
    const { alive } = known(units, unit.id);
    alive.standing -= models;
    alive[quarry === null ? 'pursuing' : 'chasing'] = models;
  }
  return { units: force.map(partPhrase), worth: worthOfAll(force), note: { ...PUBLIC, cause: at } };
}

const rivals = (game: VanguardGame, who: string) => ({ who: factionRef(who), foe: factionRef(rivalOf(game, who)) });

function chase(game: VanguardGame, winner: string): void {
  game.phase('chase');
  const [hunters, hunted] = [troopsOf(game, winner, 'vanguard'), troopsOf(game, rivalOf(game, winner), 'vanguard')];
  if (hunters.length === 0 || hunted.length === 0) return;
  const quarry = hunted.map(standingPart);
  const [worth, needed] = [worthOfAll(hunters.map(standingPart)), worthOfAll(quarry)];
  if (worth < needed) return game.emit('too-weak', { ...rivals(game, winner), worth, needed }, PUBLIC);

  const { note, ...force } = pursue(game, winner, hunters, needed);
  if (force.units.length === 0) return game.emit('let-go', rivals(game, winner), note);
  for (const { alive } of hunted) alive.standing = 0;
  game.state.course.chaser = winner;
  game.emit('chased', { ...rivals(game, winner), ...force, destroyed: quarry.map(partPhrase) }, note);
}

function losesItsWay(game: VanguardGame, winner: string): boolean {
  if (troopsOf(game, winner, 'vanguard').length === 0) return false;
  game.phase('stray');
  const title = say('stray.title', { who: factionRef(winner) });
  const { value: die, at } = game.die({ key: ['stray'], title, sides: 6, quiet: true, ...PUBLIC });
  const strays = die <= STRAYS_UP_TO;
  game.emit('stray-roll', { ...rivals(game, winner), die, strays }, { ...PUBLIC, cause: at });
  return strays;
}

function vanguards(game: VanguardGame): void {
  const both = game.setting.map((faction) => contingent(game, faction, 'vanguard'));
  const { winner } = fight(game, 'vanguards', both);
  if (winner !== undefined) chase(game, winner);
  game.state.course.way.push(winner !== undefined && losesItsWay(game, winner) ? 'stray' : 'main');
}

function skipSecondBattle(game: VanguardGame): void {
  const [entry] = game.entries();
  const hint = 'The main battle is always round 3, so move its entry to rounds/3.md. Round 2 needs no file.';
  if (entry) fail('never-asked', entry.node.at, 'Round 2 has no battle, since no vanguard strayed.', hint);
  game.emit('quiet-night', {}, PUBLIC);
}

function strayVanguard(game: VanguardGame): void {
  const { way, battles } = game.state.course;
  const strayed = battles.vanguards?.winner;
  game.phase('stray');
  if (!strayed || !way.includes('stray')) return skipSecondBattle(game);
  const forces = [contingent(game, strayed, 'vanguard'), contingent(game, rivalOf(game, strayed), 'rearguard')];
  const { winner, note } = fight(game, 'stray', forces);
  if (winner !== undefined) {
    const force = winner === strayed ? 'rearguard' : 'vanguard';
    game.emit('scattered', { who: factionRef(rivalOf(game, winner)), force }, note);
  }
  way.push('main');
}

function reinforcementsOf(game: VanguardGame, faction: string): Contingent[] {
  const { stray } = game.state.course.battles;
  const strayed = stray?.forces.find((force) => force.faction === faction)?.force;
  const isBeaten = stray?.winner === rivalOf(game, faction);
  const hasTakenTheRear = strayed === 'vanguard' && stray?.winner === faction;
  return [
    contingent(game, faction, 'vanguard', hasTakenTheRear ? 'enemy-edge' : 'flank'),
    contingent(game, faction, 'rearguard', 'own-edge'),
  ].filter(({ force }) => !(isBeaten && force === strayed));
}

/** The rearguard troops that could have come to the main battle and did not. */
const coverOf = (game: VanguardGame, faction: string): ArmyUnit[] =>
  troopsOf(game, faction, 'rearguard').filter(({ stood }) => stood !== 'main');

function winUnfought(game: VanguardGame, loser: string, note: Note): void {
  const { way, battles } = game.state.course;
  for (const unit of coverOf(game, loser)) unit.stood = 'retreat';
  battles.retreat = {
    status: 'unfought',
    winner: loser,
    forces: [{ faction: loser, force: 'rearguard', enters: 'start' }],
  };
  way.push('retreat');
  game.emit('unpursued', rivals(game, loser), note);
  game.post({ who: loser, track: 'points', amount: STAKES.retreat, why: say('why.unfought') }, note);
}

function mainBattle(game: VanguardGame): void {
  const forces = game.setting.flatMap((faction) => [
    contingent(game, faction, 'main'),
    ...reinforcementsOf(game, faction),
  ]);
  const { winner, reports, note } = fight(game, 'main', forces);
  const sequel = sequelOf(reports, winner);
  game.phase('pursuit');
  if (winner === undefined) game.emit('stalemate', {}, note);
  else if (sequel === 'unfought') winUnfought(game, rivalOf(game, winner), note);
  else if (sequel === 'rout') {
    game.emit('routed', { who: factionRef(rivalOf(game, winner)) }, note);
    game.post({ who: winner, track: 'points', amount: 1, why: say('why.rout') }, note);
  } else {
    game.state.course.way.push('retreat');
    const survivors = armyOf(game, winner).filter(({ stood, alive }) => stood === 'main' && alive.standing > 0);
    const { note: chosen, ...force } = pursue(game, winner, survivors, null);
    return game.emit('pursued', { ...rivals(game, winner), ...force }, chosen);
  }
  countSurvivors(game, reports);
}

function retreat(game: VanguardGame): void {
  const forces = game.setting.map((faction): Contingent => {
    const army = armyOf(game, faction);
    return faction === game.state.course.battles.main?.winner
      ? { faction, force: 'pursuers', enters: 'start', units: army.filter(({ alive }) => alive.pursuing > 0) }
      : {
          ...contingent(game, faction, 'rearguard'),
          units: [...coverOf(game, faction), ...army.filter(({ fortification }) => fortification)],
        };
  });
  countSurvivors(game, fight(game, 'retreat', forces).reports);
}

const ROUNDS = [vanguards, strayVanguard, mainBattle, retreat];

export const round = (game: VanguardGame): void => ROUNDS[game.round - 1]?.(game);
