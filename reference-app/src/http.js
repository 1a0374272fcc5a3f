async function send(method, url, body) {
  const json = body !== undefined && !(body instanceof FormData);
  const options = json ? { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) } : { method, body };
  const response = await fetch(url, options).catch(() => {
    throw new Error('The server could not be reached.');
  });
  if (response.ok) return response.status === 204 ? null : response.json();
  const problem = await response.json().catch(() => null);
  throw new Error(problem?.message ?? 'Something went wrong.');
}

export function withQuery(url, params = {}) {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value !== '')).toString();
  return query ? `${url}?${query}` : url;
}

export const http = {
  get: (url, params) => send('GET', withQuery(url, params)),
  post: (url, body) => send('POST', url, body),
  put: (url, body) => send('PUT', url, body),
  delete: (url) => send('DELETE', url),
};
