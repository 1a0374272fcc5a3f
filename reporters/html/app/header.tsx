import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { scopeLabel } from '../../scope';
import { verdictStatus } from '../../status';
import { linkTo } from './model/address';
import { number } from './model/wording';
import { usePage } from './parts/context';
import { Badge } from './parts/marks';
import { viewsOf, type View } from './views';

import { withStorage } from './model/storage';

const THEME = 'parity-theme';

function ThemeButton(): VNode {
  const [theme, setTheme] = useState(() => withStorage((storage) => storage.getItem(THEME)) ?? '');
  useLayoutEffect(() => document.documentElement.setAttribute('data-theme', theme), [theme]);
  const toggle = (): void => {
    const isDark = theme === '' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
    const next = isDark ? 'light' : 'dark';
    withStorage((storage) => storage.setItem(THEME, next));
    setTheme(next);
  };
  return (
    <button class="theme" aria-label="Switch between light and dark" title="Switch between light and dark" onClick={toggle} />
  );
}

export function Header({ view }: { view: View }): VNode {
  const { model, address, selection } = usePage();
  const { verdict, mode } = model.report;
  const [status, scope] = [verdictStatus(verdict, mode), scopeLabel(model.report)];
  const views = viewsOf(model);
  const amounts = useMemo(() => views.map(({ amount }) => amount?.(selection) ?? 0), [selection]);
  return (
    <header class="top">
      <p class="brand">{mode === 'run' ? 'Parity report' : 'Parity comparison'}</p>
      <nav aria-label="Views">
        {views.map((each, index) => (
          <a href={linkTo(address, { view: each.name })} aria-current={each === view ? 'page' : undefined}>
            {each.title} {amounts[index] ? <span class="amount">{number(amounts[index])}</span> : null}
          </a>
        ))}
      </nav>
      <Badge status={scope ? { ...status, label: `${status.label}: ${scope}` } : status} />
      <ThemeButton />
    </header>
  );
}
