import path from 'node:path';
import { createJiti } from 'jiti';
import { z } from 'zod';
import { firstLine, ParityError } from '../model/errors';
import { type Inventory, inventorySchema } from '../model/inventory';
import { gatesOf } from './inventory';
import { readText } from './project/files';

/** An inventory as a person or a plug-in writes it: every list may be left out. */
export type SuppliedInventory = Partial<z.input<typeof inventorySchema>>;

/** Reads an app in a framework that has no built-in reader. It returns undefined for a folder that is not its kind. */
export interface SourceReader {
  name: string;
  read: (folder: string) => SuppliedInventory | undefined | Promise<SuppliedInventory | undefined>;
}

function checked(data: unknown, name: string, origin: string): Inventory {
  const defaults = { frameworks: [name], routes: [], controls: [], unresolved: [] };
  const result = inventorySchema.safeParse(
    typeof data === 'object' && data !== null && !Array.isArray(data) ? { ...defaults, ...data } : data,
  );
  if (!result.success)
    throw new ParityError(
      `${origin} is not an inventory:\n${z.prettifyError(result.error)}`,
      'See "Other frameworks" in docs/source.md.',
    );
  return result.data.gates.length > 0 ? result.data : { ...result.data, gates: gatesOf(result.data) };
}

export function inventoryFromFile(file: string): Inventory {
  let data: unknown;
  try {
    data = JSON.parse(readText(file));
  } catch (error) {
    throw new ParityError(`Cannot read the inventory ${file}: ${firstLine(error)}`, 'Check `source.inventory` in the config.');
  }
  return checked(data, 'supplied', file);
}

export async function inventoryFromReaders(modules: string[], root: string, folder: string): Promise<Inventory | undefined> {
  for (const module of modules) {
    let reader: SourceReader;
    let data: SuppliedInventory | undefined;
    try {
      reader = await createJiti(path.join(root, 'index.js'), { fsCache: false }).import<SourceReader>(
        module.startsWith('.') ? path.resolve(root, module) : module,
        { default: true },
      );
      data = await reader.read(folder);
    } catch (error) {
      throw new ParityError(
        `The reader ${module} failed: ${firstLine(error)}`,
        'Its default export must be `{ name, read(folder) }`.',
      );
    }
    if (data !== undefined) return checked(data, reader.name, `What the reader ${module} returned`);
  }
  return undefined;
}
