import { didAnything, didNothing, effectOf, rowsChanged } from '../checks/behaviour/effect';
import type { Action, Surveyed } from '../checks/check';
import { isDisposable } from '../config/disposable';
import { maySignOut } from '../config/logins';
import { appearedIn } from '../driver/steps/replay';
import { endsTrial } from '../driver/steps/walk';
import { phraseOf } from '../language/likeness';
import { formsAmong, formSentBy, isField, takesText } from '../match/forms';
import { isRecordStep, isSetUpStep, isStepWord, joinSteps, stepsOf, type StepWord } from '../match/steps';
import { titleOf } from '../match/subjects';
import { firstLine, haltIn } from '../model/errors';
import type { Subject } from '../model/observation';
import { guessRoute, isInApp } from '../model/route-patterns';
import type { Trial, View } from '../model/trial';
import { isNeverTouched, riskOfControl } from '../network/writes/links';
import { controlsAfter, recordSteps, setUpWays, withOwnLogin, type Circumstances } from './circumstances';
import { Crawler, takeFirst } from './crawler';
import { asks, isSentAmong, otherSubmits, sendsWhatWasTyped, waysOut } from './form-ways';
import { actionOf, nameOfStep, staysOnScreen, subjectOfWay, titleOfWay, type Seen, type Step, type Way } from './way';

export interface Exploration {
  actions: Action[];
  /** Every control that came up on the way. */
  passedThrough: Subject[];
  /** What the ceiling cut: subject to title. */
  cut: Record<string, string>;
  /** The titles of the controls that are never operated, each with the reason. */
  untouched: Record<string, string>;
  /** The keys of the screen's elements that nothing marks as controls, and whose press did nothing. */
  inert: string[];
  /** The paths of the records that offer other controls, by the step that opens each. */
  otherRecords: Record<string, string>;
}

/** Finds what there is to do on one screen of the reference, breadth first, with every write held. */
export class ActionSearch {
  private readonly found: Exploration = { actions: [], passedThrough: [], cut: {}, untouched: {}, inert: [], otherRecords: {} };
  private readonly offered = new Set<string>();
  private readonly disabled = new Map<string, Way>();
  private readonly addressShapes = new Set<string>();
  private spent = 0;

  constructor(
    private readonly surveyed: Surveyed,
    private readonly circumstances: Circumstances,
    private readonly perform: (steps: string[], rerun: number) => Promise<{ trial: Trial; took: number }>,
    /** Tries a link alone, so that one which changes data is known before it is pressed. */
    private readonly vet: (link: Subject) => Promise<unknown>,
  ) {}

  async run(): Promise<Exploration> {
    const { subjects, observation, isShell } = this.surveyed;
    if (!observation) return this.found;
    const root: Way = { steps: [], dialog: '' };
    const queue = this.waysFrom(root, subjects, subjects);
    if (!isShell && observation.screen.editable) queue.push({ ...root, steps: ['double-click'] });
    if (!isShell) queue.push({ ...root, steps: ['outage'], isOnlyAWay: true, keepIf: staysOnScreen });
    await this.crawl(queue);

    // These come last, so that they lead only to the controls that the plain screen does not.
    const { owns, otherRecords } = this.circumstances;
    this.found.otherRecords = this.surveyed.config.otherRecords = recordSteps(observation, await otherRecords(), owns);
    const onRecords = Object.keys(this.found.otherRecords).map((step) => ({ ...root, steps: [step] }));
    if (this.surveyed.config.ceiling.depth > 0) await this.crawl([...onRecords, ...setUpWays(this.surveyed)]);

    // A control that nothing enabled still counts.
    for (const way of this.disabled.values()) this.found.actions.push(actionOf(way));
    return this.found;
  }

  private async crawl(queue: Way[]): Promise<void> {
    const { actions, passedThrough } = this.found;
    const firstSteps = new Set(queue);
    const fruitful: { way: Way; seen: Seen }[] = [];
    let underWay = 0;
    await new Crawler<Way, Seen | undefined>({
      next: (isIdle) => {
        // A way that is under way may turn out to be no check, and leave its place to another.
        const isFull = actions.length + underWay >= this.surveyed.config.ceiling.controls;
        return isFull && !isIdle
          ? undefined
          : takeFirst(queue, (way) => this.admits(way, isFull) || (firstSteps.delete(way), false));
      },
      visit: (way) => (underWay++, this.attempt(way)),
      learn: (way, seen) => {
        underWay--;
        if (seen)
          passedThrough.push(
            ...appearedIn(seen.after, seen.before).filter(
              (each) => !isSetUpStep(nameOfStep(way.steps.at(-1) ?? '')) || this.circumstances.owns(each),
            ),
          );
        const inert = seen && inertIn(way, seen);
        if (inert && way.steps.length === 1) this.found.inert.push(inert.key);
        const isKept =
          !inert && !(seen && isIdleDoubleClick(way, seen)) && (!way.keepIf || (seen !== undefined && way.keepIf(seen)));
        if (seen) queue.push(...otherSubmits(way, seen));
        if (isKept && !way.isOnlyAWay) actions.push(actionOf(way, seen));
        if (isKept && seen && !way.isLeaf) {
          if (firstSteps.has(way)) fruitful.push({ way, seen });
          queue.push(...this.next(way, seen));
        }
        if (firstSteps.delete(way) && firstSteps.size === 0) queue.push(...fromSecondPage(fruitful));
      },
    }).run();
  }

  private admits(way: Way, isFull: boolean): boolean {
    const { depth, time } = this.surveyed.config.ceiling;
    const length = Math.max(1, way.steps.map(nameOfStep).filter((step) => !isStepWord(step) && !isRecordStep(step)).length);
    if (length <= depth && this.spent < time && !isFull) return true;
    if (!way.keepIf) this.found.cut[subjectOfWay(way)] = titleOfWay(way);
    return false;
  }

  private async attempt(way: Way): Promise<Seen | undefined> {
    const [first] = way.steps;
    const final = way.steps.at(-1);
    if (typeof final === 'object') await this.vet(final);
    const isPlainLink =
      way.steps.length === 1 && typeof first === 'object' && this.leadsToAnotherScreen(first) && !this.maySend(first);
    if (isPlainLink) return undefined;
    const leaveOpen = (reason: string): void => {
      this.found.cut[joinSteps([subjectOfWay(way), 'unexplored'])] = `what ${titleOfWay(way)} opens (${reason})`;
    };
    const performed = await this.performSurely(way).catch((error: unknown) => {
      if (haltIn(error)) throw error;
      leaveOpen(firstLine(error));
    });
    if (!performed) return undefined;
    const { trial, took } = performed;
    this.spent += took;
    const { load } = trial.moves.at(-1)?.view ?? trial.start;
    if (load.outcome === 'timed-out' && !way.isLeaf && !way.keepIf) leaveOpen(load.reason);
    const last = trial.moves.filter(({ step }) => step === way.steps.length - 1);
    const after = last.at(-1)?.view;
    if (!after || last.some(endsTrial)) return undefined;
    const before = trial.moves.findLast(({ step }) => step < way.steps.length - 1)?.view ?? trial.start;
    return { trial, before, after: { ...after, calls: last.flatMap(({ view }) => view.calls) } };
  }

  /** What a way opens is never counted if its trial fails, so it gets a second one. */
  private async performSurely(way: Way): ReturnType<ActionSearch['perform']> {
    const steps = way.steps.map(nameOfStep);
    const first = await this.perform(steps, 0);
    const { start, moves } = first.trial;
    const hasFailed =
      start.load.outcome !== 'settled' || moves.some((move) => endsTrial(move) && move.hitch?.kind !== 'disabled');
    return hasFailed && !way.keepIf ? this.perform(steps, 1) : first;
  }

  private leadsToAnotherScreen({ destination, downloads }: Subject): boolean {
    const isPlain = isInApp(destination) && !downloads && !destination.includes('?');
    return isPlain && guessRoute(destination) !== guessRoute(this.surveyed.observation?.landed ?? '');
  }

  private next(way: Way, seen: Seen): Way[] {
    const { before, after } = seen;
    const [first, last] = [way.steps[0], way.steps.at(-1)];
    // What follows a held write is the app's answer to our refusal.
    if (typeof last === 'object' && after.calls.some(({ write }) => write)) return withOwnLogin(way, seen, this.surveyed);
    const hasLeft = !staysOnScreen(seen) && !after.dialog;
    if ((typeof last === 'string' && isSetUpStep(last)) || (hasLeft && first === 'signed-out')) {
      const dialog = hasLeft ? guessRoute(after.landed) : way.dialog;
      return this.waysFrom({ steps: way.steps, dialog }, controlsAfter(way, seen, this.circumstances), after.subjects);
    }
    if (hasLeft || after.calls.some(({ write }) => write)) return [];
    const opened = after.dialog !== undefined && after.dialog.title !== before.dialog?.title;
    const here: Way = {
      steps: way.steps,
      dialog: opened ? nameOfStep(way.steps.at(-1) ?? 'fill') : after.dialog ? way.dialog : '',
    };
    const then = (step: Step, more: Partial<Way> = {}): Way => ({ ...here, steps: [...way.steps, step], ...more });
    const wasEnabled = ({ key, state }: Subject): boolean =>
      !state.disabled && before.subjects.some((other) => other.key === key && other.state.disabled);
    const closed = before.dialog !== undefined && !after.dialog;
    const appeared = closed ? [] : [...appearedIn(after, before), ...after.subjects.filter(wasEnabled)];
    const inPlace = appeared.find((subject) => subject.key === after.focus && takesText(subject));
    const isEditedInPlace =
      inPlace && !formsAmong(after.subjects).some(({ fields }) => fields.includes(inPlace)) && !after.dialog;
    return [
      ...this.waysFrom(here, appeared, after.subjects),
      ...(opened ? [then('escape', { isLeaf: true, keepIf: (escaped) => !escaped.after.dialog })] : []),
      ...(isEditedInPlace ? [then('abandon', { isLeaf: true })] : []),
      ...(after.editable.length > 0 && before.editable.length === 0 && !way.steps.includes('double-click')
        ? [then('double-click')]
        : []),
      ...this.menusOfOtherRows(way, seen).map((menu) => then(menu, { keepIf: (inMenu) => this.showsMore(inMenu) })),
      ...this.addressSteps(seen).map(([step, keepIf]) => then(step, { isLeaf: true, keepIf })),
    ];
  }

  /** The ways through the controls that have come into reach. */
  private waysFrom(here: Way, subjects: Subject[], all: Subject[]): Way[] {
    const then = (...steps: Way['steps']): Way => ({ dialog: here.dialog, steps: [...here.steps, ...steps] });
    const forms = formsAmong(all);
    return subjects.flatMap((subject) => {
      const name = `${here.dialog} ${subject.key}`;
      const form = forms.find(
        ({ submit, fields }) => submit.key === subject.key || fields.some(({ key }) => key === subject.key),
      );
      if (this.offered.has(name) || this.leavesAlone(subject) || (form && !form.searches && isField(subject))) return [];
      if (subject.state.disabled && form?.submit.key !== subject.key) {
        if (!this.disabled.has(name)) this.disabled.set(name, then(subject));
        return [];
      }
      this.offered.add(name);
      this.disabled.delete(name);
      // An app that signs out with no request has to stay signed out after a reload.
      if (this.signsOut(subject))
        return [
          { ...then(subject), isLeaf: true },
          { ...then(subject, 'reload'), isLeaf: true, keepIf: ({ before }) => !before.calls.some(({ write }) => write) },
        ];
      if (form?.submit.key !== subject.key) {
        const mayBeSubmit = !isSentAmong(forms, subject) && formSentBy(subject, all) !== undefined;
        const asSubmit = mayBeSubmit ? [{ ...then('fill', subject), keepIf: sendsWhatWasTyped }] : [];
        return [{ ...then(subject), isLeaf: this.surveyed.tabs.includes(subject.key) }, ...asSubmit];
      }
      const untouched = form.searches || subject.state.disabled ? [] : [{ ...then(subject), isLeaf: true }];
      return [
        then('fill', subject),
        ...untouched,
        ...waysOut(form, all).map((step) => ({ ...then('fill', step), keepIf: asks })),
      ];
    });
  }

  /** On a disposable back end, a link that may change data is a write like any other. */
  private maySend(link: Subject): boolean {
    const { config } = this.surveyed;
    return isDisposable(config) && riskOfControl(link, { config, side: 'reference' }) !== undefined;
  }

  private signsOut(subject: Subject): boolean {
    return riskOfControl(subject, { config: this.surveyed.config, side: 'reference' })?.does === 'signs-out';
  }

  private leavesAlone(subject: Subject): boolean {
    const reason = isNeverTouched(subject, this.surveyed.config)
      ? 'The config says never to touch it.'
      : this.signsOut(subject) && !maySignOut(this.surveyed.config)
        ? 'It ends the session.'
        : subject.destination !== '' && !isInApp(subject.destination) && !subject.downloads
          ? 'It leads out of the app, so only its address is compared.'
          : subject.serves !== undefined && subject.opens
            ? 'It opens a picker, and its field is typed into instead.'
            : subject.state.readonly && !subject.chooses
              ? 'It is read-only.'
              : undefined;
    if (reason !== undefined) this.found.untouched[titleOf(subject)] = reason;
    return reason !== undefined;
  }

  /** Rows of another kind, such as archived ones, may offer other actions. */
  private menusOfOtherRows({ steps: [first, ...rest] }: Way, { before, after }: Seen): Subject[] {
    const filters = rest.length === 0 && typeof first === 'object' && isField(first) && !takesText(first);
    return filters && rowsChanged(before, after) ? after.subjects.filter(({ repeated, opens }) => repeated && opens) : [];
  }

  private showsMore({ before, after }: Seen): boolean {
    const known = this.found.actions.flatMap(
      ({ subject, seen }) => (stepsOf(subject).length === 1 && seen?.after.subjects) || [],
    );
    return appearedIn(after, before).some(({ key }) => !known.some((other) => other.key === key));
  }

  /** State that the reference keeps in its address should come back with that address. Each set of parameters is tried once. */
  private addressSteps({ before, after }: Seen): [StepWord, Way['keepIf']][] {
    const parametersOf = ({ landed }: View): URLSearchParams => new URLSearchParams(landed.split('?')[1]);
    const changed = [...parametersOf(after)].filter(([name, value]) => parametersOf(before).get(name) !== value);
    const shape = changed
      .map(([name]) => name)
      .sort()
      .join();
    if (shape === '' || after.dialog || this.addressShapes.has(shape)) return [];
    this.addressShapes.add(shape);
    const isKept = (seen: Seen): boolean => !rowsChanged(seen.before, seen.after) && seen.before.landed === seen.after.landed;
    return [
      ['back', (seen) => staysOnScreen(seen) && seen.after.landed !== seen.before.landed],
      ['reload', isKept],
      ['revisit', isKept],
    ];
  }
}

/** The element that a way ends by pressing, if nothing marks it as a control and the press did nothing. */
function inertIn({ steps }: Way, { before, after }: Seen): Subject | undefined {
  const last = steps.at(-1);
  return typeof last === 'object' && last.unmarked && didNothing(last, before, effectOf(before, after, last)) ? last : undefined;
}

/** Libraries listen for a double click that the app makes no use of. */
function isIdleDoubleClick({ steps }: Way, { before, after }: Seen): boolean {
  return steps.at(-1) === 'double-click' && !didAnything(effectOf(before, after, undefined));
}

/** A search or a filter has to start from the first page again, and the last page has to be within reach. */
function fromSecondPage(tried: { way: Way; seen: Seen }[]): Way[] {
  const changers = tried.flatMap(
    ({
      way: {
        steps: [first, ...rest],
      },
      seen,
    }) =>
      typeof first === 'object' && rest.length === 0 && staysOnScreen(seen) && rowsChanged(seen.before, seen.after)
        ? [first]
        : [],
  );
  const next = changers.find(({ label, pager }) => pager === 'next' || phraseOf(label).verbs.has('next'));
  const pager = next ?? changers.find(({ key }) => key.includes(':number'));
  const filters = changers.filter((subject) => isField(subject) && !subject.repeated && !subject.inHeader);
  const onward: Way[] = next ? [{ steps: [next, 'onward'], dialog: '', isLeaf: true, keepIf: staysOnScreen }] : [];
  return pager ? [...filters.map((filter) => ({ steps: [pager, filter], dialog: '', isLeaf: true })), ...onward] : [];
}
