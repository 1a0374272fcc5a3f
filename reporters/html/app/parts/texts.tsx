import type { VNode } from 'preact';
import type { Excerpt, LogLine } from '../../data';

const piecesOf = (text: string): string[] => text.split(/([\p{L}\p{N}_]+)/u);

/** A text with the words marked that the other lacks, if the two are alike enough for that to help. */
export function Contrasted({ text, other = '' }: { text: string; other?: string }): VNode {
  const others = new Set(piecesOf(other));
  const pieces = piecesOf(text).map((piece, index) => ({ piece, isOwn: index % 2 === 1 && !others.has(piece) }));
  const isAlike = pieces.filter(({ isOwn }) => isOwn).length <= pieces.length / 5;
  return <>{pieces.map(({ piece, isOwn }) => (isOwn && isAlike ? <mark>{piece}</mark> : piece))}</>;
}

export function Code({ place, line, excerpt }: { place: string; line?: number; excerpt?: Excerpt }): VNode {
  return (
    <figure class="card code">
      <figcaption>{place}</figcaption>
      {excerpt?.lines.map((text, index) => (
        <div class={excerpt.from + index === line ? 'line named' : 'line'} data-gutter={excerpt.from + index}>
          <code>{text}</code>
        </div>
      ))}
    </figure>
  );
}

const SIGNS: Record<LogLine['in'], { sign: string; tone: string; words: string }> = {
  reference: { sign: '−', tone: 'bad', words: 'Only in the reference: ' },
  candidate: { sign: '+', tone: 'good', words: 'Only in the candidate: ' },
  both: { sign: '', tone: 'muted', words: 'In both: ' },
};

export function Diff({ lines }: { lines: LogLine[] }): VNode {
  const stemOf = ({ text }: LogLine): string => text.split(/[ ?]/, 2).join();
  const opposite = (line: LogLine): LogLine | undefined =>
    line.in === 'both'
      ? undefined
      : lines.find((other) => ![line.in, 'both'].includes(other.in) && stemOf(other) === stemOf(line));
  return (
    <div class="card code diff">
      {lines.map((line) => (
        <div class={`line ${SIGNS[line.in].tone}`} data-gutter={SIGNS[line.in].sign}>
          <span class="unseen">{SIGNS[line.in].words}</span>
          <code>
            <Contrasted text={line.text} other={opposite(line)?.text} />
          </code>
        </div>
      ))}
    </div>
  );
}
