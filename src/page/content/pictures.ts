// What is drawn without words: icons, images and charts.
import type { Fact } from '../../model/content';
import { digestOf } from '../digest';
import { isClear } from '../ink';
import { isLaidOut, textOf, walk } from '../tree';
import { ICON_FONT } from '../widgets/icon';

const LARGEST_ICON = 48;
const SMALLEST_CHART = 80;

const PSEUDO_ELEMENTS = ['::before', '::after'];
const SHAPE = [
  'd',
  'points',
  'x',
  'y',
  'x1',
  'y1',
  'x2',
  'y2',
  'cx',
  'cy',
  'r',
  'width',
  'height',
  'href',
  'xlink:href',
  'transform',
];
const THUMBNAIL = 64;

/** Two apps keep one picture in different folders. */
const fileOf = (url: string): string => (url.includes('data:') ? String(digestOf(url)) : url.replace(/^[^?]*\/|"\)$/g, ''));

/** What a style paints by itself. Empty when it leaves no mark. */
function paintOf(style: CSSStyleDeclaration): string {
  if (style.display === 'none' || style.visibility === 'hidden' || Number(style.opacity) < 0.05) return '';
  const borders = ['top', 'right', 'bottom', 'left'].map((side) => {
    const colour = style.getPropertyValue(`border-${side}-color`);
    return parseFloat(style.getPropertyValue(`border-${side}-width`)) > 0 && !isClear(colour) ? `${side} ${colour}` : '';
  });
  const images = [style.backgroundImage, style.maskImage].map((image) => (image === 'none' ? '' : fileOf(image)));
  const glyph = /^"\s*"$|^(none|normal)$/.test(style.content) ? '' : `${style.content} ${style.color}`;
  const paint = [...borders, ...images, glyph, isClear(style.backgroundColor) ? '' : style.backgroundColor].join('');
  return paint && [paint, style.opacity, style.transform, style.rotate, style.backgroundPosition].join();
}

const pseudoPaintOf = (element: Element): string =>
  PSEUDO_ELEMENTS.map((pseudo) => getComputedStyle(element, pseudo))
    .map((style) => (style.content === 'none' ? '' : paintOf(style)))
    .join('');

function shapeOf(svg: Element): string {
  const parts = [...svg.querySelectorAll('path, use, rect, circle, ellipse, line, polyline, polygon, text')];
  return parts.map((part) => [...SHAPE.map((name) => part.getAttribute(name)), part.textContent].join()).join();
}

/** A canvas that holds another site's picture cannot be read. */
function pixelsOf(canvas: HTMLCanvasElement): string {
  const copy = Object.assign(document.createElement('canvas'), { width: THUMBNAIL, height: THUMBNAIL });
  try {
    copy.getContext('2d')?.drawImage(canvas, 0, 0, THUMBNAIL, THUMBNAIL);
    return String(digestOf(copy.toDataURL()));
  } catch {
    return '';
  }
}

/** The picture that an element is, if it is one. */
export function pictureOf(element: Element, style: CSSStyleDeclaration): Fact['picture'] {
  const icon = (look: string): Fact['picture'] => ({ kind: 'icon', look });
  if (element instanceof HTMLInputElement && ['checkbox', 'radio'].includes(element.type))
    return icon(element.checked ? 'on' : 'off');
  if (element.matches('[role=switch][aria-checked], [role=checkbox][aria-checked]') && textOf(element) === '')
    return icon(element.ariaChecked === 'true' ? 'on' : 'off');
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement) return icon(String(element.value));

  const isDrawing = element.matches('svg, canvas, img, video');
  const isLigature = element.childElementCount === 0 && ICON_FONT.test(style.fontFamily.split(',', 1)[0] ?? '');
  if (!isDrawing && !isLigature && (element.childElementCount > 0 || element.textContent.trim() !== '')) return undefined;
  const { width, height } = element.getBoundingClientRect();
  const isSmall = Math.max(width, height) <= LARGEST_ICON;
  const drawn = (paint: string): Fact['picture'] => icon(String(digestOf(paint)));
  if (element instanceof HTMLCanvasElement) return { kind: 'chart', look: pixelsOf(element) };
  if (element instanceof HTMLImageElement || element instanceof HTMLVideoElement)
    return width > 1 && height > 1
      ? { kind: isSmall ? 'icon' : 'image', look: fileOf(element.currentSrc || element.src) }
      : undefined;
  if (isDrawing && width >= SMALLEST_CHART) return { kind: 'chart', look: String(digestOf(shapeOf(element))) };
  if (isDrawing)
    return width > 0 ? drawn([shapeOf(element), style.color, style.fill, style.transform, style.opacity].join()) : undefined;
  if (isLigature && element.textContent.trim() !== '')
    return drawn([element.textContent.trim(), style.color, style.transform].join());
  if (!isSmall || element.matches('td, th, br, hr, input, select, textarea') || element.shadowRoot) return undefined;
  const paint = pseudoPaintOf(element) + (width > 0 && height > 0 ? paintOf(style) : '');
  return paint ? drawn(paint) : undefined;
}

/** A digest of what a table's header draws beside its name, such as an arrow. It is 0 when there is nothing. */
export function marksOf(header: Element): number {
  const elements = walk(header, (inner) => inner.parentElement?.localName === 'svg').filter(
    (node): node is Element => node instanceof Element && isLaidOut(node),
  );
  const marks = elements.map((element) => {
    const style = getComputedStyle(element);
    if (Number(style.opacity) < 0.05 || element.matches('input')) return '';
    const backdrop = style.backgroundImage.startsWith('url') ? fileOf(style.backgroundImage) : '';
    const mark = pictureOf(element, style)?.look ?? pseudoPaintOf(element) + backdrop;
    // One arrow may be turned round by the element that holds it.
    return mark && mark + getComputedStyle(element.parentElement ?? element).transform;
  });
  const drawn =
    marks.filter(Boolean).join() +
    (textOf(header)
      .match(/[\p{So}\p{Sm}^]/gu)
      ?.join('') ?? '');
  return drawn === '' ? 0 : digestOf(drawn);
}
