import http from 'node:http';
import { fileURLToPath } from 'node:url';
import express from 'express';
import { build } from 'vite';

const port = Number(process.env.PORT ?? 4320);
const apiUrl = process.env.API_URL ?? 'http://127.0.0.1:4310';
const root = fileURLToPath(new URL('.', import.meta.url));
// A folder for each port lets two copies run at once.
const outDir = fileURLToPath(new URL(`dist/${port}`, import.meta.url));

function forwardToApi(request, response) {
  // A new connection each time: a pooled one can be closed by the API just as it is reused.
  const options = { path: request.originalUrl, method: request.method, headers: request.headers, agent: false };
  const upstream = http.request(apiUrl, options, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
  upstream.on('error', () => {
    if (response.headersSent) response.destroy();
    else response.status(502).json({ message: `The API at ${apiUrl} did not answer.` });
  });
  request.pipe(upstream);
}

// A test runner that starts this server sets its own NODE_ENV, which would give a development build.
process.env.NODE_ENV = 'production';
await build({ root, logLevel: 'error', build: { outDir, emptyOutDir: true } });

express()
  .use('/api', forwardToApi)
  .use(express.static(outDir))
  .get('/{*path}', (_request, response) => response.sendFile('index.html', { root: outDir }))
  .listen(port, '127.0.0.1', (error) => {
    if (error) {
      console.error(`The candidate app cannot listen on port ${port}: ${error.message}`);
      process.exit(1);
    }
    console.log(`Candidate app: http://127.0.0.1:${port}`);
  });
