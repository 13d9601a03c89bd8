// Who on the staff may do what. The routes, the console's menu and the staff's notices all read this one table.
import type { Bilingual } from './lang.ts';

export const staffRoles = ['owner', 'support', 'verifier', 'shop', 'finance'] as const;
export type StaffRole = (typeof staffRoles)[number];

export const staffRoleNames = {
  owner: { ar: 'مالك', en: 'Owner' },
  support: { ar: 'خدمة العملاء', en: 'Support' },
  verifier: { ar: 'التوثيق', en: 'Verifier' },
  shop: { ar: 'المتجر', en: 'Shop' },
  finance: { ar: 'المالية', en: 'Finance' },
} satisfies Record<StaffRole, Bilingual>;

/** The roles that have each permission, besides owners, who have them all. */
export const permissions = {
  /** The overview's list of what waits, which shows each role its own. */
  overview: ['support', 'verifier', 'shop', 'finance'],
  /** The second factor of one's own account. */
  totp: ['support', 'verifier', 'shop', 'finance'],

  /** Requests, jobs, cases and the day board, and acting for a caller. */
  requests: ['support'],
  /** Accounts, suspensions, and reports of chats, ratings, promotions and portfolios' photos. */
  people: ['support'],
  /** What comes through the contact form. */
  messages: ['support'],

  /** Workers' ID numbers and pictures, and enrolling a worker. */
  ids: ['verifier'],
  /** The staff's notes on people. Without `people`, only those on workers. */
  notes: ['support', 'verifier'],

  /** The catalogue, with its stock and costs, and coupons. */
  products: ['shop'],
  /** Fulfilling orders, with their returns, fees, slots and couriers. */
  orders: ['shop'],
  /** The list of orders, where refunds are too. */
  listOrders: ['shop', 'finance'],
  /** Confirming that a buyer's transfer has arrived, and seeing its receipt. */
  transfers: ['shop', 'finance'],
  /** One order, by its number, such as a caller's or a job's. */
  readOrder: ['support', 'shop', 'finance'],

  commission: ['finance'],
  refunds: ['finance'],
  reports: ['finance'],
  /** The report of where to recruit, which holds no money and no names. */
  demand: ['verifier', 'finance'],

  staff: [],
  /**
   * Seeing and ending anyone's logins, and moving an account to another number. Whoever chooses that number can log in
   * to the account, and so see its ID pictures, act on its money, and export or delete it.
   */
  logins: [],
  /** Exporting or deleting someone's account. */
  personalData: [],
  /** The site's settings, trades, menu, districts and pages. */
  settings: [],
  audit: [],
} as const satisfies Record<string, Exclude<StaffRole, 'owner'>[]>;

export type Permission = keyof typeof permissions;

export function rolesWith(permission: Permission): StaffRole[] {
  return ['owner', ...permissions[permission]];
}

/** `role` is missing for anyone who is not staff. */
export function may(role: StaffRole | null | undefined, permission: Permission): boolean {
  return rolesWith(permission).some((allowed) => allowed === role);
}
