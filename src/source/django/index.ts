import type { Dialect, Machine } from '../evaluate/machine';
import { loadGrammars } from '../languages/parsers';
import type { Framework } from '../reader';
import { TOP, visitRoute } from '../routes/walk';
import { serverRoute } from '../server/pages';
import { drawTemplateElement, isScreenTemplate } from '../server/templates';
import { djangoLibrary } from './library';
import { patternsOf, rememberNames } from './urls';
import { serveView } from './views';

const dialect: Dialect = { library: djangoLibrary, draw: drawTemplateElement };

export const django: Framework = {
  name: 'django',
  isServer: true,
  dialect: () => loadGrammars('python').then(() => dialect),
  uses: (project) => project.filesSaying(/(^|\/)urls(\/__init__)?\.py$/, 'django').length > 0,
  // The templates under `admin` are drawn by Django's own app.
  views: (project) =>
    project.files.filter(
      (file) =>
        /(^|\/)(templates|jinja2)\/(?!admin\/).+\.(html|jinja2?|j2)$/.test(file) &&
        isScreenTemplate(file) &&
        !file.endsWith('_email.html'),
    ),
  read(machine: Machine) {
    const patterns = patternsOf(machine);
    rememberNames(machine, patterns);
    return patterns.map(({ view, ...route }) =>
      visitRoute(
        machine,
        serverRoute(machine, route, () => serveView(machine, view, route.place)),
        TOP,
      ),
    );
  },
};
