import { existsSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseYaml } from '../src/system/yaml';
import { program } from '../src/cli/program';
import { loadConfig } from '../src/config/load';
import { decisionsSchema, renamesSchema } from '../src/model/decisions';
import { goalsSchema } from '../src/model/goal';
import { domainPlanSchema } from '../src/model/plan';
import { anchorsOf, examplesIn, PAGES } from './support/manual';
import { configOf, project, ROOT } from './support/project';

describe('the TypeScript examples', () => {
  const APPS = { reference: { url: 'http://localhost:3000' }, candidate: { url: 'http://localhost:4000' } };
  /** One that starts with a key is a part of the config. */
  const keyOf = (code: string) => /^(?:\/\/.*\n)*(\w+):/.exec(code)?.[1];
  const wholeConfig = (part: string) => {
    const others = Object.entries(APPS).filter(([side]) => !new RegExp(`^${side}:`, 'm').test(part));
    return configOf(Object.fromEntries(others)).replace('({', () => `({\n${part}`);
  };
  const examples = examplesIn('ts').map(({ place, code }) => ({
    place,
    file: `${place.replace(/\W/g, '-')}.ts`,
    isConfig: keyOf(code) !== undefined || code.includes('defineParity('),
    code: keyOf(code) ? wholeConfig(code) : code,
  }));
  const shop = project(
    { 'parity.config.ts': configOf(APPS), ...Object.fromEntries(examples.map(({ file, code }) => [file, code])) },
    'module',
  );

  test('type-check against the built package', () => {
    const compiled = ts.createProgram(
      examples.map(({ file }) => shop.at(file)),
      { strict: true, noEmit: true, skipLibCheck: true, module: ts.ModuleKind.Preserve, types: ['node'] },
    );
    const errors = examples.flatMap(({ place, file }) => {
      const source = compiled.getSourceFile(shop.at(file));
      return [...compiled.getSyntacticDiagnostics(source), ...compiled.getSemanticDiagnostics(source)].map(
        ({ messageText }) => `${place} ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
      );
    });
    expect(errors).toEqual([]);
    expect(examples.length).toBeGreaterThan(0);
  });

  test.each(examples.filter(({ isConfig }) => isConfig))('$place loads as a config', async ({ file }) => {
    expect((await loadConfig(shop.at(file))).root).toBe(path.dirname(shop.at(file)));
  });
});

describe('the YAML examples', () => {
  const examples = examplesIn('yaml').map((example) => ({ ...example, keys: Object.keys(parse(example.code)) }));

  // One with jobs is a workflow.
  test.each(examples.filter(({ keys }) => !keys.includes('jobs')))(
    '$place is a valid file of its kind',
    ({ place, code, keys }) => {
      const schemas = { decisions: decisionsSchema, renames: renamesSchema, goals: goalsSchema };
      const schema = Object.entries(schemas).find(([key]) => keys.includes(key))?.[1] ?? domainPlanSchema;
      expect(parseYaml(schema, code, { name: place, nextStep: '', asText: true }).value).toMatchObject({ schemaVersion: 1 });
    },
  );
});

describe.each(PAGES)('$name', (page) => {
  test('shows only commands and flags that exist', () => {
    const spans = [...page.prose.matchAll(/`([^`]+)`/g)].map(([, span = '']) => span);
    const lines = page.examples.filter(({ language }) => language !== 'ts').flatMap(({ code }) => code.split('\n'));
    const unknown = [...spans, ...lines].flatMap((line) =>
      [...line.matchAll(/(?:^|npx |&& |: |=\S* )parity ([a-z]+)([^#|&;>]*)/g)].flatMap(([, name, rest = '']) => {
        const command = program.commands.find((each) => each.name() === name);
        const flags = [...rest.replace(/"[^"]*"|'[^']*'/g, '').matchAll(/[ [](--?[a-z][a-z-]*)/g)].map(([, flag]) => flag);
        const known = ['--help', ...(command?.options.flatMap(({ long, short }) => [long, short]) ?? [])];
        return command ? flags.filter((flag) => !known.includes(flag)).map((flag) => `parity ${name} ${flag}`) : `parity ${name}`;
      }),
    );
    expect(unknown).toEqual([]);
  });

  test('links only to files and headings that exist', () => {
    const links = [...page.prose.replace(/`[^`\n]*`/g, 'code').matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link = '']) => link);
    const broken = links.filter((link) => {
      const [file, anchor] = link.split('#');
      const name = file ? path.posix.join(path.posix.dirname(page.name), file) : page.name;
      const target = PAGES.find((each) => each.name === name);
      return target && anchor ? !anchorsOf(target).includes(anchor) : !existsSync(path.join(ROOT, name));
    });
    expect(broken).toEqual([]);
  });
});

test('docs/commands.md names every command, and its tables only flags that exist', () => {
  const { prose } = PAGES.find(({ name }) => name === 'docs/commands.md')!;
  const flags = program.commands.flatMap(({ options }) => options.map(({ long }) => long));
  expect(program.commands.map((each) => `parity ${each.name()}`).filter((usage) => !prose.includes(usage))).toEqual([]);
  expect([...prose.matchAll(/`(--[a-z-]+)/g)].map(([, flag]) => flag).filter((flag) => !flags.includes(flag))).toEqual([]);
});
