import type { Box } from '../../model/finding';
import type { Observation } from '../../model/observation';
import { OUTLINES } from '../../model/outlines';
import { harOf } from '../../network/har';
import type { Tab } from '../tab/tab';
import { quickPictureOf } from './pictures';

/** By file name. */
export type Files = Record<string, string | Buffer>;

export const outlinesOf = ({ subjects }: Observation, pressed?: Box): string =>
  JSON.stringify({ schemaVersion: 1, controls: Object.fromEntries(subjects.map(({ key, box }) => [key, box])), pressed });

/** Full evidence, which plain loads and reruns have, adds an ARIA snapshot and has its animations at rest. */
export async function filesOf(
  tab: Tab,
  observation: Observation,
  { isFull = tab.app.isolated, picture }: { isFull?: boolean; picture?: Buffer } = {},
): Promise<Files> {
  const { page, redactor } = tab;
  // A page that did not settle may not answer at all, and no pass will rest on it.
  const timeout = observation.load.outcome === 'settled' ? tab.app.config.timeouts.load : 1500;
  const width = tab.app.config.viewports[observation.handle.viewport].width + observation.screen.overflowX;
  const [screenshot, snapshot] = await Promise.allSettled([
    picture || (!isFull && (await quickPictureOf(page, timeout))) || tab.screenshot(width, timeout),
    isFull && !observation.screen.large ? page.locator(':root').ariaSnapshot({ timeout }) : undefined,
  ]);
  const fields = observation.subjects.filter(({ state }) => state.value !== undefined || state.checked !== undefined);
  const state = Object.fromEntries(fields.map(({ key, state: { value, checked } }) => [key, value ?? checked]));
  return {
    ...(screenshot.status === 'fulfilled' && { 'screenshot.png': screenshot.value }),
    ...(snapshot.status === 'fulfilled' &&
      snapshot.value !== undefined && { 'snapshot.txt': redactor.text(hidePasswords(snapshot.value, observation)) }),
    [OUTLINES]: outlinesOf(observation),
    'console.json': JSON.stringify({ schemaVersion: 1, entries: observation.console }, null, 1),
    'network.har': harOf(tab.traffic.exchanges, redactor),
    ...(fields.length > 0 && { 'state.json': JSON.stringify({ schemaVersion: 1, fields: state }, null, 1) }),
  };
}

// An ARIA snapshot spells out a password field's value.
function hidePasswords(snapshot: string, { subjects }: Observation): string {
  const names = subjects
    .filter(({ type }) => type === 'password')
    .map(({ name }) => (name ? `- textbox ${JSON.stringify(name)}` : '- textbox:'));
  return snapshot
    .split('\n')
    .map((line) => {
      const name = names.find((start) => line.trimStart().startsWith(start));
      return name === undefined || line.endsWith(':') ? line : line.slice(0, line.indexOf(name) + name.length);
    })
    .join('\n');
}
