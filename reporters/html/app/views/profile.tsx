import type { VNode } from 'preact';
import { humanise } from '../../../../src/text/words';
import type { LoginProfile, Scores } from '../../../../src/model/profile';
import { counted, number } from '../model/wording';
import { usePage } from '../parts/context';
import { Fold, Section, Table } from '../parts/layout';

const SCORES: (keyof Scores)[] = ['volume', 'usability', 'variety', 'configuration', 'safety'];

function Login({
  login: { name, rows, scores, can, cannot, grants = [] },
  isChosen,
}: {
  login: LoginProfile;
  isChosen: boolean;
}): VNode {
  return (
    <>
      <th scope="row">
        {name || 'Signed out'} {isChosen && <span class="tag">Used</span>}
      </th>
      <td>{number(rows)}</td>
      {SCORES.map((score) => (
        <td>
          {scores[score].toFixed(2)}
          <span class="meter" style={{ '--share': `${100 * scores[score]}%` }} />
        </td>
      ))}
      <td class="wide">
        <Fold summary={`${counted(can.length, 'route')}, ${counted(grants.length, 'right')}`}>
          <p>{can.join(', ')}</p>
          <p class="muted">{grants.join(', ')}</p>
        </Fold>
        {cannot.map(({ route, reason }) => (
          <p>
            Gap on <code>{route}</code>: {reason}
          </p>
        ))}
      </td>
    </>
  );
}

export function Profile(): VNode | null {
  const { profile } = usePage().model.report;
  if (!profile) return null;
  return (
    <Section title="Capability profile" about={profile.why[0] ?? 'What each login can exercise.'}>
      <Table
        label="Logins"
        headers={['Login', 'Rows', ...SCORES.map(humanise), 'Reaches']}
        items={profile.logins}
        row={(login) => <Login login={login} isChosen={login.name === profile.login} />}
      />
    </Section>
  );
}
