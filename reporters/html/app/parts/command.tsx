import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

export function Command({ text }: { text: string }): VNode {
  const code = useRef<HTMLElement>(null);
  const [said, setSaid] = useState({ of: '', words: '' });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setSaid({ of: text, words: 'Copied' });
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setSaid({ of: text, words: 'Selected' });
    }
  };
  return (
    <div class="command">
      <code ref={code}>
        {text
          .split(/( --[\w-]+)/)
          .map((piece, index) => (index % 2 === 0 ? piece : [' ', <span class="flag">{piece.slice(1)}</span>]))}
      </code>
      <button onClick={copy} aria-live="polite">
        {said.of === text ? said.words : 'Copy'}
      </button>
    </div>
  );
}
