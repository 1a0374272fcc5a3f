export interface Named { id: number; name: string }
export interface List<T> { items: T[] }
export interface Page<T> extends List<T> { total: number; page: number; pages: number }

export interface Session {
  user: (Named & { username: string; account: string }) | null;
  permissions: string[];
  modules: string[];
  locations: Named[];
}

export interface Customer extends Named {
  email: string;
  phone: string;
  stage: 'client' | 'prospect';
  locationId: number;
  location: string;
  creditLimit: number;
  since: string;
  archived: boolean;
}

export interface Summary {
  customers: number;
  prospects: number;
  archived: number;
  credit: number;
  newest: Customer[];
  locations: (Named & { customers: number })[];
}

export interface User extends Named {
  email: string;
  roleId: number;
  role: string;
  locationId: number | null;
  location: string;
  archived: boolean;
}

export interface StoredFile extends Named { size: number; addedOn: string }
export interface Note { id: number; text: string; followUpAt: string | null; author: string; addedOn: string }
export interface Role extends Named { permissions: string[]; users: number }
export interface Site extends Named { code: string; address: string }
export interface Feature { key: string; name: string; description: string; enabled: boolean }
