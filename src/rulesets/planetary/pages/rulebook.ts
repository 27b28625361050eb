import type { RuleSection } from '../../../engine/rule-set.ts';
import { paragraph, type Block } from '../../../model/block.ts';
import { say, type Fact, type Facts } from '../../../model/phrase.ts';
import { sayInstallation, sayMission } from '../events.ts';
import { INSTALLATIONS, MISSIONS, TERRAINS } from '../nouns.ts';
import { woundsOn } from '../offence/odds.ts';
import { fractionText } from '../options.ts';
import type { HouseRules, Setting } from '../types.ts';
import { sayPiece, sceneryOf } from './battlefield.ts';
import { table } from './blocks.ts';

const FACES = ['1', '2', '3', '4', '5', '6'];

/** A table that the original rules have and our copy of them lacks. */
const standIn = (columns: readonly string[], rows: readonly (readonly Fact[])[]): Block[] => [
  table(columns, rows),
  paragraph(say('rules.our-table')),
];

const priceOf = (price: number | 'none'): Fact => (price === 'none' ? say('rules.forbidden') : price);

const priceRows = (prices: HouseRules['bribes']): [Fact, Fact][] =>
  INSTALLATIONS.map((kind) => [sayInstallation(kind), priceOf(prices[kind])]);

function resultsTable(columns: Readonly<Record<string, readonly string[]>>): Block {
  const results = Object.values(columns);
  return table(
    ['die', ...Object.keys(columns)],
    FACES.map((face, index) => [face, ...results.map((column) => say(`finding.${column[index] ?? ''}`))]),
  );
}

const scouting = () => resultsTable({ scout: ['mishap', 'nothing', 'nothing', 'five', 'five', 'strength'] });

const spying = () =>
  resultsTable({
    'spy-army': ['blunder', 'nothing', 'nothing', 'one', 'one', 'all'],
    'spy-tile': ['blunder', 'blunder', 'nothing', 'nothing', 'reserve', 'reserve-in-full'],
    sabotage: ['blunder', 'blunder', 'nothing', 'nothing', 'nothing', 'disabled'],
  });

function wounding(): Block {
  const leads = [
    ['≥ +2', 2],
    ['+1', 1],
    ['0', 0],
    ['−1', -1],
    ['−2, −3', -2],
    ['≤ −4', -4],
  ] as const;
  return table(
    ['lead', 'wounded'],
    leads.map(([label, lead]) => [label, say('needed', { needed: woundsOn(5 + lead, 5) })]),
  );
}

function lossRows({ losses }: HouseRules): Fact[][] {
  return losses.map(({ times, plus, attacker, defender }, index) => {
    const factor = times.over === times.under ? '' : `${fractionText(times)} × `;
    const added = plus === 0 ? '' : ` ${plus > 0 ? '+' : '−'} ${Math.abs(plus)}`;
    return [index === losses.length - 1 ? say('rules.otherwise') : `A ≥ ${factor}D${added}`, attacker, defender];
  });
}

function warSections(options: HouseRules): RuleSection[] {
  const missions = MISSIONS.map((mission) => [
    sayMission(mission),
    say(`rules.${mission}.when`),
    say(`brief.${mission}.stakes`),
  ]);
  const shares = options['reserve-share'].toReversed().map(({ tiles, share }) => [`≥ ${tiles}`, fractionText(share)]);
  return [
    { id: 'offence', facts: { needed: options['character-available'] } },
    { id: 'missions', blocks: [table(['mission', 'condition', 'stakes'], missions)] },
    { id: 'strength', facts: { limit: options['share-limit'] }, blocks: standIn(['tiles-held', 'share'], shares) },
    { id: 'resolution', blocks: [wounding()] },
    { id: 'losses', blocks: standIn(['when', 'attacker-loses', 'defender-loses'], lossRows(options)) },
  ];
}

const costRows = ({ recruit, expand, ...installations }: HouseRules['costs']): [Fact, Fact][] => [
  [say('rules.recruit'), priceOf(recruit)],
  [say('rules.expand'), priceOf(expand)],
  ...priceRows(installations),
];

function spendingSections({ costs, bribes, 'bribes-held': held }: HouseRules): RuleSection[] {
  const bribeRows = INSTALLATIONS.map((kind) => [sayInstallation(kind), priceOf(bribes[kind]), priceOf(held[kind])]);
  return [
    { id: 'support' },
    { id: 'construction', blocks: standIn(['purchase', 'price'], costRows(costs)) },
    { id: 'bribery', blocks: standIn(['installation', 'neutral', 'held'], bribeRows) },
  ];
}

export function rulebook(_: Setting, options: HouseRules): RuleSection[] {
  const scenery = TERRAINS.map((terrain) => [
    say(terrain === 'rough' ? 'rules.rough' : `terrain.${terrain}`),
    ...sceneryOf(terrain, options).map(sayPiece),
  ]);
  return [
    { id: 'round' },
    { id: 'forces' },
    { id: 'mobilisation' },
    { id: 'reconnaissance', blocks: [scouting()] },
    { id: 'espionage', facts: { bonus: options['character-bonus'] }, blocks: [spying()] },
    ...warSections(options),
    ...spendingSections(options),
    { id: 'victory' },
    { id: 'fog', facts: { fog: options.fog } },
    { id: 'battlefield', blocks: [{ kind: 'table', head: [say('head.terrain'), ...FACES], rows: scenery }] },
  ];
}

const pair = ([key, value]: readonly Fact[]) => say('value.pair', { key, value });

export function optionsInWords(_: Setting, options: HouseRules): Facts {
  return {
    costs: costRows(options.costs).map(pair),
    bribes: priceRows(options.bribes).map(pair),
    'bribes-held': priceRows(options['bribes-held']).map(pair),
    'reserve-share': options['reserve-share']
      .toReversed()
      .map(({ tiles, share }) => say('rules.share-from', { tiles, share: fractionText(share) })),
    losses: lossRows(options).map(([when = null, attacker, defender]) =>
      pair([when, say('rules.losses-of', { attacker, defender })]),
    ),
    'rough-terrain': options['rough-terrain'].map(sayPiece),
  };
}
