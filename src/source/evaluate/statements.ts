import type { TSESTree } from '@typescript-eslint/typescript-estree';
import { and, condition, not, or, type Formula } from '../gates/formula';
import { noteAssignedFault } from '../validation/hand-written';
import { bindPattern, declareVariables, hoist } from './bindings';
import { equals, truthOf } from './conditions';
import { itemsOf } from './lists';
import type { Machine } from './machine';
import { placeOf } from './operands';
import { ANY, constant, fieldsOf, freshKey, listOf, NOTHING, type Guarded, type Scope } from './values';

/** One call in progress. `exits` collects the conditions of `break` and `continue`. */
export interface Frame {
  depth: number;
  returns: Guarded[];
  exits?: { depth: number; when: Formula[] };
}

/** Runs every branch. Returns the condition under which the statement after these is reached. */
export function runBlock(machine: Machine, body: TSESTree.Node[], scope: Scope, frame: Frame): Formula {
  hoist(machine, body, scope, false);
  const depth = machine.path.length;
  try {
    for (const statement of body) {
      const goesOn = run(machine, statement, scope, frame);
      if (goesOn === false) return false;
      if (goesOn !== true) machine.path.push(goesOn);
    }
    return machine.since(depth);
  } finally {
    machine.path.length = depth;
  }
}

function branch(machine: Machine, when: Formula, node: TSESTree.Node | null, scope: Scope, frame: Frame): Formula {
  return when === false || !node ? true : machine.under(when, () => run(machine, node, scope, frame));
}

function fork(test: Formula, yes: Formula, no: Formula): Formula {
  return yes === true && no === true ? true : or(and(test, yes), and(not(test), no));
}

/** Runs a loop body or a switch case, out of which `break` leads to what follows. */
function breakable(machine: Machine, when: Formula, frame: Frame, work: (inner: Frame) => Formula): Formula {
  const before = frame.returns.length;
  return machine.under(when, () => {
    const exits = { depth: machine.path.length, when: [] as Formula[] };
    const ends = work({ ...frame, exits });
    return frame.returns.length === before || or(not(when), ends, ...exits.when);
  });
}

function runLoop(machine: Machine, node: TSESTree.ForOfStatement | TSESTree.ForInStatement, scope: Scope, frame: Frame): Formula {
  const source = machine.evaluate(node.right, scope);
  const keys = fieldsOf(source).map(([key]) => constant(key));
  const { items, repeated } = itemsOf(node.type === 'ForOfStatement' ? source : keys.length > 0 ? listOf(keys) : ANY);
  let goesOn: Formula = true;
  for (const item of items) {
    const when = and(goesOn, item.when, repeated ? condition(freshKey()) : true);
    if (when === false) continue;
    goesOn = and(
      goesOn,
      breakable(machine, when, frame, (inner) => {
        const turn = machine.scope(scope);
        const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0].id : node.left;
        bindPattern(machine, target, () => item.value, turn);
        return run(machine, node.body, turn, inner);
      }),
    );
  }
  return goesOn;
}

function runSwitch(machine: Machine, node: TSESTree.SwitchStatement, scope: Scope, frame: Frame): Formula {
  const subject = machine.evaluate(node.discriminant, scope);
  const tests = node.cases.map(({ test }) => (test ? equals(machine, subject, machine.evaluate(test, scope)) : false));
  let entered: Formula = false;
  return and(
    ...node.cases.map(({ test, consequent }, index) => {
      entered = or(entered, test ? (tests[index] ?? false) : not(or(...tests)));
      if (consequent.length === 0 || entered === false) return true;
      const when = entered;
      entered = false;
      return breakable(machine, when, frame, (inner) => runBlock(machine, consequent, machine.scope(scope), inner));
    }),
  );
}

function run(machine: Machine, node: TSESTree.Node, scope: Scope, frame: Frame): Formula {
  switch (node.type) {
    case 'ExpressionStatement':
      machine.evaluate(node.expression, scope);
      return true;
    case 'VariableDeclaration':
      for (const initialise of declareVariables(machine, node, scope)) initialise();
      return true;
    case 'ExportNamedDeclaration':
      return node.declaration ? run(machine, node.declaration, scope, frame) : true;
    case 'ReturnStatement': {
      const value = node.argument ? machine.evaluate(node.argument, scope) : NOTHING;
      if (machine.validators > 0) noteAssignedFault(machine, 'errors', undefined, value, placeOf(node, scope));
      frame.returns.push({ when: machine.since(frame.depth), value });
      return false;
    }
    case 'ThrowStatement':
      machine.evaluate(node.argument, scope);
      if (machine.refusals?.byThrowing) machine.refuse();
      return false;
    case 'BreakStatement':
    case 'ContinueStatement':
      frame.exits?.when.push(machine.since(frame.exits.depth));
      return false;
    case 'BlockStatement':
      return runBlock(machine, node.body, machine.scope(scope), frame);
    case 'IfStatement': {
      const test = truthOf(machine, machine.evaluate(node.test, scope));
      return fork(
        test,
        branch(machine, test, node.consequent, scope, frame),
        branch(machine, not(test), node.alternate, scope, frame),
      );
    }
    case 'TryStatement': {
      const ends = run(machine, node.block, scope, frame);
      if (node.handler) {
        // A handler runs for its effects; what a function returns is what it returns when all goes well.
        const caught = machine.scope(scope);
        if (node.handler.param) bindPattern(machine, node.handler.param, () => ANY, caught);
        branch(machine, condition(freshKey()), node.handler.body, caught, { depth: frame.depth, returns: [] });
      }
      return and(ends, branch(machine, true, node.finalizer, scope, frame));
    }
    case 'ForOfStatement':
    case 'ForInStatement':
      return runLoop(machine, node, scope, frame);
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return breakable(machine, condition(freshKey()), frame, (inner) => {
        const turn = machine.scope(scope);
        if (node.type === 'ForStatement' && node.init?.type === 'VariableDeclaration') {
          for (const { id } of node.init.declarations) bindPattern(machine, id, () => ANY, turn);
        }
        return run(machine, node.body, turn, inner);
      });
    case 'SwitchStatement':
      return runSwitch(machine, node, scope, frame);
    case 'LabeledStatement':
      return run(machine, node.body, scope, frame);
    default:
      return true;
  }
}
