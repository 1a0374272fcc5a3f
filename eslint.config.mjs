import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import ts from 'typescript-eslint';

// A folder may import only from the folders before it.
const layers = [
  'text', 'secrets', 'model', 'system', 'language', 'config', 'source', 'page', 'match', 'network', 'driver', 'environment',
  'checks', 'explore', 'plan', 'store', 'runner', 'agent', 'playwright', 'map', 'init', 'doctor', 'reporters', 'cli',
];

const oneWayImports = layers.slice(0, -1).map((layer, index) => ({
  files: [layer === 'reporters' ? 'reporters/**' : `src/${layer}/**`],
  rules: {
    'no-restricted-imports': ['error', {
      patterns: [{
        regex: `^(\\.\\./)+(src/)?(${layers.slice(index + 1).join('|')})(/|$)`,
        message: `Imports run one way: ${layers.join(' < ')}.`,
      }],
    }],
  },
}));

export default ts.config(
  { ignores: ['**/dist/', '**/.parity/', 'test-results/', 'playwright-report/', 'test/**/fixtures/'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'].map((config) => ({ ...config, files: ['**/*.vue'] })),
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**', 'reporters/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx'] })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  oneWayImports,
);
