import { Router } from 'express';
import { locationsOf, requirePermission } from '../access.js';
import { findById, HttpError } from '../errors.js';
import { oneOf, text } from '../input.js';
import { PERMISSIONS } from '../permissions.js';

const readLocation = (body) => ({
  name: text(body.name, 'Name', { min: 2, max: 40 }),
  code: text(body.code, 'Code', { min: 3, pattern: /^[A-Z]{3}$/ }),
  address: text(body.address, 'Address', { max: 80 }),
});

function readRole({ name, permissions }) {
  if (!Array.isArray(permissions) || permissions.some((item) => !PERMISSIONS.includes(item))) {
    throw new HttpError(422, 'Permissions are not valid.');
  }
  return { name: text(name, 'Name', { min: 2, max: 30 }), permissions: PERMISSIONS.filter((item) => permissions.includes(item)) };
}

export const settings = Router();

settings.get('/roles', requirePermission('role:view'), ({ actor: { account } }, response) => {
  const countUsers = (role) => account.users.filter((user) => user.roleId === role.id && !user.archived).length;
  response.json({ items: account.roles.map((role) => ({ ...role, users: countUsers(role) })), available: PERMISSIONS });
});

settings.put('/roles/:id', requirePermission('role:edit'), ({ actor, params, body }, response) => {
  response.json(Object.assign(findById(actor.account.roles, params.id, 'role'), readRole(body)));
});

settings.get('/locations', requirePermission('location:view'), ({ actor }, response) => {
  response.json({ items: locationsOf(actor) });
});

settings.post('/locations', requirePermission('location:create'), ({ actor, body, db }, response) => {
  const location = { ...readLocation(body), id: ++db.lastId };
  actor.account.locations.push(location);
  response.status(201).json(location);
});

settings.put('/locations/:id', requirePermission('location:edit'), ({ actor, params, body }, response) => {
  response.json(Object.assign(findById(locationsOf(actor), params.id, 'location'), readLocation(body)));
});

settings.delete('/locations/:id', requirePermission('location:edit'), ({ actor, params }, response) => {
  const { account } = actor;
  const location = findById(locationsOf(actor), params.id, 'location');
  if ([...account.customers, ...account.users].some((record) => record.locationId === location.id)) {
    throw new HttpError(409, 'That location still has customers or users.');
  }
  account.locations = account.locations.filter((item) => item !== location);
  response.status(204).end();
});

settings.get('/modules', requirePermission('module:view'), ({ actor }, response) => {
  response.json({ items: actor.account.modules });
});

settings.put('/modules/:key', requirePermission('module:edit'), ({ actor, params, body }, response) => {
  const module = actor.account.modules.find((item) => item.key === params.key);
  if (!module) throw new HttpError(404, 'That module was not found.');
  response.json(Object.assign(module, { enabled: oneOf(body.enabled, 'Enabled', [true, false]) }));
});
