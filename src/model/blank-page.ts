/** An empty page on the app's origin, which never reaches its server. Going there keeps the renderer, and its compiled code. */
export const BLANK_PATH = '/__parity-blank__';

export const EMPTY_PAGE = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' };
