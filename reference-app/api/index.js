import express from 'express';
import { requireSession } from './access.js';
import { HttpError, sendError } from './errors.js';
import { customers } from './routes/customers.js';
import { files } from './routes/files.js';
import { notes } from './routes/notes.js';
import { identify, session } from './routes/session.js';
import { settings } from './routes/settings.js';
import { users } from './routes/users.js';
import { seed } from './seed.js';

export function createApi() {
  let db = seed();
  // Kept apart from the data, so that a reset signs nobody out.
  const sessions = new Map();
  const api = express.Router();

  api.use(express.json(), (request, response, next) => {
    Object.assign(request, { db, sessions, body: request.body ?? {} });
    response.set('Cache-Control', 'no-store');
    next();
  });
  api.post('/reset', (_request, response) => {
    db = seed();
    response.status(204).end();
  });
  api.use(identify, session);
  api.use(requireSession, customers, files, notes, users, settings);
  api.use(() => {
    throw new HttpError(404, 'There is no such endpoint.');
  });
  api.use(sendError);
  return api;
}
