import path from 'node:path';
import type { Location, Log, Result } from 'sarif';
import { unique } from '../src/text/collections';
import { relativePosix } from '../src/system/files';
import { ownVersion } from '../src/system/own-files';
import { git } from '../src/system/source-files';
import { humanise } from '../src/text/words';
import type { Both, Side } from '../src/model/finding';
import type { ReportFinding } from '../src/model/report';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

/** Square brackets would make a link. */
const messageOf = (text: string): { text: string } => ({ text: text.replace(/[\\[\]]/g, '\\$&') });

/**
 * Source findings for code scanning, which wants each path from the top of the repository that holds `root`.
 * `leftOut` says what they do not cover.
 */
export function sarifOf(
  findings: readonly ReportFinding[],
  sources: Both<string | undefined>,
  root: string,
  leftOut: readonly string[] = [],
): Log {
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
      message: messageOf(finding.message),
      locations: [
        place ?? { physicalLocation: { artifactLocation: { uri: relativePosix(top, sources.candidate ?? root) || '.' } } },
      ],
      relatedLocations: related,
      partialFingerprints: { 'parityFinding/v1': finding.id },
      suppressions: finding.accepted && [{ kind: 'external', justification: finding.accepted.reason }],
    };
  });
  const rules = unique(findings.map(({ kind }) => kind)).map((id) => ({ id, shortDescription: { text: humanise(id) } }));
  const toolExecutionNotifications = leftOut.map((text) => ({ level: 'warning' as const, message: messageOf(text) }));
  const invocations = leftOut.length > 0 ? [{ executionSuccessful: true, toolExecutionNotifications }] : undefined;
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'playwright-parity', version: ownVersion(), rules } }, invocations, results }],
  };
}
