import { useNavigate, useSearchParams } from 'react-router';
import { useSession } from '../session/SessionProvider';
import { Field, Form, textOf } from '../ui/Form';
import { useTitle } from '../ui/useTitle';

export function SignInPage() {
  useTitle('Sign in');
  const { logIn } = useSession();
  const [params] = useSearchParams();
  const navigate = useNavigate();

  async function submit(values: FormData) {
    await logIn(textOf(values, 'username'), String(values.get('password')));
    await navigate(params.get('redirect') ?? '/customers/dashboard', { replace: true });
  }

  return (
    <main className="gate">
      <p className="logo">Harbour Desk</p>
      <section className="card">
        <h1>Sign in</h1>
        <Form onSubmit={submit}>
          <Field label="Username"><input name="username" autoComplete="username" required /></Field>
          <Field label="Password"><input name="password" type="password" autoComplete="current-password" required /></Field>
          <button className="button button--solid">Sign in</button>
        </Form>
      </section>
    </main>
  );
}
