// The only test of a project whose plan cannot be read.
import { test } from '@playwright/test';
import { readPlan } from '../plan/plan-files';
import { laneOf } from './projects';

test('the plan can be read', () => {
  const lane = laneOf(test.info().project);
  if (lane) readPlan(lane.config);
});
