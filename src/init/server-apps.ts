// Apps whose server draws their pages from templates.
import path from 'node:path';
import { readFileSync } from 'node:fs';
import { filesBelow, holds } from './manifests';

export interface ServerApp {
  framework: string;
  port: number;
  command(folder: string, port: number): string;
  /** The files that stand at the top of such an app. */
  marks: string;
  isAt(folder: string): boolean;
}

const hasTemplates = (folder: string, pattern = 'templates/**/*.html'): boolean => filesBelow(folder, pattern, 7).length > 0;
const says = (folder: string, files: string, word: RegExp): boolean =>
  filesBelow(folder, files, 1).some((file) => word.test(readFileSync(file, 'utf8')));
const PYTHON_FILES = '{requirements.txt,pyproject.toml,Pipfile,setup.py}';
const JAVA_FILES = '{pom.xml,build.gradle,build.gradle.kts}';

export const SERVER_APPS: ServerApp[] = [
  {
    framework: 'Django',
    port: 8000,
    marks: 'manage.py',
    isAt: (folder) => holds(folder, 'manage.py') && says(folder, 'manage.py', /django/i) && hasTemplates(folder),
    command: (_, port) => `python manage.py runserver ${port} --noreload`,
  },
  {
    framework: 'Flask',
    port: 5000,
    marks: PYTHON_FILES,
    isAt: (folder) => says(folder, `{${PYTHON_FILES},*.py,*/__init__.py}`, /\bflask\b/i) && hasTemplates(folder),
    command: (_, port) => `flask run --port ${port}`,
  },
  {
    framework: 'Spring',
    port: 8080,
    marks: JAVA_FILES,
    isAt: (folder) =>
      says(folder, JAVA_FILES, /thymeleaf/) &&
      holds(folder, 'src/main/resources/templates') &&
      !holds(folder, 'src/main/webapp/index.html'),
    command: (folder, port) =>
      holds(folder, 'pom.xml')
        ? `${holds(folder, 'mvnw') ? './mvnw' : 'mvn'} spring-boot:run -Dspring-boot.run.arguments=--server.port=${port}`
        : `${holds(folder, 'gradlew') ? './gradlew' : 'gradle'} bootRun --args=--server.port=${port}`,
  },
  {
    framework: 'Rails',
    port: 3000,
    marks: 'config.ru',
    isAt: (folder) => holds(folder, 'config/routes.rb') && hasTemplates(folder, 'app/views/!(layouts)/*.html.erb'),
    command: (_, port) => `bundle exec rails server --port ${port}`,
  },
];

export const serverAppAt = (folder: string): ServerApp | undefined => SERVER_APPS.find((app) => app.isAt(folder));

export const serverFolders = (root: string, depth?: number): string[] =>
  SERVER_APPS.flatMap((app) =>
    filesBelow(root, app.marks, depth)
      .map((file) => path.dirname(file))
      .filter((folder) => app.isAt(folder)),
  );
