import { Command, InvalidArgumentError } from 'commander';
import { ownVersion } from '../system/own-files';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

export const program = new Command('parity')
  .description('Tells whether a rewritten web app is ready to replace the old one.')
  .version(ownVersion())
  .showHelpAfterError('Run "parity --help" for the commands and their options.')
  .exitOverride();

const CONFIG = ['-c, --config <file>', 'the config file (default: the nearest parity.config.ts)'] as const;
const MODEL = ['--model', "also ask a model, which is sent the text of the apps' pages"] as const;
const NO_MODEL = ['--no-model', 'ask no model, though the config enables one'] as const;
const BUDGET = ['--token-budget <tokens>', 'the most input tokens to spend', wholeNumber] as const;

const RESET = ['--reset <command>', 'a shell command that restores the seeded data, so that writes can go through'] as const;
const DISPOSABLE = [
  '--disposable <host>',
  'a host that is not local, and whose data --reset restores; may be repeated',
  collect,
] as const;

const command = (usage: string, description: string): Command =>
  program.command(usage).description(description).option('--json', 'print one JSON document on stdout, and progress on stderr');
const configured = (usage: string, description: string): Command => command(usage, description).option(...CONFIG);
const LOGIN = 'log in as this user, with the password in PARITY_PASSWORD';
const byUrl = (base: Command, { severalLogins = false } = {}): Command =>
  (severalLogins ? base.option('--login <user>', `${LOGIN}; may be repeated`, collect) : base.option('--login <user>', LOGIN))
    .option('--storage-state <file>', 'log in from a Playwright storage state')
    .option('--attach <url>', 'take the login from a browser that is open for debugging at this address')
    .option('--ignore <selector>', 'leave out this region of each page; may be repeated', collect)
    .option('--never-touch <name>', 'never operate the controls with this name, in which * is any text; may be repeated', collect)
    .option('--read <path>', 'let /path, "GET /path" or /socket#message through, as it only reads; may be repeated', collect)
    .option('--timeout <seconds>', 'how long a page may take to settle (default: 20)', wholeNumber);
const withModel = (usage: string, description: string): Command =>
  byUrl(configured(usage, description))
    .option(...BUDGET)
    .option('--model <name>', 'the model that judges')
    .option('--out <dir>', 'where the report goes');

// Each command is loaded when it is called, so that none pays for the parsers or the browser of another.
byUrl(command('compare <reference-url> <candidate-url>', 'compare two running apps, with no config and no source'))
  .option(...RESET)
  .option(...DISPOSABLE)
  .option('--path <path>', 'compare just this path; may be repeated', collect)
  .option('--depth <count>', 'how many controls are operated one after another (default: 4)', (text) =>
    text === '0' ? 0 : wholeNumber(text),
  )
  .option('--workers <count>', 'how many pages are driven at once', wholeNumber)
  .option('--out <dir>', 'where the plan, evidence and report go', '.parity/compare')
  .action(async (reference: string, candidate: string, flags) => {
    process.exitCode = await (await import('./compare.js')).compare(reference, candidate, flags);
  });

command('init', 'find the two apps, and write a config and the ignore lines')
  .option('--reference <dir>', 'the old front end, where it cannot be told')
  .option('--candidate <dir>', 'the new front end, where it cannot be told')
  .action(async (flags) => {
    process.exitCode = (await import('./init.js')).init(flags);
  });

configured(
  'doctor',
  'try the browser, source, plan, servers, logins, adapter, reset and binding, and say how to mend each',
).action(async (flags) => {
  process.exitCode = await (await import('./doctor.js')).doctor(flags);
});

configured('source', 'list what the old source has that the new one lacks, with no browser')
  .option('--reference <dir>', 'the old front end')
  .option('--candidate <dir>', 'the new front end')
  .option('--backend <dir>', 'back-end source; may be repeated', collect)
  .option('--sarif <file>', 'also write the findings there, for code scanning')
  .action(async (flags) => {
    process.exitCode = await (await import('./source.js')).source(flags);
  });

configured('plan [domain]', 'choose the login, survey both apps, and write the plan and its specs')
  .option('--login <name>', 'use this one of the logins in the config')
  .option('--restore', 'put back the checks and units that were deleted from the plan')
  .action(async (domain: string | undefined, flags) => {
    process.exitCode = await (await import('./plan.js')).plan(domain, flags);
  });

configured(
  'run [units...]',
  'run what is not freshly passed, in all units, those named, UNIT/CHECK or one check, and report on their domains',
)
  .option('--all', 'also run what is freshly passed')
  .option('--changed-since <ref>', 'keep to the units that the changes since this git ref reach')
  .option('--list', 'only say what would run, and why')
  .option(...MODEL)
  .option(...NO_MODEL)
  .option(...BUDGET)
  .option('--workers <count>', 'how many pages are driven at once', wholeNumber)
  .action(async (units: string[], flags) => {
    process.exitCode = await (await import('./run.js')).run(units, flags);
  });

configured('report', 'compose the report from the stored results, and open it')
  .option('--no-open', 'only print where it is')
  .action(async (flags) => {
    process.exitCode = await (await import('./report.js')).report(flags);
  });

configured('status', 'print the verdict from the stored results, and change nothing').action(async (flags) => {
  process.exitCode = await (await import('./status.js')).status(flags);
});

configured('accept <ids...>', "record a person's decision to ship with these findings or gaps; * stands for any text")
  .requiredOption('--reason <text>', 'why')
  .option('--dry-run', 'only list what it would accept')
  .action(async (ids: string[], flags) => {
    process.exitCode = await (await import('./accept.js')).accept(ids, flags);
  });

configured(
  'decide <choices>',
  'record the choices made in the report, given as JSON or as a file, and judge again with no browser',
).action(async (choices: string, flags) => {
  process.exitCode = await (await import('./decide.js')).decide(choices, flags);
});

configured('replay [units...]', 'judge the stored evidence again, with no browser, and print each verdict that changes').action(
  async (units: string[], flags) => {
    process.exitCode = await (await import('./replay.js')).replay(units, flags);
  },
);

configured('specs', 'bring the specs up to date with an edited plan, with no browser').action(async (flags) => {
  process.exitCode = await (await import('./specs.js')).specs(flags);
});

command('stamp <build-dir>', 'write a build stamp, which proves the source that a build was made from')
  .option('--source <dir>', 'the source folder', '.')
  .action(async (output: string, flags) => {
    process.exitCode = (await import('./stamp.js')).stamp(output, flags);
  });

byUrl(
  configured(
    'verify <id-or-file>',
    'rerun one finding and say whether it is fixed, or take the journeys of a YAML file on one app',
  ),
)
  .option('--reset', 'pin its handle anew, and count its repairs from 0')
  .option('--url <url>', "for a file: the app to take them on (default: the config's candidate)")
  .option('--out <dir>', 'for a file: where the report goes')
  .action(async (what: string, flags) => {
    process.exitCode = await (await import('./verify.js')).verify(what, flags);
  });

withModel('goal <url> [text]', 'have a model pursue a goal to a refereed verdict, or plan and run the cases of a page')
  .option('--headed', 'show the browser')
  .option('--all', 'also run the cases of lower priority in CI')
  .option('--anew', 'pursue a goal that has a record, and replace that if it passes')
  .action(async (url: string, text: string | undefined, flags) => {
    process.exitCode = await (await import('./goal.js')).goal(url, text, flags);
  });

withModel('ux <url>', "a model's opinion of a page, as several personas, in HTML and PDF").action(async (url: string, flags) => {
  process.exitCode = await (await import('./ux.js')).ux(url, flags);
});

byUrl(configured('map <url>', 'explore one app, and write the flows worth testing as page objects and specs'), {
  severalLogins: true,
})
  .option('--write', "create marked records through the app's own forms, and change only those")
  .option(...RESET)
  .option(...DISPOSABLE)
  .option('--plan <file>', 'match the rows of this test plan, in CSV, with flows')
  .option('--focus <topic>', 'explore this first; may be repeated', collect)
  .option('--skip <topic>', 'leave this out; may be repeated', collect)
  .option('--safe-page <path>', 'let a page such as /orders/*/delete be opened, as it only asks; may be repeated', collect)
  .option('--resume', 'go on with the map that was interrupted')
  .option('--minutes <count>', 'stop exploring after this long', wholeNumber, 30)
  .option('--workers <count>', 'how many pages explore at once', wholeNumber, 3)
  .option(...MODEL)
  .option(...NO_MODEL)
  .option(...BUDGET)
  .option('--out <dir>', 'where the flows, specs and page go (default: parity/map and .parity/map)')
  .action(async (url: string, flags) => {
    process.exitCode = await (await import('./map.js')).map(url, flags);
  });

configured(
  'flows [action] [ids...]',
  'list, publish, reject or draft mapped flows, or add them to the plan as journeys; * is any text',
)
  .option('--reason <text>', 'why a flow is rejected')
  .option('--out <dir>', 'the folder that "parity map" was given')
  .action(async (action: string | undefined, ids: string[], flags) => {
    process.exitCode = await (await import('./map-flows.js')).flows(action ?? 'list', ids, flags);
  });

program
  .command('mcp')
  .description('serve status, findings, run, verify and map to a coding agent, over stdio')
  .option(...CONFIG)
  .action(async (flags) => (await import('./mcp.js')).mcp(flags));
