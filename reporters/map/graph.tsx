// The pages as a tree from left to right, each under the first page that leads to it.
import type { VNode } from 'preact';
import { count } from '../../src/text/words';
import type { Flow, MappedPage, World } from '../../src/model/map';

const BOX = { width: 188, height: 42 };
const GAP = { x: 44, y: 10 };

interface Placed {
  page: MappedPage;
  parent?: Placed;
  children: Placed[];
  x: number;
  y: number;
}

function layOut({ pages, links }: World): Placed[] {
  const placed: Placed[] = [];
  const isPlaced = (route: string): boolean => placed.some(({ page }) => page.route === route);
  for (const root of pages) {
    if (isPlaced(root.route)) continue;
    for (let at = placed.push({ page: root, children: [], x: 0, y: 0 }) - 1; at < placed.length; at++) {
      const parent = placed[at] as Placed;
      const next = pages.filter(
        ({ route }) => !isPlaced(route) && links.some(({ from, to }) => from === parent.page.route && to === route),
      );
      parent.children = next.map((page) => ({ page, parent, children: [], x: parent.x + BOX.width + GAP.x, y: 0 }));
      placed.push(...parent.children);
    }
  }
  let row = 0;
  const stack = (node: Placed): void => {
    node.y = row * (BOX.height + GAP.y);
    if (node.children.length === 0) row++;
    node.children.forEach(stack);
  };
  placed.filter(({ parent }) => !parent).forEach(stack);
  return placed;
}

const cut = (text: string, most: number): string =>
  [...text].length > most ? `${[...text].slice(0, most - 1).join('')}…` : text;

function Edge({ from, to, label }: { from: Placed; to: Placed; label: string }): VNode {
  const [x1, y1, y2] = [from.x + BOX.width, from.y + BOX.height / 2, to.y + BOX.height / 2];
  const isForward = to.x > from.x;
  const x2 = isForward ? to.x : to.x + BOX.width;
  const bend = GAP.x / 2;
  return (
    <path
      class={to.parent === from ? 'edge' : 'edge other'}
      d={`M${x1} ${y1}C${x1 + bend} ${y1} ${x2 + (isForward ? -bend : bend)} ${y2} ${x2} ${y2}`}
    >
      <title>{`${from.page.route} to ${to.page.route}${label && `: ${label}`}`}</title>
    </path>
  );
}

export function Graph({ world, flows }: { world: World; flows: readonly Flow[] }): VNode {
  const placed = layOut(world);
  const at = (route: string): Placed | undefined => placed.find(({ page }) => page.route === route);
  const width = Math.max(0, ...placed.map(({ x }) => x)) + BOX.width + GAP.x / 2;
  const height = Math.max(0, ...placed.map(({ y }) => y)) + BOX.height + 2;
  return (
    <div class="graph" role="group" aria-label="How the pages connect">
      <svg viewBox={`-1 -1 ${width} ${height}`} width={width} height={height}>
        {world.links.map(({ from, to, label }) => {
          const [start, end] = [at(from), at(to)];
          return start && end && <Edge from={start} to={end} label={label} />;
        })}
        {placed.map(({ page, x, y }) => {
          const own = flows.filter((flow) => flow.page === page.route && flow.status !== 'rejected').length;
          return (
            <a href={`#page-${world.pages.indexOf(page)}`}>
              <g transform={`translate(${x} ${y})`} class={page.who.length === 0 ? 'closed' : own > 0 ? 'fruitful' : ''}>
                <title>{`${page.route}: ${count(own, 'flow')}`}</title>
                <rect {...BOX} rx="6" />
                <text x="10" y="18" class="name">
                  {cut(page.title, 21)}
                </text>
                <text x="10" y="33" class="route">
                  {cut(page.route, 30)}
                </text>
                {own > 0 && (
                  <text x={BOX.width - 10} y="18" class="number">
                    {own}
                  </text>
                )}
              </g>
            </a>
          );
        })}
      </svg>
    </div>
  );
}
