import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { stampText } from './system/build-stamp';
import { STAMP_FILE } from './system/source-files';

/** The part of Vite's `Plugin` that is used, so that this package needs no Vite. */
export interface StampPlugin {
  name: string;
  configResolved(config: { root: string; build: { outDir: string } }): void;
  configureServer(server: {
    middlewares: { use(handler: (request: IncomingMessage, response: ServerResponse, next: () => void) => void): unknown };
  }): void;
  buildStart(): void;
  generateBundle(this: { emitFile(file: { type: 'asset'; fileName: string; source: string }): unknown }): void;
}

/** Puts a build stamp into a Vite build, and has the dev server serve one. `source` defaults to Vite's root. */
export function parityStamp({ source = '.' }: { source?: string } = {}): StampPlugin {
  let take = (): string => '';
  let stamp = '';
  return {
    name: 'playwright-parity-stamp',
    configResolved({ root, build }) {
      take = () => stampText(path.resolve(root, source), path.resolve(root, build.outDir));
    },
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        if (!request.url?.endsWith(`/${STAMP_FILE}`)) return next();
        response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' }).end(take());
      });
    },
    // Taken before any module is read, so that an edit during the build cannot pass for built.
    buildStart() {
      stamp = take();
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: STAMP_FILE, source: stamp });
    },
  };
}
