// Django's admin, from 3.2 to 5.2, on the built-in users and groups. It is rendered by the server, and both
// versions have one PostgreSQL database. It needs micromamba.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { startPostgres } from './postgres.mjs';
import { serve } from './processes.mjs';

export { labels } from './django-labels.mjs';

const [OLD, NEW] = ['3.2.24', '5.2.9'];

/** A whole project. Given a port, it serves there, and given "seed", it fills the database. */
const SITE = `import sys
import django
from django.conf import settings
from django.core.management import call_command

port = sys.argv[1]
contrib = lambda *names: ['django.contrib.' + name for name in names]
settings.configure(
    SECRET_KEY='benchmark',
    ALLOWED_HOSTS=['127.0.0.1'],
    ROOT_URLCONF=__name__,
    STATIC_URL='/static/',
    TIME_ZONE='America/New_York',
    USE_TZ=True,
    DATABASES={'default': {'ENGINE': 'django.db.backends.postgresql', 'NAME': 'shop_test'}},
    # With the usual hasher, each version would hash the password anew at its login, and so end the other's session.
    PASSWORD_HASHERS=['django.contrib.auth.hashers.MD5PasswordHasher'],
    INSTALLED_APPS=contrib('admin', 'auth', 'contenttypes', 'sessions', 'messages', 'staticfiles'),
    MIDDLEWARE=['django.middleware.common.CommonMiddleware', 'django.middleware.csrf.CsrfViewMiddleware']
    + contrib('sessions.middleware.SessionMiddleware', 'auth.middleware.AuthenticationMiddleware', 'messages.middleware.MessageMiddleware')
    + [__name__ + '.signed'],
    TEMPLATES=[{
        'BACKEND': 'django.template.backends.django.DjangoTemplates',
        'APP_DIRS': True,
        'OPTIONS': {'context_processors': ['django.template.context_processors.request']
            + contrib('auth.context_processors.auth', 'messages.context_processors.messages')},
    }],
)
django.setup()

from django.contrib import admin
from django.contrib.auth.models import Group, Permission, User
from django.urls import path

def signed(answer):
    '''Makes two servers of one version two builds.'''
    def sign(request):
        response = answer(request)
        if 'html' in response.get('Content-Type', ''):
            response.content += f'<!-- {port} -->'.encode()
        return response
    return sign

admin.site.site_url = None
urlpatterns = [path('', admin.site.urls)]
if port != 'seed':
    call_command('runserver', '127.0.0.1:' + port, '--noreload', '--insecure')
call_command('migrate', verbosity=0)
User.objects.create_superuser('admin', 'admin@example.com', 'quiet-harbour-7')
for name in ['Editors', 'Auditors']:
    Group.objects.create(name=name).permissions.add(Permission.objects.get(codename='view_user'))
for first, last, staff in [('Ada', 'Byron', True), ('Grace', 'Hopper', False), ('Alan', 'Turing', False)]:
    User.objects.create_user(first.lower(), first.lower() + '@example.com', first_name=first, last_name=last, is_staff=staff)
`;

export async function open(folder, { cache, self, port }) {
  writeFileSync(path.join(folder, 'site_of_pair.py'), SITE);
  const pythonOf = (version) => {
    const prefix = path.join(cache, version);
    if (!existsSync(path.join(prefix, 'lib/python3.11/site-packages/psycopg2')))
      execFileSync('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', 'python=3.11', `django=${version}`, 'psycopg2'], { stdio: ['ignore', 2, 2] });
    return path.join(prefix, 'bin/python');
  };
  await startPostgres(port + 2);
  execFileSync('createdb', ['shop_test']);
  execFileSync(pythonOf(OLD), ['site_of_pair.py', 'seed'], { cwd: folder });
  execFileSync('createdb', ['--template', 'shop_test', 'shop_seed']);
  const start = async (version, at) => ({ url: await serve(at, pythonOf(version), ['site_of_pair.py', String(at)], { cwd: folder }) });
  const [reference, candidate] = await Promise.all([start(OLD, port), start(self ? OLD : NEW, port + 1)]);
  const reset = 'dropdb --force --if-exists shop_test && createdb --template shop_seed shop_test';
  const login = { username: 'admin', password: 'quiet-harbour-7' };
  // That leaves the start page, both lists, a new user, and the forms that add, change and delete a group.
  const routes = ['/auth', '/auth/user/*/change', '/*/history', '/*/delete', '/*/password', '/password_change'];
  return `export default ${JSON.stringify({ reference, candidate, login, reset, survey: { paths: ['/auth/group/1/change/'] }, ignore: { routes } })};\n`;
}
