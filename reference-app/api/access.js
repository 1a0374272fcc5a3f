import { HttpError } from './errors.js';

export const permissionsOf = ({ account, user }) => account.roles.find((role) => role.id === user.roleId).permissions;

export const modulesOf = ({ account }) => account.modules.filter((module) => module.enabled).map((module) => module.key);

export const locationsOf = ({ account, user }) =>
  account.locations.filter((location) => user.locationId === null || location.id === user.locationId);

export const customersOf = (actor) =>
  actor.account.customers.filter((customer) => locationsOf(actor).some((location) => location.id === customer.locationId));

export function requireLocation(actor, locationId) {
  const allowed = locationId === actor.user.locationId || locationsOf(actor).some((location) => location.id === locationId);
  if (!allowed) throw new HttpError(403, 'You do not have access to that location.');
  return locationId;
}

export function requireSession(request, _response, next) {
  if (!request.actor) throw new HttpError(401, 'Sign in to continue.');
  next();
}

export const requirePermission = (permission) => (request, _response, next) => {
  if (!permissionsOf(request.actor).includes(permission)) throw new HttpError(403, `You need the ${permission} permission.`);
  next();
};

export const requireModule = (key) => (request, _response, next) => {
  if (!modulesOf(request.actor).includes(key)) throw new HttpError(403, `The ${key} module is switched off.`);
  next();
};
