import path from 'node:path';
import type { Location, Log, Result } from 'sarif';
import { unique } from '../src/base/collections';
import { relativePosix } from '../src/base/files';
import { ownVersion } from '../src/base/own-files';
import { git } from '../src/base/source-files';
import { humanise } from '../src/base/words';
import type { Both, Side } from '../src/schema/finding';
import type { ReportFinding } from '../src/schema/report';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

/** Source findings for code scanning, which wants each path from the top of the repository that holds `root`. */
export function sarifOf(findings: readonly ReportFinding[], sources: Both<string | undefined>, root: string): Log {
  const top = path.resolve(root, (findings.length > 0 && git(root, 'rev-parse', '--show-cdup')?.trim()) || '.');
  const locationOf = (finding: ReportFinding, side: Side): Location[] => {
    const { file, line = 1 } = finding[side];
    if (file === undefined) return [];
    const uri = relativePosix(top, path.resolve(sources[side] ?? root, file))
      .split('/')
      .map(encodeURIComponent)
      .join('/');
    return [
      {
        physicalLocation: { artifactLocation: { uri }, region: { startLine: Math.max(1, line) } },
        message: { text: `In the ${side}` },
      },
    ];
  };
  const results = findings.map((finding): Result => {
    const [place, ...related] = [...locationOf(finding, 'candidate'), ...locationOf(finding, 'reference')];
    return {
      ruleId: finding.kind,
      level: LEVELS[finding.severity],
      // In a message, square brackets would make a link.
      message: { text: finding.message.replace(/[\\[\]]/g, '\\$&') },
      locations: [
        place ?? { physicalLocation: { artifactLocation: { uri: relativePosix(top, sources.candidate ?? root) || '.' } } },
      ],
      relatedLocations: related,
      partialFingerprints: { 'parityFinding/v1': finding.id },
      suppressions: finding.accepted && [{ kind: 'external', justification: finding.accepted.reason }],
    };
  });
  const rules = unique(findings.map(({ kind }) => kind)).map((id) => ({ id, shortDescription: { text: humanise(id) } }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'playwright-parity', version: ownVersion(), rules } }, results }],
  };
}
