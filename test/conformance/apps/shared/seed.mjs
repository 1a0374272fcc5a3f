export const OWNERS = ['Accounts team', 'Logistics team', 'Retail team', 'Sales team', 'Support team'];

const CUSTOMERS = [
  'Alder Freight',
  'Basalt Tools',
  'Cedar Foods',
  'Delta Paper',
  'Ember Lighting',
  'Fjord Marine',
  'Granite Works',
  'Harbor Textiles',
  'Indigo Print',
  'Juniper Farms',
  'Kestrel Optics',
  'Lumen Glass',
  'Maple Furniture',
  'Nickel Motors',
  'Orchard Drinks',
  'Pebble Ceramics',
  'Quartz Clocks',
  'Ridge Cycles',
  'Slate Roofing',
  'Tundra Cooling',
  'Umber Paints',
  'Valley Seeds',
  'Willow Books',
];

export const orderNumber = (id) => `SO-${1000 + id}`;

/** Returns a fresh copy of the 23 orders, which are the same in every language. */
export function seed() {
  return CUSTOMERS.map((customer, index) => ({
    id: index + 1,
    number: orderNumber(index + 1),
    customer,
    amount: 120 + ((index * 7 + 5) % 23) * 85.25,
    status: ['open', 'paid', 'shipped', 'overdue'][index % 4],
    labels: [['export'], ['fragile', 'gift'], [], ['export', 'wholesale'], ['gift']][index % 5],
    owner: OWNERS[(index * 2) % OWNERS.length],
    dueDate: new Date(Date.UTC(2026, 2, 14 + index * 3)).toISOString().slice(0, 10),
    urgent: index % 3 === 1,
    channel: ['web', 'phone', 'store'][index % 3],
  }));
}
