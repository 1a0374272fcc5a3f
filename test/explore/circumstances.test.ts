import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';
import { screen } from '../support/small-apps';

const withMenu = (onPress: string) =>
  `<meta name="viewport" content="width=device-width"><style>#menu { display: none } @media (max-width: 500px) { #menu { display: block } #links:not(.open) { display: none } }</style>
  ${screen('<button id="menu" aria-expanded="false">Menu</button><p id="links"><a href="#top">Top</a> <a href="#end">End</a></p>', `$('#menu').onclick = () => { ${onPress} };`)}`;
const OPENS = "$('#links').classList.add('open'); $('#menu').ariaExpanded = 'true';";

test.for([
  ['opens in both apps', OPENS, []],
  ['is dead in the rewrite', '', ['error silent home/behaviour/phone+button:menu']],
] as const)('a menu that exists only at phone width %s', async ([, onPress, expected]) => {
  const { outcome, checks } = await judgePair(withMenu(OPENS), withMenu(onPress), { checks: ['behaviour'], only: 'phone' });
  expect([outcome, checks.length]).toEqual([expected, 1]);
});

const POSTS = ['Live', 'Live', 'Live', 'Draft', 'Live', 'Live'];
const blog = (onPublish: string) => ({
  '/': screen(
    `<table><thead><tr><th>Title</th><th>State</th></tr></thead><tbody>${POSTS.map((state, at) => `<tr><td><a href="/posts/${at + 1}">Post ${'abcdef'[at]}</a></td><td>${state}</td></tr>`).join('')}</tbody></table>`,
  ),
  ...Object.fromEntries(
    POSTS.map((state, at) => [
      `/posts/${at + 1}`,
      screen(
        `<p>${state}</p><button onclick="say('Pinned')">Pin</button>${state === 'Draft' ? `<button onclick="${onPublish}">Preview</button>` : ''}`,
      ),
    ]),
  ),
});

test.for([
  ['works in both apps', "say('This is how it looks')", []],
  ['is dead in the rewrite', '', ['error silent posts-id/behaviour/record:preview+button:preview']],
] as const)('a control that only a draft shows %s', async ([, onPublish, expected]) => {
  const { outcome, checks, plan } = await judgePair(blog("say('This is how it looks')"), blog(onPublish), {
    paths: 'survey',
    checks: ['behaviour'],
    only: 'record:',
  });
  expect([outcome, checks.length, plan.units.find(({ id }) => id === 'posts-id')?.otherRecords]).toEqual([
    expected,
    2,
    { 'record:preview': '/posts/4' },
  ]);
});
