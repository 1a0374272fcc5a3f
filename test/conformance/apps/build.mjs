import { mkdir, readdir, rename, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = path.dirname(fileURLToPath(import.meta.url));
const vue3 = { vue: 'vue/dist/vue.esm-bundler.js' };

// `styles` names the stylesheets of a library that has one for each direction of writing.
const APPS = {
  element: { view: 'element.js', alias: { vue: 'vue2/dist/vue.common.prod.js' } },
  antd: { view: 'antd.jsx' },
  bootstrap: {
    view: 'bootstrap.js',
    styles: { ltr: 'bootstrap/dist/css/bootstrap.css', rtl: 'bootstrap/dist/css/bootstrap.rtl.css' },
  },
  mui: { view: 'mui.jsx' },
  quasar: { view: 'quasar.js', alias: vue3, styles: { ltr: 'quasar/dist/quasar.css', rtl: 'quasar/dist/quasar.rtl.css' } },
  vuetify: { view: 'vuetify.js', alias: vue3 },
  primevue: { view: 'primevue.js', alias: vue3 },
  radix: { view: 'radix.jsx' },
  angular: { view: 'angular.ts', conditions: ['module', 'style'] },
};

export const LIBRARIES = Object.keys(APPS);

const modified = (file) =>
  stat(path.resolve(root, file)).then(
    ({ mtimeMs }) => mtimeMs,
    () => 0,
  );

/** Bundles one screen of an app, unless its bundle is newer than its sources, and returns the folder of the bundle. */
export async function build(library, screen = 'orders') {
  if (!LIBRARIES.includes(library)) throw new Error(`Unknown library "${library}". Use one of: ${LIBRARIES.join(', ')}.`);
  const { alias, conditions, styles } = APPS[library];
  const view = screen === 'orders' ? APPS[library].view : `${screen}/${APPS[library].view}`;
  const outdir = path.join(root, 'dist', screen, library);
  const shared = (await readdir(path.join(root, 'shared'))).map((name) => `shared/${name}`);
  const sources = await Promise.all(['build.mjs', 'package-lock.json', `views/${view}`, ...shared].map(modified));
  if ((await modified(path.join(outdir, 'app.js'))) > Math.max(...sources)) return outdir;
  if (!(await modified('node_modules'))) throw new Error(`The component libraries are not installed. Run "npm ci" in ${root}.`);

  const esbuild = await import('esbuild');
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: { app: `./views/${view}`, ...styles },
    outdir,
    alias,
    conditions,
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    logLevel: 'error',
    jsx: 'automatic',
    // This also keeps the repository's tsconfig.json, which compiles JSX for Preact, from applying.
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } },
    loader: Object.fromEntries(['.woff', '.woff2', '.ttf', '.eot', '.svg'].map((extension) => [extension, 'file'])),
    define: {
      'process.env.NODE_ENV': '"production"',
      __VUE_OPTIONS_API__: 'true',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    },
  });

  // Several processes may build at once, so each file appears whole, and app.js, which dates the bundle, appears last.
  await mkdir(outdir, { recursive: true });
  const isScript = (file) => Number(path.basename(file.path) === 'app.js');
  for (const file of outputFiles.toSorted((a, b) => isScript(a) - isScript(b))) {
    const partial = path.join(root, 'dist', crypto.randomUUID());
    await writeFile(partial, file.contents);
    await rename(partial, file.path);
  }
  return outdir;
}
