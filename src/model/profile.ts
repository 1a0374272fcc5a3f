import { z } from 'zod';

const dataGapSchema = z.strictObject({ route: z.string(), subject: z.string(), reason: z.string() });
export type DataGap = z.infer<typeof dataGapSchema>;

/** Each runs from 0 to 1. */
const scoresSchema = z.strictObject({
  volume: z.number(),
  usability: z.number(),
  variety: z.number(),
  configuration: z.number(),
  safety: z.number(),
});
export type Scores = z.infer<typeof scoresSchema>;

const loginProfileSchema = z.strictObject({
  name: z.string(),
  rows: z.number().int(),
  scores: scoresSchema,
  /** The routes that it can open. */
  can: z.array(z.string()),
  /** What it cannot exercise. Each counts in the denominator of a run with this login. */
  cannot: z.array(dataGapSchema),
  /** The path of its best record, for each route that shows one. */
  records: z.record(z.string(), z.string()),
  /** Its permissions, and its modules as `NAME@module`, where the app is told them. */
  grants: z.array(z.string()).optional(),
});
export type LoginProfile = z.infer<typeof loginProfileSchema>;

/** `parity/profile.yaml`: what each login can exercise, and which one the plan was made with. */
export const profileSchema = z.strictObject({
  schemaVersion: z.literal(1),
  login: z.string(),
  why: z.array(z.string()),
  /** The request that tells the front end its rights. */
  grantsAt: z.string().optional(),
  /** The best first. */
  logins: z.array(loginProfileSchema),
});
export type Profile = z.infer<typeof profileSchema>;
