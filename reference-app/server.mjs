import { fileURLToPath } from 'node:url';
import express from 'express';
import { build } from 'vite';
import { createApi } from './api/index.js';

const port = Number(process.env.PORT ?? 4310);
const root = fileURLToPath(new URL('.', import.meta.url));
// A folder for each port lets two copies run at once.
const outDir = fileURLToPath(new URL(`dist/${port}`, import.meta.url));

// A test runner that starts this server sets its own NODE_ENV, which would give a development build.
process.env.NODE_ENV = 'production';
await build({ root, logLevel: 'error', build: { outDir, emptyOutDir: true } });

express()
  .use('/api', createApi())
  .use(express.static(outDir))
  .get('/{*path}', (_request, response) => response.sendFile('index.html', { root: outDir }))
  .listen(port, '127.0.0.1', (error) => {
    if (error) {
      console.error(`The reference app cannot listen on port ${port}: ${error.message}`);
      process.exit(1);
    }
    console.log(`Reference app: http://127.0.0.1:${port}`);
  });
