import { useEffect, useState } from 'react';
import { Link, NavLink, Outlet, useLocation } from 'react-router';
import { reasonOf } from '../api/client';
import { Can } from '../session/guards';
import { useSession } from '../session/SessionProvider';
import { useNotice } from '../ui/Notices';
import { t } from './translate';

export function Frame() {
  const { user, logOut } = useSession();
  const { pathname } = useLocation();
  const notify = useNotice();
  const [expanded, setExpanded] = useState(false);
  useEffect(() => setExpanded(false), [pathname]);

  return (
    <>
      <header className="masthead" data-expanded={expanded}>
        <Link className="logo" to="/customers/dashboard">Harbour Desk</Link>
        <button className="button masthead__toggle" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>Menu</button>
        <nav className="masthead__links" aria-label="Main">
          <ul>
            <Can permission="customer:view"><li><NavLink to="/customers/dashboard">{t('nav.dashboard')}</NavLink></li></Can>
            <Can permission="customer:view"><li><NavLink to="/customers" end>{t('nav.customers')}</NavLink></li></Can>
          </ul>
          <ul aria-label={t('nav.settings')}>
            <Can permission="user:view"><li><NavLink to="/settings/users">{t('nav.users')}</NavLink></li></Can>
            <Can permission="role:view"><li><NavLink to="/settings/roles">{t('nav.roles')}</NavLink></li></Can>
            <Can permission="location:view"><li><NavLink to="/settings/sites">{t('nav.locations')}</NavLink></li></Can>
            <Can permission="module:view"><li><NavLink to="/settings/modules">{t('nav.modules')}</NavLink></li></Can>
          </ul>
        </nav>
        <div className="masthead__account">
          <p><b>{user?.name}</b><small>{user?.account}</small></p>
          <button className="button" onClick={() => logOut().catch((error: unknown) => notify(reasonOf(error)))}>Sign out</button>
        </div>
      </header>
      <main className="screen"><Outlet /></main>
    </>
  );
}
