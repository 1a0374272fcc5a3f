import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { locationsOf, modulesOf, permissionsOf } from '../access.js';
import { HttpError } from '../errors.js';

// Browsers share cookies between the ports of a host. Both front ends call this API, so one session serves both.
const COOKIE = 'harbour_session';

const tokenOf = (request) => request.headers.cookie?.match(new RegExp(`(?:^|; )${COOKIE}=([^;]+)`))?.[1];

const findActor = (db, matches) =>
  db.accounts.flatMap((account) => account.users.map((user) => ({ account, user }))).find(({ user }) => !user.archived && matches(user));

function describe(actor) {
  if (!actor) return { user: null, permissions: [], modules: [], locations: [] };
  return {
    user: { id: actor.user.id, name: actor.user.name, username: actor.user.username, account: actor.account.name },
    permissions: permissionsOf(actor),
    modules: modulesOf(actor),
    locations: locationsOf(actor).map(({ id, name }) => ({ id, name })),
  };
}

export function identify(request, _response, next) {
  const userId = request.sessions.get(tokenOf(request));
  request.actor = findActor(request.db, (user) => user.id === userId);
  next();
}

export const session = Router();

session.get('/session', (request, response) => response.json(describe(request.actor)));

session.post('/session', (request, response) => {
  const { username, password } = request.body;
  const actor = findActor(request.db, (user) => user.username && user.username === username && user.password === password);
  if (!actor) throw new HttpError(401, 'The username or password is wrong.');
  const token = randomUUID();
  request.sessions.set(token, actor.user.id);
  response.cookie(COOKIE, token, { httpOnly: true, sameSite: 'lax' }).json(describe(actor));
});

session.delete('/session', (request, response) => {
  request.sessions.delete(tokenOf(request));
  response.clearCookie(COOKIE).json(describe(undefined));
});
