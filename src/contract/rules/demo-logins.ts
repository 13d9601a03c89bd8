export const demoPassword = 'Taamol-demo-1';

export const demoLogins = {
  customer: 'customer@example.com',
  worker: 'worker@example.com',
  admin: 'admin@example.com',
} as const;

/** The demo's staff besides its owner, who is `admin` above. */
export const demoClerks = {
  support: 'support@example.com',
  verifier: 'verifier@example.com',
  shop: 'shop@example.com',
  finance: 'finance@example.com',
} as const;

/** The demo's WhatsApp refuses this number, so its messages fall back to SMS. */
export const demoNumberWithoutWhatsApp = '+201099999999';
