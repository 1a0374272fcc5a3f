import type { PropsWithChildren, ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { ForbiddenPage } from '../shell/ForbiddenPage';
import { useSession } from './SessionProvider';

type Rule = PropsWithChildren<{ permission: string; module?: string }>;

/** Shows its children only to a user who holds the permission, and only while the module, if any, is on. */
export function Can({ permission, module, fallback = null, children }: Rule & { fallback?: ReactNode }) {
  const { permissions, modules } = useSession();
  return permissions.includes(permission) && (!module || modules.includes(module)) ? children : fallback;
}

export function Protected({ permission, module, children }: Rule) {
  return <Can permission={permission} module={module} fallback={<ForbiddenPage />}>{children}</Can>;
}

export function RequireUser({ children }: PropsWithChildren) {
  const { user } = useSession();
  const { pathname, search } = useLocation();
  return user ? children : <Navigate to={`/login?${new URLSearchParams({ redirect: pathname + search })}`} replace />;
}
