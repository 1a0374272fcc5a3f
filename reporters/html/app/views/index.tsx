import type { VNode } from 'preact';
import type { ReportFinding } from '../../../../src/model/report';
import { isOpenError, type Model } from '../model';
import { Address } from '../model/address';
import { byReason, gapsOf, lossesOf, undecidedGapsOf } from '../model/groups';
import type { Selection } from '../model/selection';
import { Coverage } from './coverage';
import { Decisions } from './decisions';
import { Findings } from './findings';
import { Gaps } from './gaps';
import { Gates } from './gates';
import { Missing } from './missing';
import { Run } from './run';
import { Summary } from './summary';

export interface View {
  /** As the address spells it. The overview has none. */
  name?: string;
  title: string;
  Content: () => VNode;
  /** The number on its tab. */
  amount?: (selection: Selection) => number;
  /** The findings that it lists, which Previous and Next go through. */
  findings?: (model: Model, selection: Selection, address: Address) => ReportFinding[];
  /** A comparison reads no source and takes no decisions. */
  needsProject?: boolean;
}

export const OVERVIEW: View = {
  title: 'Overview',
  Content: () => (
    <>
      <Summary />
      <Coverage />
    </>
  ),
};

const VIEWS: View[] = [
  OVERVIEW,
  {
    name: 'findings',
    title: 'Findings',
    Content: Findings,
    amount: ({ findings }) => findings.filter(({ severity }) => severity !== 'info').length,
  },
  {
    name: 'missing',
    title: 'Missing',
    Content: Missing,
    findings: (_, selection) => lossesOf(selection),
    amount: (selection) => lossesOf(selection).length,
  },
  {
    name: 'gates',
    title: 'Gates',
    Content: Gates,
    amount: ({ gates }) => gates.filter(({ relation }) => relation !== 'same').length,
    needsProject: true,
  },
  { name: 'gaps', title: 'Gaps', Content: Gaps, amount: (selection) => gapsOf(selection).length },
  {
    name: 'decisions',
    title: 'Decisions',
    Content: Decisions,
    findings: (_, { findings }) => findings.filter(isOpenError),
    amount: (selection) => selection.findings.filter(isOpenError).length + byReason(undecidedGapsOf(selection)).length,
    needsProject: true,
  },
  { name: 'run', title: 'Run', Content: Run },
];

export const viewsOf = ({ report }: Model): View[] => VIEWS.filter(({ needsProject }) => !needsProject || report.mode === 'run');
