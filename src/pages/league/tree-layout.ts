import { Graph, layout } from '@dagrejs/dagre';
import { groupBy } from '../../model/groups.ts';
import { known } from '../../model/id.ts';
import { VICTORY, type Branch, type Scenario } from '../../model/league.ts';
import type { Point } from '../../model/scene.ts';

export const BOX = { width: 104, height: 52 };
const VICTORY_HEIGHT = 30;
const LETTER = { width: 6, height: 12 };
/** A tree with more arrows than this could not be followed by eye, and is slow to lay out. */
const MOST_ARROWS = 200;

export interface TreeBox extends Point {
  readonly scenario: Scenario;
  /** Set for the end that winning this scenario leads to. */
  readonly isVictory: boolean;
  readonly height: number;
}

/** One arrow stands for all the results that lead from one scenario to the same next. */
export interface TreeArrow {
  readonly from: Scenario;
  readonly branches: readonly Branch[];
  readonly points: readonly Point[];
  /** The grade that it takes, if it takes one. */
  readonly label: (Point & { readonly text: string }) | undefined;
}

export interface TreeLayout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly TreeBox[];
  readonly arrows: readonly TreeArrow[];
}

/** A scenario that leads to itself gets no arrow: any result may have it played again. */
export function layOutTree(scenarios: readonly Scenario[]): TreeLayout | undefined {
  const links = scenarios.flatMap((from) =>
    Array.from(
      groupBy(from.next, ({ to }) => (to === from.id ? null : to)),
      ([to, branches]) => {
        const text = branches.every(({ grade }) => grade) ? branches[0]?.grade?.name : undefined;
        return { from, branches, text, to: to === VICTORY ? `${from.id}:${to}` : to };
      },
    ),
  );
  if (links.length > MOST_ARROWS) return undefined;
  const ends = links.filter(({ branches }) => branches[0]?.to === VICTORY);
  const boxes = [
    ...scenarios.map((scenario) => ({ id: scenario.id, scenario, isVictory: false, height: BOX.height })),
    ...ends.map(({ to, from }) => ({ id: to, scenario: from, isVictory: true, height: VICTORY_HEIGHT })),
  ];

  // Ids such as "1" and "constructor" would upset the library's plain objects.
  const keys = new Map(boxes.map(({ id }, index) => [id, `box${index}`]));
  const keyOf = (id: string) => known(keys, id);
  const graph = new Graph().setGraph({ nodesep: 16, edgesep: 14, ranksep: 44, marginx: 4, marginy: 10 });
  for (const { id, height } of boxes) graph.setNode(keyOf(id), { width: BOX.width, height });
  for (const { from, to, text = '' } of links)
    graph.setEdge(keyOf(from.id), keyOf(to), {
      width: text.length * LETTER.width,
      height: text ? LETTER.height : 0,
      labelpos: 'c',
    });
  layout(graph);

  const { width, height } = graph.graph() as Pick<TreeLayout, 'width' | 'height'>;
  return {
    width,
    height,
    boxes: boxes.map((box) => ({ ...box, ...(graph.node(keyOf(box.id)) as Point) })),
    arrows: links.map(({ from, to, branches, text }) => {
      const { points, x, y } = graph.edge(keyOf(from.id), keyOf(to)) as Point & { points: Point[] };
      return { from, branches, points, label: text === undefined ? undefined : { text, x, y } };
    }),
  };
}
