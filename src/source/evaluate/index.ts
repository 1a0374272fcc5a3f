import type { GateHelper } from '../../model/source-options';
import type { Project } from '../project/project';
import { invoke } from './calls';
import { evaluate } from './expressions';
import { Machine, type Dialect } from './machine';
import { member } from './members';

export const newMachine = (project: Project, dialects: Dialect[], helpers: GateHelper[]): Machine =>
  new Machine(project, dialects, helpers, { evaluate, invoke, member });
