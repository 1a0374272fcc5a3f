import { expect, test } from 'vitest';
import { judgePair } from '../support/judge-pair';

const errorsOf = async (...pair: Parameters<typeof judgePair>) =>
  (await judgePair(...pair)).report.findings.filter(({ severity }) => severity === 'error').map(({ kind }) => kind);

const editor = (tools: string[]) => `<main><h1>Article</h1><p id="name">Body</p><div>
  <div>${tools.map((tool) => `<button type="button">${tool}</button>`).join('')}</div>
  <div contenteditable aria-labelledby="name" style="border: 1px solid">First draft</div></div></main>`;
const plain = '<main><h1>Article</h1><p id="name">Body</p><textarea aria-labelledby="name">First draft</textarea></main>';

test('a rich text editor that became a plain field is one error, and another editor is none', async () => {
  expect(await errorsOf(editor(['B', 'I', 'U']), plain)).toEqual(['formatting-lost']);
  expect(await errorsOf(editor(['B', 'I', 'U']), editor(['𝐁', '𝐼', 'U', 'H1']))).toEqual([]);
});

const tree = (hasArrows: boolean) => `<main><h1>Folders</h1><div role="tree" aria-label="Folders">
  ${['Inbox', 'Sent', 'Drafts'].map((name, at) => `<div role="treeitem" tabindex="${at ? -1 : 0}" aria-selected="false"><span>${name}</span></div>`).join('')}
  </div></main><script>
  const pick = (node) => (node.ariaSelected = String(node.ariaSelected !== 'true'));
  for (const node of document.querySelectorAll('[role=treeitem]')) {
    node.onclick = () => pick(node);
    node.onkeydown = ({ key }) => (key === 'Enter' ? pick(node) : ${hasArrows} && key === 'ArrowDown' && node.nextElementSibling?.focus());
  }</script>`;

test('a tree that has lost its arrow keys is out of reach of the keyboard', async () => {
  const options = { checks: ['accessibility'], only: 'keyboard' };
  expect(await errorsOf(tree(true), tree(true), options)).toEqual([]);
  expect(new Set(await errorsOf(tree(true), tree(false), options))).toEqual(new Set(['keyboard-unreachable']));
});
