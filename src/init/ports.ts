import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import ts from 'typescript';

const textOf = (file: string): string => (statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : '');
const asPort = (text: string | undefined): number | undefined => (/^\d{2,5}$/.test(text ?? '') ? Number(text) : undefined);

export const portInScript = (script: string): number | undefined =>
  asPort(/(?:--port[= ]|\s-p ?|\bPORT=)(\d+)/.exec(script)?.[1]);

export const portInEnv = (folder: string): number | undefined =>
  ['.env.local', '.env.development', '.env']
    .map((name) => asPort((parseEnv(textOf(path.join(folder, name))) as NodeJS.Dict<string>).PORT))
    .find(Boolean);

function nameOf(node: ts.Node): string | undefined {
  if (ts.isCallExpression(node)) return ts.isPropertyAccessExpression(node.expression) ? node.expression.name.text : undefined;
  return ts.isPropertyAssignment(node) || ts.isVariableDeclaration(node) ? node.name.getText().replace(/['"]/g, '') : undefined;
}

/** The number that a file gives as its `port`, or to `listen()`. With `key`, only as `key: { port }`, or else in a variable. */
export function portInCode(file: string, key?: string): number | undefined {
  const found: { port: number; within: string[] }[] = [];
  const visit = (node: ts.Node, within: string[]): void => {
    const port = ts.isNumericLiteral(node) || ts.isStringLiteral(node) ? asPort(node.text) : undefined;
    if (port !== undefined && /^(port|listen)$/i.test(within.at(-1) ?? '')) found.push({ port, within: within.slice(0, -1) });
    const name = nameOf(node);
    ts.forEachChild(node, (child) => visit(child, name === undefined ? within : [...within, name]));
  };
  visit(ts.createSourceFile(file, textOf(file), ts.ScriptTarget.Latest, true), []);
  return (
    found.find(({ within }) => key === undefined || within.at(-1) === key) ?? found.find(({ within }) => within.length === 0)
  )?.port;
}
