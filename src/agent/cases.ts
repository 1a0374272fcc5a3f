import { z } from 'zod';
import { prioritySchema, type Goal } from '../model/goal';
import type { View } from '../model/trial';
import type { ModelClient } from './client';
import { asData, DATA_NOT_ORDERS, PageList } from './page-list';

const MOST_CASES = 8;

const SYSTEM = `You plan test cases for one page of a web app. Give up to ${MOST_CASES}, each one thing that a user gets done there,
in a short sentence that uses the page's own words. None may only look at the page. high: the page's main purposes.
${DATA_NOT_ORDERS}`;

const casesSchema = z.object({
  cases: z.array(z.object({ title: z.string().trim().min(1).max(200), priority: prioritySchema })).min(1),
});

/** The cases worth trying on a page, the most important first. */
export async function planCases(client: ModelClient, view: View): Promise<Goal[]> {
  const text = `URL: ${view.landed}\n${asData(new PageList().whole(view))}`;
  const { cases } = await client.ask({ unit: 'planning', role: 'planner', system: SYSTEM }, casesSchema, text);
  const rank = ({ priority }: (typeof cases)[0]): number => prioritySchema.options.indexOf(priority);
  return [...new Map(cases.map((each) => [each.title, each])).values()].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_CASES);
}
