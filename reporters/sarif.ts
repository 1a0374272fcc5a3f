import path from 'node:path';
import type { Location, Log, Result } from 'sarif';
import { unique } from '../src/text/collections';
import { relativePosix, isInside } from '../src/system/files';
import { ownVersion } from '../src/system/own-files';
import { git } from '../src/system/source-files';
import { humanise } from '../src/text/words';
import type { Both, Side } from '../src/model/finding';
import type { ReportFinding } from '../src/model/report';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

/** Square brackets would make a link, and braces a placeholder. */
const messageOf = (text: string): { text: string } => ({ text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') });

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
  // Code scanning refuses a path that leaves the repository, as that of an old app in another checkout does.
  const uriOf = (file: string): string | undefined =>
    isInside(top, file) ? relativePosix(top, file).split('/').map(encodeURIComponent).join('/') : undefined;
  const locationOf = (finding: ReportFinding, side: Side): Location[] => {
    const { file, line = 1 } = finding[side];
    const uri = file && uriOf(path.resolve(sources[side] ?? root, file));
    if (!uri) return [];
    return [
      {
        physicalLocation: { artifactLocation: { uri }, region: { startLine: Math.max(1, line) } },
        message: { text: `In the ${side}` },
      },
    ];
  };
  // GitHub shows a suppressed result like any other, so what was accepted stays out.
  const open = findings.filter(({ accepted }) => !accepted);
  const results = open.map((finding): Result => {
    const [place, ...related] = [...locationOf(finding, 'candidate'), ...locationOf(finding, 'reference')];
    return {
      ruleId: finding.kind,
      level: LEVELS[finding.severity],
      message: messageOf(finding.message),
      locations: [place ?? { physicalLocation: { artifactLocation: { uri: uriOf(sources.candidate ?? root) || '.' } } }],
      relatedLocations: related,
      partialFingerprints: { 'parityFinding/v1': finding.id },
    };
  });
  const rules = unique(open.map(({ kind }) => kind)).map((id) => ({ id, shortDescription: { text: humanise(id) } }));
  const toolExecutionNotifications = leftOut.map((text) => ({ level: 'warning' as const, message: messageOf(text) }));
  const invocations = leftOut.length > 0 ? [{ executionSuccessful: true, toolExecutionNotifications }] : undefined;
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'playwright-parity', version: ownVersion(), rules } }, invocations, results }],
  };
}
