// What the writer hands to the page. The page's script imports only types from here.
import type { Both, CheckName } from '../../src/model/finding';
import type { Report } from '../../src/model/report';
import type { PlacedControl } from '../../src/model/result';

export interface Image {
  /** Relative to the report's page. */
  src: string;
  width: number;
  height: number;
}

export interface Excerpt {
  /** The number of its first line. */
  from: number;
  lines: string[];
}

export interface LogLine {
  text: string;
  in: 'both' | 'reference' | 'candidate';
}

/** What is read from the sources and the evidence for one finding. */
export interface FindingDetail {
  code: Partial<Both<Excerpt>>;
  log?: { of: 'requests' | 'console'; lines: LogLine[] };
}

export interface PageData {
  report: Report;
  /** The columns of the grid: the items of the checklist that have checks. */
  items: CheckName[];
  /** By the path that the report gives. A screenshot that is gone, or is not a PNG, has no entry. */
  images: Record<string, Image>;
  /** By finding. */
  details: Record<string, FindingDetail>;
  /** By unit. */
  controls: Record<string, Both<PlacedControl[]>>;
  /** The arguments that make another command see the same apps. */
  flags: string[];
  /** The name of the output folder, which holds the report's folder where it was written. */
  home: string;
}
