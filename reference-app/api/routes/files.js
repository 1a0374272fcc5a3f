import express from 'express';
import { requireModule, requirePermission } from '../access.js';
import { findById, HttpError } from '../errors.js';
import { TODAY } from '../seed.js';
import { customerOf } from './customers.js';

const present = ({ id, name, content, addedOn }) => ({ id, name, size: content.length, addedOn });
const multipart = express.raw({ type: 'multipart/form-data', limit: '1mb' });

async function uploadOf(request) {
  const body = new Response(request.body, { headers: { 'content-type': request.get('content-type') ?? '' } });
  const file = await body.formData().then((form) => form.get('file'), () => null);
  if (!file?.name) throw new HttpError(422, 'Choose a file to upload.');
  return { name: file.name, content: Buffer.from(await file.arrayBuffer()) };
}

export const files = express.Router();

files.get('/customers/:id/files', requireModule('files'), requirePermission('file:view'), (request, response) => {
  response.json({ items: customerOf(request).files.map(present) });
});

files.get('/customers/:id/files/:fileId', requireModule('files'), requirePermission('file:view'), (request, response) => {
  const file = findById(customerOf(request).files.filter(({ name }) => name), request.params.fileId, 'file');
  response.attachment(file.name).send(file.content);
});

files.post('/customers/:id/files', requireModule('files'), requirePermission('file:upload'), multipart, async (request, response) => {
  const customer = customerOf(request);
  const file = { ...(await uploadOf(request)), id: ++request.db.lastId, addedOn: TODAY };
  customer.files.unshift(file);
  response.status(201).json(present(file));
});

files.delete('/customers/:id/files/:fileId', requireModule('files'), requirePermission('file:delete'), (request, response) => {
  const customer = customerOf(request);
  const file = findById(customer.files, request.params.fileId, 'file');
  customer.files = customer.files.filter((item) => item !== file);
  response.status(204).end();
});
