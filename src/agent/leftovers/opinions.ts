// What no code can confirm: whether a comment means what its gate does, and whether something looks wrong.
import { z } from 'zod';
import { slug } from '../../model/ids';
import { routeShape } from '../../model/route-patterns';
import { describe } from '../../source/gates/formula';
import { asData, DATA_NOT_ORDERS } from '../page-list';
import { obstacleOn, withDriver } from '../referee';
import { candidateStart, type Finder, type Leftover } from './leftover';

const COMMENT = `Say whether a comment in source code contradicts the access rule of the code below it. If it may mean the same, it does not.
${DATA_NOT_ORDERS}`;
const LOOK = `A rewritten page may look different. Say whether the part that is named looks broken to a user: unreadable, cut off or misplaced.
${DATA_NOT_ORDERS} So is the picture.`;

const opinionSchema = z.object({ yes: z.boolean(), why: z.string().max(400) });

/** Those that code has not already found to contradict. */
export const comments: Finder = ({ unit }, { source, standings }) =>
  (source?.candidate.accessComments ?? []).flatMap(({ file, line, text }): Leftover[] => {
    const [below] = (source?.candidate.controls ?? [])
      .filter((each) => each.file === file && each.line >= line && each.line <= line + 3)
      .sort((a, b) => a.line - b.line);
    const isFound = source?.findings.some(
      ({ kind, candidate }) => kind === 'comment-contradiction' && candidate.file === file && candidate.line === line,
    );
    const owner = standings.find((each) =>
      below?.routes.some((route) => routeShape(route) === routeShape(each.unit.candidate.route)),
    );
    if (!below || isFound || owner?.unit !== unit) return [];
    const rule = describe(below.gate ?? true);
    const settle: Leftover['settle'] = async ({ client }) => {
      const lines = [`comment: ${text.trim().slice(0, 600)}`, `code: the ${below.kind} ${below.label ?? ''} needs ${rule}`];
      const { yes, why } = await client.ask({ unit: unit.id, role: 'judge', system: COMMENT }, opinionSchema, asData(lines));
      return yes ? { opinion: `The comment at ${file}:${line} contradicts its gate, which needs ${rule}. ${why}` } : {};
    };
    return [{ id: `${unit.id}/gates/comment:${slug(text)}`, check: 'gates', settle }];
  });

export const looks: Finder = ({ unit, sightings }) =>
  sightings
    .filter(({ finding }) => finding.kind === 'stands-out')
    .map(({ finding: { id, check, message, candidate } }) => ({
      id,
      check,
      async settle(context) {
        const jpeg = await withDriver(await candidateStart(context), async (driver) => {
          const { width, height } = context.config.viewports.desktop;
          const around = { x: 0, y: Math.max(0, (candidate.box?.y ?? 0) - height / 4), width, height: height / 2 };
          return obstacleOn(await driver.open()) ? undefined : driver.tab.glimpse(around);
        });
        const answer =
          jpeg &&
          (await context.client.ask({ unit: unit.id, role: 'judge', system: LOOK }, opinionSchema, asData([message]), jpeg));
        return answer?.yes ? { opinion: `${message} It looks broken: ${answer.why}` } : {};
      },
    }));
