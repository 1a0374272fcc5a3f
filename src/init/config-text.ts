import { SIDES, type Side } from '../model/finding';
import { literal } from '../playwright/spec-files';
import type { Detected, DetectedApp } from './detect';

const ROLES: Record<Side, string> = { reference: 'The old app', candidate: 'Its rewrite' };

const list = (items: string[]): string => `[${items.map(literal).join(', ')}]`;

function appLines(side: Side, { framework, url, source, start, doubt }: DetectedApp): string[] {
  return [
    `// ${ROLES[side]}${framework ? ` (${framework})` : ''}.`,
    ...(doubt ? [`// Check: ${doubt.replace(/\s+/g, ' ')}`] : []),
    `${side}: {`,
    `  url: ${literal(url)},`,
    `  source: ${literal(source)},`,
    start ? `  start: ${literal(start)},` : "  // start: 'a command that builds and serves that source',",
    '},',
  ];
}

export function configText(detected: Detected): string {
  const { backend, ignore } = detected;
  const lines = [
    ...SIDES.flatMap((side) => appLines(side, detected[side])),
    '// Read for the permissions that it issues and enforces. A run does not start it.',
    backend.length > 0 ? `backend: ${list(backend)},` : "// backend: ['server'],",
    ...(ignore.length > 0 ? ['// Another app lies inside one of the two.', `source: { ignore: ${list(ignore)} },`] : []),
    '// If the apps ask for a login. The password comes from PARITY_PASSWORD.',
    "// login: { username: 'ops@example.com' },",
  ];
  return `import { defineParity } from 'playwright-parity';

// Every key is in node_modules/playwright-parity/docs/config.md. \`parity doctor\` tries what is written here.
export default defineParity({
${lines.map((line) => `  ${line}`).join('\n')}
});
`;
}
