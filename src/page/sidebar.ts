// Many apps mark their menu as nothing. It is known by its shape: a column at the window's edge, with links to screens.
import { lineage, whileStill } from './tree';

const WIDEST = 340;
const LEAST_SCREENS = 3;
const DEEPEST = 10;

export const isSidebar = whileStill((element): boolean => {
  if (element.childElementCount === 0 || !element.matches('div, section, ul') || lineage(element).length > DEEPEST) return false;
  const { left, right, width, height } = element.getBoundingClientRect();
  const isAtEdge = left <= 1 || right >= document.documentElement.clientWidth - 1;
  if (!isAtEdge || width === 0 || width > Math.min(WIDEST, 0.85 * innerWidth) || height < 0.8 * innerHeight) return false;
  // A list of records may stand there too, and its links hold their ids.
  const targets = [...element.querySelectorAll('a[href]')]
    .map((link) => link.getAttribute('href') ?? '')
    .filter((href) => !/^(\w+:|#?$)/.test(href));
  const screens = new Set(targets.filter((href) => !/[\d?]/.test(href)));
  return screens.size >= Math.max(LEAST_SCREENS, 0.8 * new Set(targets).size) && !element.querySelector('main, table, form');
});
