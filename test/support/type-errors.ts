import { globSync } from 'tinyglobby';
import ts from 'typescript';

/** What a strict compiler says about the TypeScript files under a folder. */
export function typeErrorsIn(folder: string): string[] {
  const files = globSync('**/*.ts', { cwd: folder, absolute: true });
  if (files.length === 0) throw new Error(`${folder} has no TypeScript file.`);
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    noUnusedLocals: true,
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
  };
  const compiled = ts.createProgram(files, options);
  return ts
    .getPreEmitDiagnostics(compiled)
    .map(({ file, messageText }) => `${file?.fileName} ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
}
