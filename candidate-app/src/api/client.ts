export type Params = Record<string, string | number>;

export function queryString(params: Params): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value !== '') search.set(name, String(value));
  return search.size ? `?${search}` : '';
}

function encode(body?: object): RequestInit {
  if (!body || body instanceof FormData) return { body };
  return { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
}

async function request<T>(method: string, url: string, body?: object): Promise<T> {
  let response: Response;
  try {
    response = await fetch(url, { method, ...encode(body) });
  } catch (cause) {
    throw new Error('The server could not be reached.', { cause });
  }
  if (!response.ok) {
    const problem: { message?: string } | null = await response.json().catch(() => null);
    throw new Error(problem?.message ?? 'Something went wrong.');
  }
  return response.status === 204 ? (null as T) : response.json();
}

export const api = {
  get: <T>(url: string, params: Params = {}) => request<T>('GET', url + queryString(params)),
  post: <T>(url: string, body?: object) => request<T>('POST', url, body),
  put: <T>(url: string, body: object) => request<T>('PUT', url, body),
  delete: <T>(url: string) => request<T>('DELETE', url),
};

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
