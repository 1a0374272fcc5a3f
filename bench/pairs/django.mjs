// Django's admin, from 3.2 to 5.2, on the built-in users and groups. It is rendered by the server. It needs micromamba.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { serve } from './processes.mjs';

export { labels } from './django-labels.mjs';

const [OLD, NEW] = ['3.2.24', '5.2.9'];

/** A whole project: it makes its database anew, fills it and serves it. */
const SITE = `import sys
from pathlib import Path
import django
from django.conf import settings
from django.core.management import call_command

port = sys.argv[1]
database = Path(port + '.sqlite3')
database.unlink(missing_ok=True)
contrib = lambda *names: ['django.contrib.' + name for name in names]
settings.configure(
    SECRET_KEY='benchmark',
    ALLOWED_HOSTS=['127.0.0.1'],
    ROOT_URLCONF=__name__,
    STATIC_URL='/static/',
    TIME_ZONE='America/New_York',
    USE_TZ=True,
    DATABASES={'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': str(database)}},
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
call_command('migrate', verbosity=0)
User.objects.create_superuser('admin', 'admin@example.com', 'quiet-harbour-7')
for name in ['Editors', 'Auditors']:
    Group.objects.create(name=name).permissions.add(Permission.objects.get(codename='view_user'))
for first, last, staff in [('Ada', 'Byron', True), ('Grace', 'Hopper', False), ('Alan', 'Turing', False)]:
    User.objects.create_user(first.lower(), first.lower() + '@example.com', first_name=first, last_name=last, is_staff=staff)
call_command('runserver', '127.0.0.1:' + port, '--noreload', '--insecure')
`;

export async function open(folder, { cache, self, port }) {
  writeFileSync(path.join(folder, 'site_of_pair.py'), SITE);
  const start = async (version, at) => {
    const prefix = path.join(cache, version);
    if (!existsSync(path.join(prefix, 'bin/django-admin'))) {
      execFileSync('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', 'python=3.11', `django=${version}`], { stdio: ['ignore', 2, 2] });
    }
    return { url: await serve(at, path.join(prefix, 'bin/python'), ['site_of_pair.py', String(at)], { cwd: folder }) };
  };
  const [reference, candidate] = await Promise.all([start(OLD, port), start(self ? OLD : NEW, port + 1)]);
  const login = { username: 'admin', password: 'quiet-harbour-7' };
  // That leaves the start page, the list of users, a new user and a group's form.
  const routes = ['/auth', '/auth/group', '/auth/group/add', '/auth/user/*/change', '/*/history', '/*/delete', '/*/password', '/password_change'];
  return `export default ${JSON.stringify({ reference, candidate, login, survey: { paths: ['/auth/group/1/change/'] }, ignore: { routes } })};\n`;
}
