import { cloneElement, createContext, useContext, useId, useRef, useState } from 'react';
import type { InputHTMLAttributes, PropsWithChildren, ReactElement, SyntheticEvent } from 'react';
import { reasonOf } from '../api/client';
import { problemWith } from './rules';

type Problems = Record<string, string | undefined>;
export type Submit = (values: FormData) => Promise<void>;

const ProblemsContext = createContext<Problems>({});

export const textOf = (values: FormData, name: string): string => String(values.get(name) ?? '').trim();

export function Form({ onSubmit, children }: PropsWithChildren<{ onSubmit: Submit }>) {
  const [problems, setProblems] = useState<Problems>({});
  const [refusal, setRefusal] = useState('');
  const pending = useRef(false);

  function handleSubmit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const controls = [...form.querySelectorAll<HTMLInputElement>('[name]')];
    setProblems(Object.fromEntries(controls.map((control) => [control.name, problemWith(control)])));
    const firstInvalid = controls.find(problemWith);
    firstInvalid?.focus();
    if (firstInvalid || pending.current) return;
    pending.current = true;
    setRefusal('');
    onSubmit(new FormData(form))
      .catch((error: unknown) => setRefusal(reasonOf(error)))
      .finally(() => (pending.current = false));
  }

  function handleChange(event: SyntheticEvent) {
    const control = event.target as HTMLInputElement;
    if (problems[control.name]) setProblems({ ...problems, [control.name]: problemWith(control) });
  }

  return (
    <form className="form" noValidate onSubmit={handleSubmit} onChange={handleChange}>
      {refusal && <p className="problem" role="alert">{refusal}</p>}
      <ProblemsContext value={problems}>{children}</ProblemsContext>
    </form>
  );
}

export function Field({ label, children }: { label: string; children: ReactElement<InputHTMLAttributes<HTMLElement>> }) {
  const id = useId();
  const problem = useContext(ProblemsContext)[children.props.name ?? ''];
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, problem ? { id, 'aria-invalid': true, 'aria-describedby': `${id}problem` } : { id })}
      {problem && <small id={`${id}problem`}>{problem}</small>}
    </div>
  );
}
