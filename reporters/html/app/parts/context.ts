import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Model } from '../model';
import type { Address } from '../model/address';
import type { Selection } from '../model/selection';

interface Page {
  model: Model;
  address: Address;
  selection: Selection;
  /** Paper cannot be unfolded, so more is shown at once. */
  isPrinting: boolean;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error('A part of the report was drawn outside of its page.');
  return page;
}
