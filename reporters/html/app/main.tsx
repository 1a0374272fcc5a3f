// The script of the report's page. The package's build bundles it.
import { render } from 'preact';
import type { PageData } from '../data';
import { App, printedErrors } from './app';
import { modelOf } from './model';
import { addressOf } from './model/address';
import { resumeTriage } from './model/choices';
import { SIDES } from './model/wording';

const model = modelOf(JSON.parse(document.getElementById('data')?.textContent ?? '') as PageData);
const root = document.getElementById('app') ?? document.body;

/** Drawing from the top is synchronous, which printing needs. */
const draw = (isPrinting = false): void =>
  render(<App model={model} address={addressOf(location.hash)} isPrinting={isPrinting} />, root);

function focusSearch(event: KeyboardEvent): void {
  const search = document.querySelector<HTMLElement>('input[type=search]');
  if (event.key !== '/' || !search || (event.target as Element).matches('input, select')) return;
  event.preventDefault();
  search.focus();
}

/** A browser does not wait for the images of what is drawn as it begins to print. */
function preloadForPrint(): void {
  const shelf = Object.assign(document.createElement('div'), { hidden: true });
  for (const finding of printedErrors(model))
    for (const { src } of SIDES.flatMap((side) => model.images[finding[side].screenshot ?? ''] ?? []))
      shelf.append(Object.assign(new Image(), { src, alt: '' }));
  document.body.append(shelf);
}

resumeTriage(model);
history.scrollRestoration = 'manual';
root.replaceChildren();
draw();
addEventListener('hashchange', () => draw());
addEventListener('beforeprint', () => draw(true));
addEventListener('afterprint', () => draw());
addEventListener('keydown', focusSearch);
addEventListener('load', preloadForPrint);
