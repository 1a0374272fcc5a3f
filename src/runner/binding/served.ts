import type { Address } from '../../network/address';
import type { FileHashes } from '../../system/source-files';

export interface Binding {
  /** The server is known to run another build than its source gives, or may well. */
  otherBuild?: boolean;
  bound: boolean;
  /** What proves it, or why nothing does. */
  binding: string;
}

export interface Served {
  url: string;
  text: string;
  /** NaN when the server does not say. */
  modified: number;
}

/** A running app, and the source that it is said to be built from. */
export interface ServedApp {
  address: Address;
  source: string;
  files: FileHashes;
  get(url: string): Promise<Served | undefined>;
}

/** Inside the source folder, and no setting of one machine or of a container's build. */
export const goesIntoBuild = (name: string): boolean => !/(^|\/)(\.|Dockerfile)/.test(name);
