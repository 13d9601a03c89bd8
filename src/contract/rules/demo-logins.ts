export const demoPassword = 'Taamol-demo-1';

export const demoLogins = {
  customer: 'customer@example.com',
  worker: 'worker@example.com',
  admin: 'admin@example.com',
} as const;
