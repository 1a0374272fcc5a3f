import { useId, useState, type KeyboardEvent } from 'react';

interface PickerProps {
  label: string;
  choices: { value: string; label: string }[];
  value: string;
  onChange: (value: string) => void;
}

export function Picker({ label, choices, value, onChange }: PickerProps) {
  const id = useId();
  const [cursor, setCursor] = useState<number>();
  const open = cursor !== undefined;
  const chosen = Math.max(0, choices.findIndex((choice) => choice.value === value));

  function pick(index: number) {
    setCursor(undefined);
    onChange(choices[index].value);
  }

  function handleKey(event: KeyboardEvent) {
    if (event.key === 'Escape') setCursor(undefined);
    if (!['ArrowDown', 'ArrowUp', 'Enter', ' '].includes(event.key)) return;
    event.preventDefault();
    if (!open) setCursor(chosen);
    else if (event.key === 'ArrowDown') setCursor((cursor + 1) % choices.length);
    else if (event.key === 'ArrowUp') setCursor((cursor + choices.length - 1) % choices.length);
    else pick(cursor);
  }

  return (
    <div className="picker">
      <button className="button" role="combobox" aria-label={label} aria-expanded={open} aria-controls={id}
        aria-activedescendant={open ? id + cursor : undefined}
        onClick={() => setCursor(open ? undefined : chosen)} onBlur={() => setCursor(undefined)} onKeyDown={handleKey}>
        {choices[chosen].label}
      </button>
      {open && (
        <div id={id} className="popup" role="listbox" aria-label={label} onMouseDown={(event) => event.preventDefault()}>
          {choices.map((choice, index) => (
            <div key={choice.value} id={id + index} role="option" aria-selected={index === chosen} data-cursor={index === cursor}
              onClick={() => pick(index)}>
              {choice.label}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
