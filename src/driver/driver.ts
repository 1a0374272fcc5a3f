import { maySignOut } from '../config/logins';
import { numberOn, spokenName } from '../match/labels';
import type { Renames } from '../match/match-evidence';
import { foldControls, subjectsOf, titleOf, type Folded } from '../match/subjects';
import type { Content } from '../model/content';
import { firstLine, ParityError } from '../model/errors';
import { LIMITS } from '../model/limits';
import { OWN_MARK } from '../model/marks';
import type { Call, Control, Observation, Subject } from '../model/observation';
import { OUTLINES, BEFORE_STEP } from '../model/outlines';
import type { Act, ActFailure, Glance, Move, Trial, View } from '../model/trial';
import { AnswerLog } from '../network/answers/answer-log';
import { KnownData } from '../network/answers/known-data';
import { readBodies } from '../network/calls';
import { wasHeld } from '../network/writes/held';
import { forbidsPress, reasonFor, riskOfControl } from '../network/writes/links';
import type { Risk } from '../network/writes/risk';
import type { Depth, PageReading } from '../page/read-page';
import { within } from '../system/deadline';
import { faceOf } from './input/click';
import { perform } from './input/perform';
import { Transfers } from './input/transfers';
import { isInSight } from './probes/menus';
import { contentOf } from './read/content';
import { learnDependencies } from './read/dependencies';
import { NOTHING_READ } from './read/enumerate';
import { filesOf, outlinesOf } from './read/evidence';
import { takeHeldCalls } from './read/held-calls';
import { type BeforeStep, pictureAround } from './read/pictures';
import { callsOn, type App } from './tab/app';
import { callPage } from './tab/call-page';
import type { Tab } from './tab/tab';
import type { ActResult } from './widgets/widget';

/** This app's subject for an act, or why it has none. */
export type Finder = (act: Act) => Subject | ActFailure;

export const isActFailure = (found: Subject | ActFailure): found is ActFailure => 'reason' in found;

interface Seen {
  glance: Glance;
  outputs: string[];
  content?: Content;
}

const NOTHING: Glance = { lists: [], editable: [], busy: false, tone: '' };
const DOWNLOAD_WAIT_MS = 5000;
const PICTURE_WAIT_MS = 3000;

/** Operates one screen of one app, with its writes held, and says what it shows. */
export class Driver {
  readonly known = new KnownData();
  readonly answers = new AnswerLog();
  /** Each look also reads all that the page shows, as facts. */
  readsContent = false;
  /** Further evidence, by file name. */
  readonly files: Record<string, string | Buffer> = {};
  /** A repeated control is operated only in the row of the run's own record. */
  keepsToOwnRow = false;
  /** Of the rows that offer a control, the last is taken. An app that always acts on the first is then caught. */
  prefersLastRow = false;
  /** What its steps write goes through to the disposable back end. What a screen sends as it loads is still held. */
  writesThrough = false;

  /** A login form is filled with the main login's name and password. */
  knowsLogin = false;
  /** The reference's key of a field that filling passes by. */
  skips: string | undefined;
  hasEvidence = false;
  /** Called with the number of a trial's steps that have been taken. */
  afterStep: ((taken: number, trial: Trial) => Promise<void>) | undefined;
  /** How closely the layout is measured. */
  depth: Depth = 'changes';
  private readonly transfers: Transfers;
  private reading: PageReading = NOTHING_READ;
  private folded: Folded[] = [];
  private latest: View | undefined;
  private beforeStep: BeforeStep | undefined;
  private behindDialog = new Set<string>();
  /** Nothing has been done since the controls were read, so the one that had the focus still has it. */
  private knowsFocus = false;
  /** A step has changed the window or the login, which the next load must not inherit. */
  private isSetUp = false;
  /** The move at hand is one of a check's own steps, which may be to sign out. No other move ever does. */
  private maySignOut = false;
  private seen = { exchanges: 0, console: 0 };

  constructor(
    readonly tab: Tab,
    /** The unit's screen in this app. */
    public path: string,
    readonly renames: Renames,
  ) {
    this.transfers = new Transfers(tab);
  }

  /** How the screen first loaded. */
  first: View | undefined;

  get app(): App {
    return this.tab.app;
  }

  /** The latest look. */
  get view(): View {
    if (!this.latest) throw new Error('No page has been opened.');
    return this.latest;
  }

  /** The subjects as last read, which may be later than the latest look. */
  get subjects(): Subject[] {
    return this.folded.map(({ subject }) => subject);
  }

  async open(path = this.path): Promise<View> {
    const { tab } = this;
    tab.blocker.disposable = undefined;
    if (this.latest) await this.leave({ resets: this.isSetUp });
    if (this.isSetUp) await tab.resize('desktop');
    this.isSetUp = false;
    return this.load(path);
  }

  /** Loads a path, and keeps the window, the cookies and the storage as the last steps left them. */
  async reopen(path: string): Promise<View> {
    this.tab.blocker.disposable = undefined;
    await this.leave();
    return this.load(path);
  }

  private async load(path: string): Promise<View> {
    const { tab } = this;
    tab.traffic.polls.noteAction();
    const load = await tab.load(path);
    tab.blocker.refuses = true;
    tab.agrees = true;
    const view = await this.look(load);
    this.first ??= view;
    return view;
  }

  /** Ends the page on show. What it logged after the last look is not the next page's. `resets` also puts its storage back. */
  async leave({ resets = false } = {}): Promise<void> {
    await (resets ? this.tab.reset() : this.tab.leave());
    this.answers.forget();
    this.seen.console = this.tab.console.length;
  }

  /** Does the acts, waits for what follows and looks. In a form that is being filled, one field's hitch does not stop the rest. */
  async make(
    step: number,
    acts: Act[],
    find: Finder,
    { fills = false, awaitsFile = false, maySignOut: isOwnStep = false } = {},
  ): Promise<Move> {
    const move: Omit<Move, 'view'> = { step, acts: [] };
    for (const act of acts.filter(({ on }) => !fills || on !== this.skips)) {
      this.maySignOut = isOwnStep && maySignOut(this.app.config);
      const { hitch, offered, isWholeList, chosen, target } = await this.do(act, find).finally(() => (this.maySignOut = false));
      move.acts.push({ ...act, value: act.do === 'choose' ? (act.value ?? chosen) : (chosen ?? act.value) });
      Object.assign(move, target && { target }, offered && { offered });
      if (fills && offered && isWholeList && act.on) (move.lists ??= {})[act.on] = offered;
      if (hitch && !fills) return { ...move, hitch, view: await this.look(await this.tab.settle()) };
      if (hitch) (move.unfilled ??= []).push(hitch);
    }
    let load = await this.tab.settle();
    if (await this.transfers.fileChosen()) load = await this.tab.settle();
    if ((awaitsFile || move.target?.downloads) && this.tab.blocker.heldAside.length === 0) {
      await this.transfers.awaitDownload(DOWNLOAD_WAIT_MS);
      load = await this.tab.settle();
    }
    return { ...move, view: await this.look(load) };
  }

  /** One act, with no look at what follows. */
  async do(act: Act, find: Finder, mayRetry = true): Promise<ActResult & { target?: Subject }> {
    const { tab } = this;
    const target = act.on === undefined ? undefined : find(act);
    if (target && isActFailure(target)) return { hitch: target };
    const control = target && this.controlOf(target, act.row);
    const refusal = target ? this.refusalOf(target, control) : this.announceFocus(act);
    if (refusal) return { target, hitch: { ...refusal, on: act.on } };

    tab.traffic.polls.noteAction();
    if (target && control) this.announce(target, control);
    this.knowsFocus = false;
    this.isSetUp ||= act.do === 'narrow' || act.do === 'forget-login';
    tab.blocker.disposable = this.writesThrough && (target || act.do === 'key') ? tab.app.writes?.admits : undefined;
    const value = tab.ownMark === undefined ? act.value : act.value?.replaceAll(OWN_MARK, tab.ownMark);
    // Only a rerun, which confirms a failure, pays for this picture.
    if (tab.app.isolated && control && (act.do === 'press' || !this.beforeStep || control.form === undefined))
      this.beforeStep = await faceOf(tab, control)
        .then((face) => within(PICTURE_WAIT_MS, pictureAround(tab.page, face), undefined))
        .catch(() => undefined);
    const result = await perform(tab, { ...act, value }, control, this.path);
    // An earlier act may have redrawn it.
    if (mayRetry && result.wasRedrawn) {
      await this.reread();
      return this.do(act, find, false);
    }
    await this.transfers.fileChosen(act.do === 'press' && control?.type === 'file' && !result.hitch);
    // The next field's options may hang on this choice.
    if (act.do === 'choose' && control?.form !== undefined) await tab.settle();
    return { ...result, target };
  }

  /** Makes the page as it is now the evidence of this probe. */
  async takeEvidence(): Promise<void> {
    const files = await filesOf(this.tab, { ...this.view, console: this.tab.console });
    // The outlines belong to this screenshot, and not to one that a probe took earlier.
    const keepsEarlier = !this.hasEvidence && 'screenshot.png' in this.files;
    if (this.beforeStep && !keepsEarlier)
      Object.assign(files, { [BEFORE_STEP]: this.beforeStep.picture, [OUTLINES]: outlinesOf(this.view, this.beforeStep.box) });
    for (const [name, content] of Object.entries(files).filter(([each]) => !keepsEarlier || each !== OUTLINES))
      if (this.hasEvidence || !(name in this.files)) this.files[name] = content;
    this.hasEvidence = true;
  }

  /** The risk in operating this one of a subject's controls. */
  riskOf(subject: Subject, control: Control): Risk | undefined {
    return riskOfControl({ ...subject, ...control }, this.tab.app);
  }

  /** Tells the write blocker which control is about to be operated. */
  announce(subject: Subject, control: Control): void {
    this.tab.blocker.operate({ ...control, name: spokenName(control), risk: this.riskOf(subject, control) });
  }

  controlsOf({ key }: Subject): Control[] {
    return this.folded.find(({ subject }) => subject.key === key)?.controls ?? [];
  }

  /** Of the controls that a subject stands for: the one in the run's own row, else the one most like `row`, else the first that can act. */
  controlOf({ key, repeated }: Subject, row: readonly string[] = []): Control | undefined {
    const { ownMark } = this.tab;
    const controls = this.folded.find(({ subject }) => subject.key === key)?.controls ?? [];
    const own = controls.find((control) => ownMark !== undefined && wordsOf(control).join().includes(ownMark));
    if (own || (repeated && this.keepsToOwnRow)) return own;
    const rank = (control: Control): number =>
      (row.length > 0 && wordsOf(control)[0] === row[0] ? 2 : 0) +
      [...wordsOf(control), control.destination].filter((words) => words !== '' && row.includes(words)).length +
      sharedWords(control, row) -
      (control.state.disabled || control.state.current || control.state.selected ? 0.5 : 0);
    return (this.prefersLastRow && repeated ? controls.toReversed() : controls).toSorted((a, b) => rank(b) - rank(a))[0];
  }

  /** Asks the page itself, since typing may have changed that since the last look. */
  async isDisabled(subject: Subject | ActFailure): Promise<boolean> {
    if (isActFailure(subject)) return false;
    const [frame, number] = subject.ref;
    const holder = this.tab.page.frames()[frame];
    return holder !== undefined && callPage(holder, 'isDisabled', number);
  }

  /** Reads the controls anew. */
  async reread(main?: PageReading): Promise<void> {
    const { tab } = this;
    this.reading = tab.redactor.deep(await tab.read(this.depth, main));
    this.knowsFocus = true;
    const inSight = this.reading.controls.filter(isInSight);
    // While a dialog is open, so are only its own controls and the menus that it put elsewhere.
    const hasDialog = inSight.some(({ inDialog }) => inDialog);
    if (!hasDialog) this.behindDialog = new Set(inSight.map(({ ref }) => ref.join()));
    const isInReach = ({ inDialog, ref, role }: Control): boolean =>
      !hasDialog || inDialog === true || (role.startsWith('menuitem') && !this.behindDialog.has(ref.join()));
    this.folded = foldControls(inSight.filter(isInReach), this.known.strings);
  }

  /** The requests and socket messages since the last time that this was asked. */
  async takeCalls(): Promise<Call[]> {
    const { traffic } = this.tab;
    const exchanges = traffic.exchanges
      .slice(this.seen.exchanges)
      .filter((exchange) => !traffic.isIgnored(exchange) && !exchange.polling);
    this.seen.exchanges = traffic.exchanges.length;
    const bodies = await readBodies(
      exchanges.filter(({ request }) => !wasHeld(request)),
      { code: false },
    );
    this.known.learn(bodies);
    if (this.readsContent) this.answers.learn(bodies, this.tab);
    await learnDependencies(this.tab, bodies);
    const withEchoes = (call: Call): Call => ({
      ...call,
      echoes: Object.entries(call.params).flatMap(([name, value]) => (this.known.echoes(name, value) ? [name] : [])),
    });
    return [...callsOn(this.tab, exchanges, bodies), ...takeHeldCalls(this.tab)].map((call) =>
      call.write ? withEchoes(call) : call,
    );
  }

  async look(load: Observation['load'] = { outcome: 'settled' }): Promise<View> {
    const { tab } = this;
    const { page, redactor, app } = tab;
    const status = tab.status;
    const calls = await this.takeCalls();
    const { downloads, opened } = await this.transfers.take();
    let seen: Seen = { glance: NOTHING, outputs: [] };
    let outcome = load;
    this.folded = [];
    this.reading = NOTHING_READ;
    try {
      if (load.outcome === 'settled' && page.url().startsWith('http') && tab.path !== 'about:blank')
        seen = redactor.deep(await this.read());
    } catch (error) {
      if (error instanceof ParityError) throw error;
      outcome = { outcome: 'timed-out', reason: `it could not be read (${firstLine(error)})` };
    }
    const view: View = {
      schemaVersion: 1,
      handle: { path: this.path, viewport: tab.viewport, locale: tab.locale, login: app.session.login, openMenus: false },
      load: outcome,
      landed: redactor.text(tab.path),
      status,
      build: '',
      screen: this.reading.screen,
      content: seen.content,
      subjects: this.subjects,
      unseen: subjectsOf(
        this.reading.controls.filter(({ presence, inDialog }) => presence === 'stowed' && (inDialog || !seen.glance.dialog)),
        this.known.strings,
      ),
      revealed: [],
      console: tab.console.slice(this.seen.console),
      calls,
      ...seen.glance,
      messages: this.reading.messages,
      faded: this.reading.faded,
      lists: this.known.listsAmong(seen.glance.lists, tab.ownMark),
      focus: this.folded.find(({ controls }) => controls.some(({ state }) => state.focused))?.subject.key,
      prompts: tab.prompts.splice(0),
      downloads: redactor.deep(downloads),
      outputs: [...seen.outputs, ...redactor.deep(opened)],
    };
    this.seen.console = tab.console.length;
    return (this.latest =
      tab.ownMark === undefined ? view : (JSON.parse(JSON.stringify(view).replaceAll(tab.ownMark, OWN_MARK)) as View));
  }

  private async read(): Promise<Seen> {
    const { tab, answers, depth } = this;
    const rows = this.readsContent ? LIMITS.rows : undefined;
    const state = callPage(tab.page.mainFrame(), 'readState', tab.app.config.ignore.regions, depth, rows);
    const { reading, content, ...seen } = await tab.answerTo(state);
    tab.blocker.confine();
    await this.reread(reading);
    return { ...seen, content: content && (await contentOf(tab, answers, LIMITS.rows, content)) };
  }

  /** Enter and Space press whatever has the focus, so that is judged like a click on it. */
  private announceFocus({ do: kind, value = '' }: Act): Omit<ActFailure, 'on'> | undefined {
    if (kind !== 'key' || !this.knowsFocus || !/(^|\+)(Enter|NumpadEnter|Space| )$/.test(value)) return undefined;
    for (const { subject, controls } of this.folded) {
      const control = controls.find(({ state }) => state.focused);
      if (!control) continue;
      if (this.forbids(this.riskOf(subject, control))) return this.refusalOf(subject, control);
      this.announce(subject, control);
    }
    return undefined;
  }

  private forbids(risk: Risk | undefined): boolean {
    return !(this.maySignOut && risk?.does === 'signs-out') && forbidsPress(risk);
  }

  private refusalOf(subject: Subject, control: Control | undefined): Omit<ActFailure, 'on'> | undefined {
    const title = titleOf(subject);
    if (!control) return { kind: 'unreachable', reason: `no row shows the run's own record beside ${title}` };
    const risk = this.riskOf(subject, control);
    if (risk && this.forbids(risk)) return { kind: 'unreachable', reason: `${title} is never touched, since ${reasonFor(risk)}` };
    const isLocked = control.state.disabled || (control.state.readonly && !control.chooses);
    return isLocked ? { kind: 'disabled', reason: `${title} is disabled` } : undefined;
  }
}

/** Two apps split a row's text in other places, so single words decide between rows that are otherwise equal. It is under 0.5. */
function sharedWords(control: Control, row: readonly string[]): number {
  const split = (texts: readonly string[]): string[] => texts.join(' ').match(/[\p{L}\p{N}]+/gu) ?? [];
  const [own, wanted] = [new Set(split(wordsOf(control))), split(row)];
  return wanted.filter((word) => own.has(word)).length / (2 * wanted.length + 1);
}

/** What tells one of several alike controls from the others: its name, then its row. */
export const wordsOf = (control: Control): string[] =>
  control.pager === 'page' ? [numberOn(control) ?? ''] : [spokenName(control), ...(control.row?.texts ?? [])];
