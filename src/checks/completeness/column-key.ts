import { slug } from '../../base/identity';
import { withoutNumbers } from '../../browser/labels';
import type { Column } from '../../schema/observation';

export const NOUNS = { column: 'column', term: 'detail' };

/** A header's name without its counts and the arrows of its sorting. */
export const withoutSigns = (name: string): string => withoutNumbers(name.replace(/[▲▼△▽↑↓↕⇅▴▾]/gu, ' '));

export const columnKey = ({ kind, name }: Pick<Column, 'kind' | 'name'>): string => `${NOUNS[kind]}:${slug(withoutSigns(name))}`;
