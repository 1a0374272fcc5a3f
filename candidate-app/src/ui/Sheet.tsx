import { useId, useLayoutEffect, useRef, type PropsWithChildren } from 'react';
import { createPortal } from 'react-dom';
import { Form, type Submit } from './Form';

interface SheetProps {
  heading: string;
  confirmLabel: string;
  destructive?: boolean;
  onConfirm: Submit;
  onClose: () => void;
}

/** A modal form, which closes once `onConfirm` has succeeded. */
export function Sheet({ heading, confirmLabel, destructive, onConfirm, onClose, children }: PropsWithChildren<SheetProps>) {
  const ref = useRef<HTMLDialogElement>(null);
  const headingId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return createPortal(
    <dialog ref={ref} className="sheet" aria-labelledby={headingId} onClose={onClose}>
      <h2 id={headingId}>{heading}</h2>
      <Form onSubmit={(values) => onConfirm(values).then(onClose)}>
        {children}
        <footer>
          <button type="button" className="button" onClick={onClose}>Cancel</button>
          <button className={destructive ? 'button button--destructive' : 'button button--solid'}>{confirmLabel}</button>
        </footer>
      </Form>
    </dialog>,
    document.body,
  );
}
