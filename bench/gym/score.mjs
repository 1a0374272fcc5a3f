// Scores a map by what its flows do and assert. It does not trust the kind or the identity that the mapper gave them.

const LONGEST_NAME = 60;

const expectationsOf = ({ act, assert }) => [...act.flatMap(({ expect = [] }) => expect), ...assert];

function evidenceOf(flow) {
  const kinds = { lists: 'list', reads: 'list', hides: 'list', downloads: 'download', 'writes-nothing': 'refusal', stores: 'storage' };
  return expectationsOf(flow).flatMap(({ that, request }) => (that === 'writes' || that === 'saves' ? request : (kinds[that] ?? [])));
}

const covers = (flow, { evidence, words = [] }) =>
  evidenceOf(flow).includes(evidence) && words.every((word) => new RegExp(word, 'i').test(flow.name));

/** Nothing is entered, sent, stored or saved, and no list is shown to change. */
const onlyNavigates = (flow) => evidenceOf(flow).length === 0;

/** One name, or the same steps, or the same write with the same kind of steps, wherever it starts. */
function duplicatesAmong(flows) {
  const signsOf = (flow) => {
    const steps = flow.act.map((step) => [step.do, step.on?.key, step.value]);
    const write = flow.assert.find(({ that }) => that === 'writes');
    const typed = flow.act.filter((step) => step.do === 'type').map(({ on }) => on.key);
    return [flow.name.replace(/ \(.*\)$/, ''), JSON.stringify([flow.page, steps]), ...(write ? [JSON.stringify([write.request, typed])] : [])];
  };
  return flows.filter((flow, at) => flows.slice(0, at).some((other) => signsOf(other).some((sign) => signsOf(flow).includes(sign))));
}

export function score(report, expected, seconds) {
  const flows = report.flows.filter(({ status, missing }) => status !== 'rejected' && missing === undefined);
  // One flow counts for one expected flow.
  const spare = [...flows];
  const missed = expected.filter((wanted) => {
    const at = spare.findIndex((flow) => covers(flow, wanted));
    return at < 0 || !spare.splice(at, 1);
  });
  const names = (some) => some.map(({ name }) => name);
  const isBroken = ({ page }) => !['content', 'login-wall'].includes(report.pages.find(({ route }) => route === page)?.kind);
  return {
    flows: flows.length,
    recall: (expected.length - missed.length) / expected.length,
    expected: expected.length,
    missed: names(missed),
    beyond: names(spare),
    duplicates: names(duplicatesAmong(flows)),
    navigationOnly: names(flows.filter(onlyNavigates)),
    onErrorPages: names(flows.filter(isBroken)),
    longestName: Math.max(0, ...flows.map(({ name }) => name.length)),
    seconds: Math.round(seconds),
    flowsAMinute: Math.round((60 * report.replayed) / seconds),
  };
}

export const meetsTheBar = ({ recall, duplicates, navigationOnly, onErrorPages, longestName, flowsAMinute }) =>
  recall >= 0.9 && duplicates.length + navigationOnly.length + onErrorPages.length === 0 && longestName <= LONGEST_NAME && flowsAMinute >= 20;
