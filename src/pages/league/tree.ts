import { curveBasis, line } from 'd3-shape';
import { short } from '../../map/svg.ts';
import { groupBy } from '../../model/groups.ts';
import { tellResult, VICTORY, type Branch, type Scenario } from '../../model/league.ts';
import { onceEach } from '../../model/once.ts';
import type { Point } from '../../model/scene.ts';
import { html, type Html } from '../../words/html.ts';
import { paragraph, timeline, type Parts } from '../layout.ts';
import type { Campaign } from '../parts/campaign.ts';
import { roundLink } from '../parts/chapters.ts';
import { indexOf } from '../parts/event-index.ts';
import { sentenceOf } from '../parts/sentences.ts';
import { fixturesOf, type FixtureRecord } from './fixture-index.ts';
import { gameLink, remarkOn } from './fixture-list.ts';
import { leagueOf } from './league.ts';
import { BOX, layOutTree, type TreeArrow, type TreeBox, type TreeLayout } from './tree-layout.ts';

const curve = line<Point>(
  ({ x }) => x,
  ({ y }) => y,
)
  .curve(curveBasis)
  .digits(1);

const stepsOf = (campaign: Campaign): FixtureRecord[] => fixturesOf(campaign).filter(({ fixture }) => fixture.scenario);

const layoutOf = onceEach((campaign: Campaign) => layOutTree([...leagueOf(campaign).scenarios.values()]));

type Won = Pick<Branch, 'winner'>;

const winnersOf = (branches: readonly Won[]): string[] => [...new Set(branches.flatMap(({ winner }) => winner ?? []))];

/** The colour of whoever's win leads that way, if it is only one's. */
function colourOf({ palette }: Campaign, branches: readonly Won[]): string {
  const [winner, other] = winnersOf(branches);
  return `--colour:${(winner && !other && palette.get(winner)?.colour) || 'var(--muted)'}`;
}

function arrowHtml(campaign: Campaign, { branches, points, label }: TreeArrow, isTaken: boolean): Html {
  const [tip = { x: 0, y: 0 }, before = tip] = points.toReversed();
  const angle = Math.round((Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI);
  const classes = [isTaken && 'taken', winnersOf(branches).length === 0 && 'draw'].filter(Boolean);
  return html`<g class="${classes.join(' ')}" style="${colourOf(campaign, branches)}">
    <path class="way" d="${curve(points)}"></path>
    <path class="tip" d="M1 0-8 4.5v-9z" transform="translate(${short(tip.x)} ${short(tip.y)})rotate(${angle})"></path>
    ${label && html`<text x="${short(label.x)}" y="${short(label.y + 4)}">${label.text}</text>`}
  </g>`;
}

function boxHtml(
  campaign: Campaign,
  tree: TreeLayout,
  box: TreeBox,
  steps: readonly FixtureRecord[],
  isWon: boolean,
): Html {
  const { voice } = campaign;
  const { scenario, isVictory, x, y, height } = box;
  const share = (length: number, whole: number) => `${short((100 * length) / whole)}%`;
  const place = `left:${share(x, tree.width)};top:${share(y, tree.height)};width:${share(BOX.width, tree.width)};min-height:${share(height, tree.height)}`;
  if (isVictory) {
    const colour = colourOf(
      campaign,
      scenario.next.filter(({ to }) => to === VICTORY),
    );
    return html`<li class="victory${isWon && ' visited'}" style="${place};${colour}">${voice.say('battle.victor')}</li>`;
  }
  const last = steps.at(-1);
  const rounds = steps.flatMap(({ battle, isOwed }) => (battle && !isOwed ? battle.round : []));
  const note = last?.isOwed
    ? voice.say('tree.next')
    : rounds.length > 0 && voice.say('tree.played', { rounds: rounds.slice(-3) });
  const name = last ? gameLink(campaign, last, scenario.name) : html`<span>${scenario.name}</span>`;
  return html`<li class="${last?.isOwed ? 'next' : last && 'visited'}" style="${place}">${name}${note && html`<small>${note}</small>`}</li>`;
}

function legendOf(campaign: Campaign, { arrows }: TreeLayout): Html {
  const { voice, history } = campaign;
  const coloured = arrows.flatMap(({ branches }) =>
    winnersOf(branches).length > 1 ? [] : [winnersOf(branches)[0] ?? null],
  );
  const keys = Array.from(new Set(coloured), (winner) => {
    const words = voice.html(tellResult({ winner, grade: undefined }, history.sides));
    return html`<li class="${winner === null && 'draw'}" style="${colourOf(campaign, [{ winner }])}">${words}</li>`;
  });
  return html`<ul class="tree-key">${keys}</ul>`;
}

/** The scenarios with arrows between them. The path taken so far is drawn bold. */
export function treeOf(campaign: Campaign): Parts {
  const { scenarios } = leagueOf(campaign);
  const tree = scenarios.size > 0 ? layoutOf(campaign) : undefined;
  if (!tree) return undefined;
  const steps = groupBy(stepsOf(campaign), ({ fixture }) => fixture.scenario);
  const takenFrom = ({ id, next }: Scenario) => steps.of(id).flatMap(({ branch = -1 }) => next[branch] ?? []);
  const isTaken = ({ from, branches }: TreeArrow) => takenFrom(from).some((branch) => branches.includes(branch));
  const isWon = ({ scenario }: TreeBox) => takenFrom(scenario).some(({ to }) => to === VICTORY);
  const [width, height] = [Math.ceil(tree.width), Math.ceil(tree.height)];
  return [
    html`<div class="scrolls" role="group" tabindex="0" aria-label="${campaign.voice.say('tree.heading')}">
      <div class="tree" style="--width:${width}">
        <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${tree.arrows.map((arrow) => arrowHtml(campaign, arrow, isTaken(arrow)))}</svg>
        <ul>${tree.boxes.map((box) => boxHtml(campaign, tree, box, steps.of(box.scenario.id), isWon(box)))}</ul>
      </div>
    </div>`,
    legendOf(campaign, tree),
  ];
}

/** The same path in words, with a link to where each result leads. */
export function pathTaken(campaign: Campaign): Parts {
  const { voice, addresses } = campaign;
  const entries = stepsOf(campaign).map((record) => {
    const { fixture, battle, isOwed } = record;
    const event = battle?.outcome && indexOf(campaign).battleEvents.get(battle);
    const briefing = isOwed && leagueOf(campaign).scenarios.get(fixture.scenario ?? '')?.briefing;
    const words = event ? voice.html(sentenceOf(campaign, event)) : (remarkOn(campaign, record) ?? briefing);
    const round = battle?.round ?? fixture.round;
    return {
      when: battle ? roundLink(campaign, round) : html`${voice.say('round.name', { round })}`,
      what: html`<b>${gameLink(campaign, record, fixture.mission)}</b><br>${words}`,
    };
  });
  const rules = html`<a href="${addresses.rules}#scenarios">${voice.say('tree.rules')}</a>`;
  return entries.length > 0 && [timeline(entries), paragraph(rules, 'onward')];
}
