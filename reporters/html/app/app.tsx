import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ReportFinding } from '../../../src/model/report';
import { Header } from './header';
import { isOpenError, type Model } from './model';
import { hashOf, type Address } from './model/address';
import { listedFindings } from './model/groups';
import { select } from './model/selection';
import { PageContext, usePage } from './parts/context';
import { PageLink } from './parts/links';
import { Age } from './parts/marks';
import { TriageBar } from './parts/triage';
import { OVERVIEW, viewsOf, type View } from './views';
import { CellDrawer } from './views/cell';
import { Finding } from './views/finding';
import { Unit } from './views/unit';

const MOST_PRINTED_ERRORS = 30;

export const printedErrors = ({ findings }: Model): ReportFinding[] => findings.filter(isOpenError).slice(0, MOST_PRINTED_ERRORS);

/** The overview prints as the whole report. */
function Printout(): VNode {
  const { model } = usePage();
  return (
    <>
      {viewsOf(model).map(({ Content }) => (
        <Content />
      ))}
      {printedErrors(model).map((finding) => (
        <Finding finding={finding} />
      ))}
    </>
  );
}

/** A finding's or a unit's own page. */
function Detail({ view }: { view: View }): VNode {
  const { model, address, selection } = usePage();
  const finding = model.findingById.get(address.finding ?? '');
  const unit = model.unitById.get(address.unit ?? '');
  const listed = (view.findings ?? listedFindings)(model, selection, address);
  const at = finding ? listed.indexOf(finding) : -1;
  const [previous, next] = at < 0 ? [] : [listed[at - 1], listed[at + 1]];
  return (
    <>
      <nav class="crumbs on-screen" aria-label="Around this page">
        <a href={hashOf({ ...address, finding: '', unit: '' })}>Back to {view.title.toLowerCase()}</a>
        {previous && <PageLink to={{ finding: previous.id }}>Previous</PageLink>}
        {next && <PageLink to={{ finding: next.id }}>Next</PageLink>}
      </nav>
      {finding ? (
        <Finding finding={finding} />
      ) : unit ? (
        <Unit unit={unit} />
      ) : (
        <div class="card empty">
          <h1 tabIndex={-1}>Not in this report</h1>
          <p>
            <code>{address.finding ?? address.unit}</code> may have been fixed or renamed since the link was made.
          </p>
        </div>
      )}
    </>
  );
}

const scrollOffsets = new Map<string, number>();

/** The id of the finding or the unit that was last opened. */
let lastOpened: string | undefined;

/** Another page starts at its heading. One that is returned to is as it was left, with the focus on the row that was opened. */
function useArrival(page: string, opened: string | undefined): void {
  useLayoutEffect(() => {
    const links =
      opened === undefined && scrollOffsets.has(page) ? [...document.querySelectorAll<HTMLElement>('main [data-page]')] : [];
    const row = links.find(({ dataset }) => dataset.page === lastOpened);
    lastOpened = opened;
    if (scrollOffsets.size > 0) (row ?? document.querySelector('h1'))?.focus({ preventScroll: true });
    scrollTo(0, scrollOffsets.get(page) ?? 0);
    row?.scrollIntoView({ block: 'nearest' });
    const note = (): unknown => scrollOffsets.set(page, scrollY);
    note();
    addEventListener('scroll', note);
    return () => removeEventListener('scroll', note);
  }, [page]);
}

export function App({ model, address, isPrinting }: { model: Model; address: Address; isPrinting: boolean }): VNode {
  const { q, domain, check, status, finding, unit } = address;
  const selection = useMemo(() => select(model, address), [q, domain, check, status]);
  const view = viewsOf(model).find(({ name }) => name === address.view) ?? OVERVIEW;
  const page = hashOf({ view: view.name, finding, unit });
  useArrival(page, finding ?? unit);
  const { composedAt, run } = model.report;
  return (
    <PageContext.Provider value={{ model, address, selection, isPrinting }}>
      <Header view={view} />
      <main key={page}>
        {isPrinting && selection.isFiltered && (
          <p class="muted">Filtered by: {[q, domain, check, status].filter(Boolean).join(', ')}</p>
        )}
        {(finding ?? unit) ? (
          <Detail view={view} />
        ) : isPrinting && view === OVERVIEW ? (
          <Printout />
        ) : (
          <>
            {view !== OVERVIEW && (
              <h1 class="unseen" tabIndex={-1}>
                {view.title}
              </h1>
            )}
            <view.Content />
          </>
        )}
        <CellDrawer />
      </main>
      <footer class="meta">
        <span>
          Composed <Age at={composedAt} />
        </span>
        {run && <span>Run {run}</span>}
        <a class="on-screen" href="report.json">
          report.json
        </a>
      </footer>
      <TriageBar />
    </PageContext.Provider>
  );
}
