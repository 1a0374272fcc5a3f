import { expect, test } from 'vitest';
import { recordPathIn, recordsAmong } from '../../src/explore/record-paths';
import { Frontier } from '../../src/map/explore/frontier';
import { routeOf } from '../../src/map/explore/routes';
import { orderIn, Steering } from '../../src/map/explore/steering';
import { aboutOf } from '../../src/map/explore/tasks';

function queue(steering: Steering, ...visits: [path: string, words?: string, isBreadth?: boolean][]) {
  const frontier = new Frontier([''], steering);
  for (const [path, words = '', isBreadth = false] of visits) frontier.add({ do: 'visit', login: '', path, words, isBreadth });
  return () => {
    const task = frontier.take();
    if (task) frontier.release(task, true);
    return task && aboutOf(task).path;
  };
}

test('every section is entered first, and then the one that has had the least', () => {
  const next = queue(new Steering(), ['/a/1'], ['/a/2'], ['/a/3'], ['/b/1'], ['/a', '', true], ['/b', '', true]);
  expect(Array.from({ length: 7 }, next)).toEqual(['/a', '/b', '/a/1', '/b/1', '/a/2', '/a/3', undefined]);
});

test('an order or a test plan changes what comes next', () => {
  const steering = new Steering(undefined, ['Export the stock']);
  const next = queue(steering, ['/a'], ['/x', 'Administration Users'], ['/stock'], ['/billing/invoices']);
  steering.follow('focus', 'the invoices');
  steering.follow('skip', 'admin');
  expect(Array.from({ length: 4 }, next)).toEqual(['/billing/invoices', '/stock', '/a', undefined]);
  steering.follow('include', 'Admin');
  expect(next()).toBe('/x');
});

test.each([
  ['Focus on billing.', { do: 'focus', topic: 'billing' }],
  ['  please skip   user admin', { do: 'skip', topic: 'user admin' }],
  ['STOP', { do: 'stop' }],
  ['skip', undefined],
  ['skip ???', undefined],
  ['do not stop', undefined],
])('the line %j is the order %j', (line, order) => expect(orderIn(line)).toEqual(order));

test('a route has :id for a number, a date and a known record', () => {
  const paths = ['/days/2031-05-01?view=week', '/days/may-2031', '/#/users/7', '/users/ada/edit', '/users/new'];
  expect(paths.map((path) => routeOf(path, (start) => start === '/users/ada'))).toEqual([
    '/days/:id',
    '/days/:id',
    '/users/:id',
    '/users/:id/edit',
    '/users/new',
  ]);
});

test('a record is told by its row, or by the same link in other rows', () => {
  expect(recordPathIn('/admin/users/admin/edit', ['Admin'])).toBe('/admin/users/admin');
  expect(recordPathIn('/api/admin/users', ['admin'])).toBeUndefined();
  expect(recordsAmong(['/posts/hello/edit', '/posts/bye/edit'])).toEqual(['/posts/hello', '/posts/bye']);
  expect(recordsAmong(['/orders', '/stock'])).toEqual([]);
});
