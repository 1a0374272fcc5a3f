import { PERMISSIONS } from './permissions.js';

// All of this is fictional sample data. The clock stands still, so that every run sees the same dates.
export const TODAY = '2025-06-02';

const PLACES = ['Alder', 'Birchwood', 'Copperleaf', 'Driftwood', 'Elmstead', 'Foxglove', 'Greystone', 'Hollybank', 'Ivybridge'];
const TRADES = ['Bakery', 'Cycles', 'Dental', 'Florists', 'Garage', 'Joinery', 'Laundry', 'Opticians', 'Pottery', 'Studio', 'Tailors'];
const FILES = ['Service agreement.txt', 'Price list.csv', 'Delivery instructions.txt'];
const NOTES = [
  'Prefers deliveries before ten, through the side entrance.',
  'Asked for a quote on a twelve-month contract.',
  'Invoices now go to the accounts mailbox.',
];

const daysAgo = (days) => new Date(Date.parse(TODAY) - days * 86_400_000).toISOString().slice(0, 10);

const modules = () => [
  { key: 'files', name: 'Files', description: 'Keep contracts and other documents with each customer.', enabled: true },
  { key: 'notes', name: 'Notes', description: 'Record calls and visits on the customer record.', enabled: true },
  { key: 'exports', name: 'Exports', description: 'Take the customer list into a spreadsheet.', enabled: true },
];

const roles = (base) => [
  { id: base + 1, name: 'Administrator', permissions: [...PERMISSIONS] },
  { id: base + 2, name: 'Sales', permissions: PERMISSIONS.filter((name) => /^(customer|file|note):/.test(name)) },
  { id: base + 3, name: 'Viewer', permissions: PERMISSIONS.filter((name) => name.endsWith(':view')) },
];

/** A `locationId` of null gives access to every location of the account. */
const user = (id, name, roleId, locationId, extra = {}) => ({
  id, name, email: `${name.split(' ')[0].toLowerCase()}@example.com`, roleId, locationId, archived: false, ...extra,
});

function customer(index, base, fileNames) {
  const id = base + index + 1;
  const name = `${PLACES[index % PLACES.length]} ${TRADES[index % TRADES.length]}`;
  return {
    id,
    name,
    email: `${name.toLowerCase().replace(' ', '.')}@example.com`,
    phone: `555-01${String(index).padStart(2, '0')}`,
    stage: index % 4 === 2 ? 'prospect' : 'client',
    locationId: base + 1 + (index % 5 < 3 ? 0 : 1),
    creditLimit: 500 * (2 + ((index * 7) % 17)),
    since: daysAgo(4 + ((index * 97 + 200) % 613)),
    archived: index % 8 === 7,
    files: fileNames.map((fileName, n) => ({
      id: id * 10 + n, name: fileName, content: Buffer.from('Sample document.\n'.repeat(140 + 90 * n)), addedOn: daysAgo(1 + n),
    })),
    notes: NOTES.map((text, n) => ({
      id: id * 10 + n,
      text,
      followUpAt: n === 1 ? `${daysAgo(-7)}T09:30:00.000Z` : null,
      author: n % 2 ? 'Blake Sample' : 'Casey Sample',
      addedOn: daysAgo(1 + n),
    })),
  };
}

const customers = (count, base, fileNames) => Array.from({ length: count }, (_, index) => customer(index, base, fileNames));

export function seed() {
  const harbour = {
    name: 'Harbour Supply',
    modules: modules(),
    roles: [...roles(0), { id: 4, name: 'Tester', permissions: [...PERMISSIONS] }],
    locations: [
      { id: 1, name: 'Northgate', code: 'NGT', address: '12 Example Street' },
      { id: 2, name: 'Riverside', code: 'RVS', address: '4 Sample Quay' },
    ],
    users: [
      user(1, 'Alex Sample', 1, null, { username: 'admin', password: 'demo-admin-7431' }),
      user(2, 'Blake Sample', 2, 1),
      user(3, 'Casey Sample', 2, 2),
      user(4, 'Drew Sample', 1, null),
      user(5, 'Emery Sample', 3, 1, { username: 'viewer', password: 'demo-viewer-7431' }),
      user(6, 'Frankie Sample', 2, 2, { archived: true }),
      user(7, 'Toby Sample', 4, null, { username: 'tester', password: 'demo-tester-7431' }),
    ],
    customers: customers(27, 0, FILES),
  };
  // A large account whose import lost the names of its files.
  const wholesale = {
    name: 'Bulk Wholesale',
    modules: modules(),
    roles: roles(100),
    locations: [
      { id: 101, name: 'East depot', code: 'EDP', address: '1 Example Park' },
      { id: 102, name: 'West depot', code: 'WDP', address: '9 Sample Way' },
    ],
    users: [
      user(101, 'Gale Sample', 101, null, { username: 'bulk', password: 'demo-bulk-7431' }),
      ...['Harper', 'Indy', 'Jules', 'Kit', 'Lane', 'Morgan', 'Noel']
        .map((name, n) => user(102 + n, `${name} Sample`, 102, 101 + (n % 2))),
    ],
    customers: customers(96, 100, ['', '', '', '']),
  };
  return { accounts: [harbour, wholesale], lastId: 10_000 };
}
