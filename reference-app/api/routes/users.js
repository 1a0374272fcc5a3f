import { Router } from 'express';
import { requireLocation, requirePermission } from '../access.js';
import { findById, HttpError } from '../errors.js';
import { email, oneOf, text } from '../input.js';
import { search, sortBy } from '../listing.js';

const usersOf = ({ account, user }) =>
  account.users.filter((other) => user.locationId === null || other.locationId === user.locationId);

const userOf = (request) => findById(usersOf(request.actor), request.params.id, 'user');

function present({ account }, { id, name, email, roleId, locationId, archived }) {
  const role = account.roles.find((item) => item.id === roleId).name;
  const location = account.locations.find((item) => item.id === locationId)?.name ?? 'All locations';
  return { id, name, email, roleId, role, locationId, location, archived };
}

function read({ actor, body }, existing) {
  const fields = {
    name: text(body.name, 'Name', { min: 2, max: 60 }),
    email: email(body.email),
    roleId: oneOf(body.roleId, 'Role', actor.account.roles.map((role) => role.id)),
    locationId: requireLocation(actor, body.locationId ?? null),
  };
  if (actor.account.users.some((user) => user !== existing && user.email === fields.email)) {
    throw new HttpError(409, 'Another user already has that email address.');
  }
  return fields;
}

export const users = Router();

users.get('/users', requirePermission('user:view'), ({ actor, query }, response) => {
  const found = search(usersOf(actor).filter((user) => user.archived === (query.status === 'archived')), query.q);
  response.json({ items: sortBy(found.map((user) => present(actor, user)), query.sort ?? 'id') });
});

users.get('/users/role-options', requirePermission('user:view'), ({ actor }, response) => {
  response.json({ items: actor.account.roles.map(({ id, name }) => ({ id, name })) });
});

users.post('/users', requirePermission('user:create'), (request, response) => {
  const user = { ...read(request), id: ++request.db.lastId, archived: false };
  request.actor.account.users.push(user);
  response.status(201).json(present(request.actor, user));
});

users.put('/users/:id', requirePermission('user:edit'), (request, response) => {
  const user = userOf(request);
  response.json(present(request.actor, Object.assign(user, read(request, user))));
});

users.delete('/users/:id', requirePermission('user:archive'), (request, response) => {
  const { account } = request.actor;
  const user = userOf(request);
  if (user === request.actor.user) throw new HttpError(409, 'You cannot delete yourself.');
  account.users = account.users.filter((item) => item !== user);
  response.status(204).end();
});

users.post('/users/:id/archive', requirePermission('user:archive'), (request, response) => {
  const user = userOf(request);
  if (user === request.actor.user) throw new HttpError(409, 'You cannot archive yourself.');
  response.json(present(request.actor, Object.assign(user, { archived: true })));
});

users.post('/users/:id/restore', requirePermission('user:archive'), (request, response) => {
  response.json(present(request.actor, Object.assign(userOf(request), { archived: false })));
});
