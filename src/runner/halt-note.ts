// How a worker tells the other processes of its run that it cannot go on.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { Halt } from '../model/errors';
import { replaceFile } from '../system/files';
import { scrub } from '../secrets/known';
import { parseJson } from '../text/json';

const ROOM = 4096;
const noteSchema = z.object({ run: z.string(), problem: z.string(), nextStep: z.string() });
const fileIn = (vault: string): string => path.join(vault, 'halt');

interface Run {
  id: string;
  vault?: string;
}

/** Takes the room for the note beforehand, since its news may be that the disk is full. */
export const reserveHaltNote = (vault: string): void => replaceFile(fileIn(vault), ' '.repeat(ROOM));

export function readHalt({ id, vault }: Run): Halt | undefined {
  try {
    const note = noteSchema.safeParse(parseJson(readFileSync(fileIn(vault ?? ''), 'utf8').trim())).data;
    return note?.run === id ? new Halt(note.problem, note.nextStep) : undefined;
  } catch {
    // The run has no vault, or has ended.
    return undefined;
  }
}

/** The first halt of a run is its cause, and is the one that is returned. */
export function noteHalt(run: Run, halt: Halt): Halt {
  const first = readHalt(run);
  const text = JSON.stringify({ run: run.id, problem: scrub(halt.problem), nextStep: halt.nextStep });
  try {
    if (!first && run.vault !== undefined) writeFileSync(fileIn(run.vault), text.padEnd(ROOM / 2), { flag: 'r+' });
  } catch {
    // The test that met it still fails with its words.
  }
  return first ?? halt;
}
