import { useEffect, useState, type DependencyList } from 'react';
import { reasonOf } from './client';

export interface Query<T> {
  data?: T;
  error?: string;
  refetch: () => void;
}

/** Keeps the last result on screen while the next one loads. */
export function useQuery<T>(fetcher: () => Promise<T>, deps: DependencyList = []): Query<T> {
  const [result, setResult] = useState<{ data?: T; error?: string }>({});
  const [version, setVersion] = useState(0);

  useEffect(() => {
    let superseded = false;
    fetcher().then(
      (data) => superseded || setResult({ data }),
      (error: unknown) => superseded || setResult({ error: reasonOf(error) }),
    );
    return () => {
      superseded = true;
    };
  }, [version, ...deps]);

  return { ...result, refetch: () => setVersion((current) => current + 1) };
}
