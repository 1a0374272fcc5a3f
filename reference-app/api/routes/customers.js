import { Router } from 'express';
import { customersOf, locationsOf, requireLocation, requireModule, requirePermission } from '../access.js';
import { findById } from '../errors.js';
import { email, integer, oneOf, text } from '../input.js';
import { paginate, search, sortBy, toCsv } from '../listing.js';
import { TODAY } from '../seed.js';

/** A customer of another location or account is "not found", so that its existence stays hidden too. */
export const customerOf = (request) => findById(customersOf(request.actor), request.params.id, 'customer');

function present({ account }, { id, name, email, phone, stage, locationId, creditLimit, since, archived }) {
  const location = account.locations.find((item) => item.id === locationId).name;
  return { id, name, email, phone, stage, locationId, location, creditLimit, since, archived };
}

function select({ actor, query }) {
  const inView = (customer) =>
    query.status === 'archived' ? customer.archived : !customer.archived && (query.status !== 'prospect' || customer.stage === 'prospect');
  const ticked = (customer) => String(query.ids).split(',').includes(String(customer.id));
  const found = search(customersOf(actor).filter(query.ids === undefined ? inView : ticked), query.q)
    .map((customer) => present(actor, customer));
  return sortBy(found, query.sort ?? 'name', query.order);
}

const read = ({ actor, body }) => ({
  name: text(body.name, 'Name', { min: 2, max: 60 }),
  email: email(body.email),
  phone: text(body.phone, 'Phone', { pattern: /^[0-9 +-]{7,20}$/ }),
  stage: oneOf(body.stage, 'Stage', ['client', 'prospect']),
  locationId: requireLocation(actor, integer(body.locationId, 'Location', { min: 1, max: Infinity })),
  creditLimit: integer(body.creditLimit, 'Credit limit', { min: 0, max: 50_000 }),
});

export const customers = Router();

customers.get('/dashboard', requirePermission('customer:view'), ({ actor }, response) => {
  const current = customersOf(actor).filter((customer) => !customer.archived);
  response.json({
    customers: current.length,
    prospects: current.filter((customer) => customer.stage === 'prospect').length,
    archived: customersOf(actor).length - current.length,
    credit: current.reduce((sum, customer) => sum + customer.creditLimit, 0),
    newest: sortBy(current, 'since', 'desc').slice(0, 5).map((customer) => present(actor, customer)),
    locations: locationsOf(actor).map(({ id, name }) => ({ id, name, customers: current.filter((c) => c.locationId === id).length })),
  });
});

customers.get('/customers', requirePermission('customer:view'), (request, response) => {
  response.json(paginate(select(request), request.query));
});

customers.get('/customers/export', requireModule('exports'), requirePermission('customer:export'), (request, response) => {
  const rows = select(request).map((c) => [c.name, c.email, c.phone, c.stage, c.location, c.creditLimit, c.since]);
  response.attachment('customers.csv').send(toCsv([['Name', 'Email', 'Phone', 'Stage', 'Location', 'Credit limit', 'Since'], ...rows]));
});

customers.post('/customers', requirePermission('customer:create'), (request, response) => {
  const customer = { ...read(request), id: ++request.db.lastId, since: TODAY, archived: false, files: [], notes: [] };
  request.actor.account.customers.push(customer);
  response.status(201).json(present(request.actor, customer));
});

customers.get('/customers/:id', requirePermission('customer:view'), (request, response) => {
  response.json(present(request.actor, customerOf(request)));
});

customers.put('/customers/:id', requirePermission('customer:edit'), (request, response) => {
  response.json(present(request.actor, Object.assign(customerOf(request), read(request))));
});

customers.delete('/customers/:id', requirePermission('customer:archive'), (request, response) => {
  const { account } = request.actor;
  const customer = customerOf(request);
  account.customers = account.customers.filter((item) => item !== customer);
  response.status(204).end();
});

customers.post('/customers/:id/archive', requirePermission('customer:archive'), (request, response) => {
  response.json(present(request.actor, Object.assign(customerOf(request), { archived: true })));
});

customers.post('/customers/:id/restore', requirePermission('customer:archive'), (request, response) => {
  response.json(present(request.actor, Object.assign(customerOf(request), { archived: false })));
});
