import { api, reasonOf } from '../../api/client';
import type { Feature, List } from '../../api/types';
import { useQuery } from '../../api/useQuery';
import { usePermission, useSession } from '../../session/SessionProvider';
import { Loaded } from '../../ui/Loaded';
import { useNotice } from '../../ui/Notices';
import { useTitle } from '../../ui/useTitle';

export function FeaturesPage() {
  useTitle('Modules');
  const { refresh } = useSession();
  const notify = useNotice();
  const mayEdit = usePermission('module:edit');
  const query = useQuery(() => api.get<List<Feature>>('/api/modules'));

  async function setEnabled(feature: Feature, enabled: boolean) {
    try {
      await api.put(`/api/modules/${feature.key}`, { enabled });
      await refresh();
      notify(`${feature.name} switched ${enabled ? 'on' : 'off'}.`);
      query.refetch();
    } catch (error) {
      notify(reasonOf(error));
    }
  }

  return (
    <>
      <div className="headline"><h1>Modules</h1></div>
      <Loaded query={query}>
        {({ items }) => items.length === 0 ? <p className="card blank">No modules yet.</p> : (
          <ul className="card entries">
            {items.map((feature) => (
              <li key={feature.key}>
                <p><b>{feature.name}</b><small>{feature.description}</small></p>
                <input className="toggle" type="checkbox" role="switch" aria-label={`${feature.name} module`} checked={feature.enabled}
                  disabled={!mayEdit} onChange={(event) => setEnabled(feature, event.target.checked)} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}
