import { useEffect, useRef, useState, type CSSProperties, type FocusEvent, type KeyboardEvent, type PropsWithChildren } from 'react';
import { createPortal } from 'react-dom';

const WIDTH = 168;

export function RowMenu({ label, children }: PropsWithChildren<{ label: string }>) {
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const [placement, setPlacement] = useState<CSSProperties>();

  useEffect(() => {
    if (placement) menu.current?.querySelector('button')?.focus();
  }, [placement]);

  function show(anchor: HTMLElement) {
    const { right, bottom } = anchor.getBoundingClientRect();
    setPlacement({ top: bottom + window.scrollY + 4, left: Math.max(8, right + window.scrollX - WIDTH), width: WIDTH });
  }

  function hide() {
    button.current?.focus();
    setPlacement(undefined);
  }

  function handleKey(event: KeyboardEvent<HTMLElement>) {
    if (event.key === 'Escape' || event.key === 'Tab') hide();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const items = [...event.currentTarget.querySelectorAll('button')];
    const index = items.findIndex((item) => item === document.activeElement) + (event.key === 'ArrowDown' ? 1 : -1);
    items.at(index % items.length)?.focus();
  }

  function handleBlur({ currentTarget, relatedTarget }: FocusEvent) {
    if (relatedTarget !== button.current && !currentTarget.contains(relatedTarget)) setPlacement(undefined);
  }

  return (
    <>
      <button ref={button} className="kebab" aria-label={label} aria-haspopup="menu" aria-expanded={Boolean(placement)}
        onClick={(event) => (placement ? hide() : show(event.currentTarget))}>
        <svg viewBox="0 0 16 4" width="16" aria-hidden="true"><path d="M2 2h0M8 2h0M14 2h0" /></svg>
      </button>
      {placement && createPortal(
        <div ref={menu} className="popup" role="menu" aria-label={label} style={placement}
          onClick={hide} onKeyDown={handleKey} onBlur={handleBlur}>
          {children}
        </div>,
        document.body,
      )}
    </>
  );
}
