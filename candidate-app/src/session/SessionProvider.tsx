import { createContext, useContext, useEffect, useState, type PropsWithChildren } from 'react';
import { api } from '../api/client';
import type { Session } from '../api/types';

interface SessionValue extends Session {
  refresh: () => Promise<void>;
  logIn: (username: string, password: string) => Promise<void>;
  logOut: () => Promise<void>;
}

const SIGNED_OUT: Session = { user: null, permissions: [], modules: [], locations: [] };
const SessionContext = createContext<SessionValue | null>(null);

export function SessionProvider({ children }: PropsWithChildren) {
  const [session, setSession] = useState<Session>();
  const refresh = () => api.get<Session>('/api/session').then(setSession);
  const logIn = (username: string, password: string) => api.post<Session>('/api/session', { username, password }).then(setSession);
  const logOut = () => api.delete<Session>('/api/session').then(setSession);

  useEffect(() => {
    refresh().catch(() => setSession(SIGNED_OUT));
  }, []);

  return session && <SessionContext value={{ ...session, refresh, logIn, logOut }}>{children}</SessionContext>;
}

export function useSession(): SessionValue {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession needs a SessionProvider.');
  return session;
}

export function usePermission(permission: string): boolean {
  return useSession().permissions.includes(permission);
}
