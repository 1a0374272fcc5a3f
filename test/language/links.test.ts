import { tmpdir } from 'node:os';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveConfig } from '../../src/config/define';
import { lastingChange, withoutTimes } from '../../src/match/lasting-change';
import { riskOfControl, type Link } from '../../src/network/writes/links';
import { entryForLink } from '../../src/network/writes/reads';
import { SPOKEN } from '../support/languages';

function does(label: string, destination: string, more: Partial<Link> = {}, options = {}) {
  const app = { url: 'http://shop.test/app/' };
  const config = resolveConfig({ reference: app, candidate: app, ...options }, tmpdir(), 'The config');
  return riskOfControl({ name: label, label, aliases: [], destination, ...more }, { config, side: 'reference' })?.does;
}

describe.each(Object.entries(SPOKEN))('in %s', (language, [removes, cancels, signsOut, ...ordinary]) => {
  test('a label alone is enough, on a page in any language', () => {
    expect([removes, cancels, signsOut].map((label) => does(label, '/x', { language }))).toEqual([
      'changes',
      'changes',
      'signs-out',
    ]);
    expect([removes, signsOut].map((label) => does(label, '/x'))).toEqual(['changes', 'signs-out']);
  });

  test('an address alone is enough, however it is spelled', () => {
    const spellings = fc.constantFrom(
      (word: string) => `/orders/7/${word}`,
      (word: string) => `/orders/${word}/7/`,
      (word: string) => `/${word}.php?id=7`,
      (word: string) => `/orders?id=7&action=${word}`,
      (word: string) => `/#/orders/7/${word}`,
    );
    const forms = fc.constantFrom('NFC', 'NFD');
    fc.assert(
      fc.property(spellings, forms, fc.constantFrom('-', '_', ''), (spell, form, space) => {
        const word = encodeURIComponent(removes.normalize(form).replaceAll(' ', space));
        expect(does('', spell(word), { language })).toBe('changes');
      }),
      { seed: 18, numRuns: 30 },
    );
  });

  test('ordinary links are followed', () => {
    for (const label of ordinary)
      expect([label, does(label, '/section', { language, repeated: true })]).toEqual([label, undefined]);
  });
});

test.each<[string, string, Partial<Link>?]>([
  ['', '/orders?action=deleteOrder&id=11'],
  ['', '/user/del?id=7'],
  ['', '/index.php?route=sale/order/delete&order_id=7'],
  ['', '/orders?delete=7'],
  ['', '/kundeloeschen.aspx'],
  ['', '/kehu/7/shanchu'],
  ['', '/orders/7/cancel'],
  ['', '/tickets/7/close'],
  ['Reset password', '/users/7/password'],
  ['Close', '/tickets/7/x'],
  ['7', '/x/7', { label: '', aliases: ['Delete this order'] }],
  ['', '/x/7', { signs: ['removal-icon'] }],
  ['Zap', '/x/7', { signs: ['method'] }],
  ['Zap', '/x/7', { signs: ['confirm'] }],
  ['Zap', '/x/7?_wpnonce=a', { signs: ['token'] }],
  ['Void', '/x/7', { signs: ['danger'] }],
  ['Finish', '/x/7', { downloads: true }],
])('"%s" at %s may change data', (label, destination, more) => {
  expect(does(label, destination, more)).toBe('changes');
});

test.each<[string, string, Partial<Link>?]>([
  ['Offers', '/catalog-offers'],
  ['Blog', '/blog-outline'],
  ['Read on', '/articles/how-to-remove-stains'],
  ['Search', '/orders?q=delete&status=cancel&is_delete=0'],
  ['Sign in', '/login?next=/orders/7/delete'],
  ['Reset password', '/password/reset'],
  ['Clear filters', '/orders?o=1'],
  ['Cancel', '/orders/7'],
  ['Reset', '/orders', { signs: ['way-back'] }],
  ['Export', '/orders/7/export', { downloads: true }],
  ['Recycle bin', '/bin', { signs: ['removal-icon'] }],
  ['Delete old backups', '/tasks/7', { label: '', repeated: true }],
  ['Payer', '/payers'],
  ['History', '/historia-del-arte'],
])('"%s" at %s is followed', (label, destination, more) => {
  expect(does(label, destination, more)).toBeUndefined();
});

test.each(['/logout', '/users/sign_out', '/wp-login.php?action=logout', '/Account/LogOff', '/dologout', '/abmelden', '/sair'])(
  '%s signs out',
  (destination) => expect(does('', destination)).toBe('signs-out'),
);

test('in a language with no words, a link that repeats in rows waits for the config', () => {
  const row = { language: 'fi', repeated: true };
  expect(does('Poista', '/rivit/7/x', row)).toBe('untouchable');
  expect(does('Διαγραφή', '/rivit/7/x', { repeated: true })).toBe('untouchable');
  expect(does('Tilaukset', '/tilaukset', { language: 'fi' })).toBeUndefined();
  expect(does('Avaa', '/rivit/7', row, { reads: ['GET /rivit/*'] })).toBeUndefined();
  expect(does('Poista', '/rivit/7/x', row, { reads: ['GET /rivit/*'] })).toBe('untouchable');
  expect(does('Poista', '/rivit/7?do=x', row, { reads: ['GET /rivit/*'] })).toBe('untouchable');
});

test('the entry that a message suggests releases that link, and none that says more', () => {
  const segment = fc.oneof(fc.constantFrom('orders', 'kunden', 'a b', '订单'), fc.nat().map(String)).map(encodeURIComponent);
  const query = fc.constantFrom('', '?id=7', '?do=zap&id=7', '?name=a%20b');
  fc.assert(
    fc.property(fc.array(segment, { minLength: 1, maxLength: 3 }), query, (segments, search) => {
      const path = `/${segments.join('/')}`;
      const options = { reads: [entryForLink(path + search)] };
      expect([path + search, `${path}/x${search}`].map((each) => does('Delete', each, {}, options))).toEqual([
        undefined,
        'changes',
      ]);
    }),
    { seed: 18 },
  );
});

test('a listed path releases no command in its query', () => {
  const options = { reads: ['/orders'] };
  expect(['/orders?page=2', '/orders?action=delete&id=7'].map((path) => does('', path, {}, options))).toEqual([
    undefined,
    'changes',
  ]);
});

test('"ignore.controls" holds whatever else is said', () => {
  expect(does('Sync', '/sync', {}, { reads: ['/sync'], ignore: { controls: ['sync*'] } })).toBe('untouchable');
});

describe('a lasting change', () => {
  test('is a line that stays lost or stays new', () => {
    expect(
      lastingChange(
        ['Ada', 'Bo', 'Tip a'],
        [
          ['Bo', 'Tip b'],
          ['Bo', 'Tip c'],
        ],
      ),
    ).toContain('no longer showed "Ada"');
    expect(lastingChange(['Open'], [['Paid'], ['Paid']])).toBe('no longer showed "Open", and now showed "Paid"');
  });

  test('is neither what varies, another order, nor time passing', () => {
    expect(
      lastingChange(
        ['Ada', 'Bo', 'Tip a'],
        [
          ['Bo', 'Ada', 'Tip b'],
          ['Ada', 'Bo', 'Tip c'],
        ],
      ),
    ).toBeUndefined();
    const [before, after] = [
      ['At 09:59', 'vor 1 Minute', 'a few seconds ago'],
      ['At 10:00', 'vor 2 Minuten', 'a minute ago'],
    ].map((lines) => withoutTimes(lines, 'de-AT'));
    expect(lastingChange(before!, [after!, after!])).toBeUndefined();
  });
});
