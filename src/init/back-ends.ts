import path from 'node:path';
import { unique } from '../text/collections';
import { isInside } from '../system/files';
import { filesBelow, holds, manifestIn } from './manifests';
import { serverAppAt } from './server-apps';

const NODE_SERVERS = ['express', 'fastify', 'koa', 'hono', '@hapi/hapi', '@nestjs/core', '@adonisjs/core'];
const BUILD_FILES = '{package.json,pom.xml,build.gradle,build.gradle.kts,go.mod,manage.py,config.ru,artisan,*.csproj}';
/** Where the back end is in a project that also holds a front end. */
const PARTS = ['server', 'api', 'backend', 'sql', 'src/server', 'src/main/java', 'src/main/kotlin', 'src/main/resources'];

/** The folders of back-end source in `root`. None holds a front end, whose every edit would then make all results stale. */
export function findBackEnds(root: string, frontEnds: string[]): string[] {
  const isServer = (file: string): boolean =>
    path.basename(file) !== 'package.json' || NODE_SERVERS.some((name) => name in manifestIn(path.dirname(file)).dependencies);
  const folders = unique(
    filesBelow(root, BUILD_FILES)
      .filter(isServer)
      .map((file) => path.dirname(file))
      .flatMap((folder) =>
        folder === root || frontEnds.some((app) => isInside(folder, app))
          ? PARTS.filter((part) => holds(folder, part)).map((part) => path.join(folder, part))
          : folder,
      ),
  ).filter((folder) => !frontEnds.some((app) => isInside(folder, app) || (isInside(app, folder) && serverAppAt(app))));
  return folders.filter((folder) => !folders.some((other) => other !== folder && isInside(other, folder))).sort();
}
