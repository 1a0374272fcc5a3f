// DynamoDB Admin, a server-rendered table editor, from 2 to 5. Both use one dynalite, a DynamoDB in memory, on the loopback.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { install, onLoopback, serve } from './processes.mjs';

export { labels } from './dynamodb-admin-labels.mjs';

const SEED = `const call = (action, body) =>
  fetch(process.argv[2], {
    method: 'POST',
    body: JSON.stringify(body),
    headers: {
      'content-type': 'application/x-amz-json-1.0',
      'x-amz-target': 'DynamoDB_20120810.' + action,
      'x-amz-date': '20240301T090000Z',
      authorization: 'AWS4-HMAC-SHA256 Credential=a, SignedHeaders=b, Signature=c',
    },
  });
await call('CreateTable', {
  TableName: 'books',
  AttributeDefinitions: [{ AttributeName: 'isbn', AttributeType: 'S' }],
  KeySchema: [{ AttributeName: 'isbn', KeyType: 'HASH' }],
  ProvisionedThroughput: { ReadCapacityUnits: 3, WriteCapacityUnits: 3 },
});
await new Promise((resolve) => setTimeout(resolve, 200));
for (const [isbn, title, pages] of [['441013593', 'Dune', '412'], ['141439513', 'Emma', '474'], ['679722769', 'Ulysses', '783']])
  await call('PutItem', { TableName: 'books', Item: { isbn: { S: isbn }, title: { S: title }, pages: { N: pages } } });`;

export async function open(folder, { cache, port }) {
  const home = install(path.join(cache, 'database'), ['dynalite@3']);
  const dynalite = `require('dynalite')({ createTableMs: 0 }).listen(${port + 2}, '127.0.0.1')`;
  const database = await serve(port + 2, process.execPath, ['-e', dynalite], { cwd: home });
  writeFileSync(path.join(folder, 'seed.mjs'), SEED);
  execFileSync(process.execPath, ['seed.mjs', database], { cwd: folder });
  // With these, the SDK looks nowhere else for its settings.
  const env = { DYNAMO_ENDPOINT: database, AWS_REGION: 'local', AWS_ACCESS_KEY_ID: 'a', AWS_SECRET_ACCESS_KEY: 'b', AWS_EC2_METADATA_DISABLED: 'true' };
  const start = async (version, at) => {
    const script = `import('dynamodb-admin').then(({ createServer }) => createServer().listen(${at}, '127.0.0.1'))`;
    return { url: await serve(at, process.execPath, ['-e', script], { cwd: install(path.join(cache, version), [`dynamodb-admin@${version}`]), env }) };
  };
  const [reference, candidate] = await Promise.all([start('2.0.6', port), start('5', port + 1)]);
  return `export default ${JSON.stringify({ reference, candidate, browser: { executablePath: onLoopback(folder) } })};\n`;
}
