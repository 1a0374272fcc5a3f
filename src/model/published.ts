import { z } from 'zod';
import { decisionsSchema } from './decisions';
import { goalReportSchema, goalsSchema } from './goal';
import { flowsFileSchema, mapReportSchema } from './map';
import { domainPlanSchema } from './plan';
import { reportSchema } from './report';
import { sourceReportSchema } from './source-report';
import { verificationSchema } from './verify';

const PUBLISHED = {
  plan: domainPlanSchema,
  decisions: decisionsSchema,
  report: reportSchema,
  source: sourceReportSchema,
  goals: goalsSchema,
  'goal-report': goalReportSchema,
  verification: verificationSchema,
  flows: flowsFileSchema,
  map: mapReportSchema,
};
export const SCHEMA_NAMES = Object.keys(PUBLISHED) as (keyof typeof PUBLISHED)[];

/** As `input`, what a later release adds to its output breaks no validator. */
export const jsonSchemaOf = (name: keyof typeof PUBLISHED): object => ({
  title: `playwright-parity ${name}`,
  ...z.toJSONSchema(PUBLISHED[name], { io: 'input', target: 'draft-7' }),
});
