// All that a model can do to an app. None of it runs code or takes a selector.
import type { Anthropic } from '@anthropic-ai/sdk';
import { z } from 'zod';
import { conditionSchema, faultSchema } from '../model/condition';

const ref = z.string();
const row = z.string().min(1).optional();
const KEYS = ['Enter', 'Escape', 'Tab', 'Space', 'ArrowUp', 'ArrowDown'] as const;

export const TOOL_INPUTS = {
  navigate: z.strictObject({ path: z.string() }),
  click: z.strictObject({ ref, row }),
  type: z.strictObject({ ref, text: z.string(), row }),
  select: z.strictObject({ ref, option: z.string().min(1), row }),
  press: z.strictObject({ key: z.enum(KEYS) }),
  scroll: z.strictObject({ direction: z.enum(['down', 'up']) }),
  wait: z.strictObject({}),
  read_page: z.strictObject({ find: z.string().optional(), screenshot: z.boolean().optional() }),
  note_finding: z.strictObject({ summary: z.string().min(1), fault: z.enum([...faultSchema.options, 'other']) }),
  finish: z.strictObject({ reached: z.boolean(), summary: z.string(), conditions: z.array(conditionSchema) }),
};
export type ToolName = keyof typeof TOOL_INPUTS;
export type ToolCall = { [N in ToolName]: { name: N; input: z.output<(typeof TOOL_INPUTS)[N]> } }[ToolName];

const DESCRIPTIONS: Record<ToolName, string> = {
  navigate: 'Load a path that the app has shown.',
  click: 'row: a text of the row, for a control that is in each row.',
  type: "Replace a field's text.",
  select: 'Choose an option of a list.',
  press: 'Press a key.',
  scroll: 'Only to load more. Other tools scroll by themselves.',
  wait: 'Wait two seconds.',
  read_page: 'List the page, or its lines that hold "find". Ask for a screenshot only when the look matters.',
  note_finding: 'Note a fault of the last step. silent: a click did nothing.',
  finish:
    'Each condition is one of {shows: text}, {hides: text}, {url: path}, {request: "POST /path", with?: text}, ' +
    '{control: ref, is: shown|absent|enabled|disabled|checked|unchecked}, {field: ref, holds: value}.',
};

/** In page loads: typing may reread the page, and a list is opened before it is chosen from. */
export const TOOL_LIMITS: Record<ToolName, number> = {
  navigate: 3,
  click: 2,
  type: 2,
  select: 3,
  press: 2,
  scroll: 2,
  wait: 2,
  read_page: 2,
  note_finding: 1,
  finish: 1,
};

/** Every request carries these, so the conditions are described in a line, and not by their schema. */
export const TOOLS: Anthropic.Tool[] = (Object.keys(TOOL_INPUTS) as ToolName[]).map((name) => {
  const schema = name === 'finish' ? TOOL_INPUTS.finish.extend({ conditions: z.array(z.looseObject({})) }) : TOOL_INPUTS[name];
  const { properties, required } = z.toJSONSchema(schema, { override: ({ jsonSchema }) => void delete jsonSchema.minLength });
  return { name, description: DESCRIPTIONS[name], input_schema: { type: 'object', properties, required } };
});

/** The call, or what is wrong with it. */
export function parseCall({ name, input }: Anthropic.ToolUseBlock): ToolCall | string {
  if (!Object.hasOwn(TOOL_INPUTS, name))
    return `There is no tool "${name}". The tools are ${Object.keys(TOOL_INPUTS).join(', ')}.`;
  const parsed = TOOL_INPUTS[name as ToolName].safeParse(input);
  return parsed.success ? ({ name, input: parsed.data } as ToolCall) : z.prettifyError(parsed.error);
}
