import { frontMatter } from '../campaign.js';

const HERON = `
  armies:
    heron:
      vanguard:
        Riders: { points: 200, models: 10, speed: 8 }
        Marshal: { points: 120, individual: true, speed: 8, items: [Flask] }
      main:
        Halberds: { points: 300, models: 30, speed: 4 }
        Knights: { points: 320, models: 8, speed: 7 }
      rearguard:
        Bowmen: { points: 240, models: 20, speed: 4, items: [Fire Arrow] }
        Caltrops: { points: 60, fortification: true }`;

const BOAR = `
  armies:
    boar:
      vanguard:
        Raiders: { points: 300, models: 15, speed: 6 }
      main:
        Axemen: { points: 400, models: 40, speed: 4 }
        Warlord: { points: 90, individual: true, speed: 6, items: [Horn] }
      rearguard:
        Slingers: { points: 250, models: 25, speed: 5 }`;

export const SET_UP = `
  title: The Road to Marl
  rules: vanguard
  options: { size: 1500 }
  factions: { heron: { player: Ann }, boar: { player: Bob } }`;

/** Heron wins with 7 Riders (140) and the Marshal (120) left, against 6 Raiders (120). */
export const SKIRMISH = `
  battle:
    winner: heron
    losses: { heron: { Riders: 3 }, boar: { Raiders: 9 } }
    wounds: { heron: { Marshal: 1 } }`;

/** Nobody pursues and nobody strays, so the main battle is next. */
export const QUIET_START = `${SKIRMISH}
  choices: { pursuit: none }
  rolls: { stray: 6 }`;

/** A campaign's files, with the front-matter of its rounds by number. */
export const marl = (rounds = {}, { setUp = SET_UP, heron = HERON } = {}) => ({
  'campaign.md': frontMatter(setUp),
  'heron.md': frontMatter(heron),
  'boar.md': frontMatter(BOAR),
  ...Object.fromEntries(Object.entries(rounds).map(([round, yaml]) => [`rounds/${round}.md`, frontMatter(yaml)])),
});
