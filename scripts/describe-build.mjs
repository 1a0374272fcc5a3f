// Writes the hashes of the code that has just been built, and the JSON Schemas that the package publishes.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

function hashOf(...patterns) {
  const hash = createHash('sha256');
  for (const file of globSync(patterns).sort()) hash.update(file).update(readFileSync(file, 'utf8').replaceAll('\r\n', '\n'));
  return hash.digest('hex').slice(0, 16);
}

// Of the source, so that every machine's build of one commit has the same hashes.
const judges = hashOf(
  'src/{checks,driver,match,network,page}/**',
  'src/runner/{attempts,decide}.ts',
  'src/config/{means,unit-config}.ts',
);
writeFileSync('dist/build.json', JSON.stringify({ judges, whole: hashOf('src/**', 'reporters/**') }));

const { jsonSchemaOf, SCHEMA_NAMES } = await import('../dist/src/model/published.js');
mkdirSync('dist/schemas', { recursive: true });
for (const name of SCHEMA_NAMES) writeFileSync(`dist/schemas/${name}.json`, `${JSON.stringify(jsonSchemaOf(name), null, 2)}\n`);
