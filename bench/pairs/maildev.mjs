// MailDev, an inbox for test mail, from AngularJS (2.2) to React (3.0). Its server was rewritten too.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { serve } from './processes.mjs';

export { labels } from './maildev-labels.mjs';

const [OLD, NEW] = ['2.2.1', '3.0.0'];

// Each is stored under an id such as MailDev makes, so that both apps have the same.
const MAILS = {
  XwgK4xto: { from: 'Ada Byron <ada@example.com>', subject: 'Welcome aboard', text: 'Your account is ready.' },
  pR7mQbLc: { from: 'Billing <billing@example.com>', cc: 'books@example.com', subject: 'Invoice for March', text: 'Please pay.', html: '<p>Please <b>pay</b>.</p>' },
  hT2vNeYa: { from: 'Alan Turing <alan@example.com>', subject: 'Meeting notes', text: 'See the file.', html: '<p>See the file.</p>', attachments: [{ filename: 'notes.txt', content: 'Agreed.' }] },
};

export async function open(folder, { cache, self, port }) {
  for (const version of [OLD, NEW].filter((each) => !existsSync(path.join(cache, each, 'node_modules/maildev')))) {
    execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--no-audit', '--prefix', path.join(cache, version), `maildev@${version}`]);
  }
  if (self) {
    cpSync(path.join(cache, OLD), path.join(cache, 'copy'), { recursive: true, verbatimSymlinks: true });
    appendFileSync(path.join(cache, 'copy/node_modules/maildev/app/index.html'), '<!-- copy -->');
  }
  const { createTransport } = createRequire(path.join(cache, OLD, 'package.json'))('nodemailer');
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  const start = async (version, at) => {
    const mails = path.join(folder, `mails-${at}`);
    rmSync(mails, { recursive: true, force: true });
    mkdirSync(mails);
    for (const [day, [id, mail]] of Object.entries(MAILS).entries()) {
      const same = { to: 'grace@example.com', date: new Date(Date.UTC(2024, 2, day + 1, 15)), messageId: `<${id}@example.com>`, baseBoundary: id };
      writeFileSync(path.join(mails, `${id}.eml`), (await composer.sendMail({ ...same, ...mail })).message);
    }
    const flags = ['--ip', '127.0.0.1', '--web-ip', '127.0.0.1', '--web', at, '--smtp', at + 2, '--mail-directory', mails].map(String);
    const url = await serve(at, process.execPath, [path.join(cache, version, 'node_modules/.bin/maildev'), ...flags], { cwd: folder });
    // Opening a mail marks it as read, by a GET. With all of them read, the data stands still.
    for (const id of Object.keys(MAILS)) {
      for (let tries = 0; !(await fetch(`${url}${version === NEW ? '/api' : ''}/email/${id}`)).ok; tries++) {
        if (tries === 50) throw new Error(`MailDev ${version} did not load ${id}.eml.`);
        await pause(200);
      }
    }
    return { url };
  };
  const [reference, candidate] = await Promise.all([start(OLD, port), start(self ? 'copy' : NEW, port + 1)]);
  // That leaves the start page and the mail of plain text.
  return `export default ${JSON.stringify({ reference, candidate, survey: { paths: ['/#/email/XwgK4xto'] }, ignore: { routes: ['/email/pR7mQbLc', '/email/hT2vNeYa'] } })};\n`;
}
