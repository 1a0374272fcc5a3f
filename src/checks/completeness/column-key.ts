import { slug } from '../../model/ids';
import { withoutNumbers } from '../../match/labels';
import type { Column } from '../../model/observation';

export const NOUNS = { column: 'column', term: 'detail' };

/** A header's name without its counts and the arrows of its sorting. */
export const withoutSigns = (name: string): string => withoutNumbers(name.replace(/[▲▼△▽↑↓↕⇅▴▾]/gu, ' '));

export const columnKey = ({ kind, name }: Pick<Column, 'kind' | 'name'>): string => `${NOUNS[kind]}:${slug(withoutSigns(name))}`;
