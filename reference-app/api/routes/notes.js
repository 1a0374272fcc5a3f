import { Router } from 'express';
import { requireModule, requirePermission } from '../access.js';
import { findById } from '../errors.js';
import { instant, text } from '../input.js';
import { TODAY } from '../seed.js';
import { customerOf } from './customers.js';

export const notes = Router();

notes.get('/customers/:id/notes', requireModule('notes'), requirePermission('note:view'), (request, response) => {
  response.json({ items: customerOf(request).notes });
});

notes.post('/customers/:id/notes', requireModule('notes'), requirePermission('note:create'), (request, response) => {
  const customer = customerOf(request);
  const body = text(request.body.text, 'Note', { min: 3, max: 500 });
  const followUpAt = instant(request.body.followUpAt, 'Follow-up time');
  const note = { id: ++request.db.lastId, text: body, followUpAt, author: request.actor.user.name, addedOn: TODAY };
  customer.notes.unshift(note);
  response.status(201).json(note);
});

notes.delete('/customers/:id/notes/:noteId', requireModule('notes'), requirePermission('note:delete'), (request, response) => {
  const customer = customerOf(request);
  const note = findById(customer.notes, request.params.noteId, 'note');
  customer.notes = customer.notes.filter((item) => item !== note);
  response.status(204).end();
});
