import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from './config.ts';

const real = { isDemo: false };

test('with nothing set, or set to nothing, the defaults hold', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: ' ' }, real)).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    dataDir: resolve('taamol-data'),
    databaseUrl: undefined,
    hasRateLimits: true,
  });
  expect(readConfig({}, { isDemo: true }).dataDir).toBe(resolve('taamol-demo'));
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['DATABASE_URL', 'mysql://localhost/x'],
  ['TAAMOL_DATABASE_POOL_SIZE', '1'],
  ['TAAMOL_SECRET', 'short'],
  ['PUBLIC_URL', 'example.com'],
  ['TAAMOL_API_URL', 'api.example.com'],
  ['TAAMOL_API_URL', 'https://example.com/api'],
  ['TAAMOL_CORS_ORIGINS', '*'],
  ['TAAMOL_METRICS_PORT', 'on'],
  ['TAAMOL_TRUSTED_PROXIES', 'true'],
  ['TAAMOL_TRUSTED_PROXIES', '127.0.0.1, 10.0.0.0/33'],
  ['TAAMOL_TRUSTED_PROXIES', '0.0.0.0/0'],
  ['TAAMOL_SHUTDOWN_TIMEOUT', '30s'],
  ['S3_URL', 's3://bucket'],
  ['S3_URL', 'https://s3.example.com/bucket/folder'],
  ['S3_URL', 'https://key:secret@s3.example.com/bucket'],
  ['SMTP_URL', 'http://localhost'],
  ['MAIL_FROM', 'nobody'],
  ['PAYMOB_INTEGRATION_IDS', 'card'],
  ['WHATSAPP_CODE_TEMPLATE', 'Login code'],
  ['TWILIO_URL', 'twilio'],
  ['FCM_SERVICE_ACCOUNT', '/no/such/key.json'],
  ['FCM_SERVICE_ACCOUNT', '{"project_id": "x"}'],
  ['WEB_PUSH_ORIGINS', 'push.example.com'],
  ['TAAMOL_RATE_LIMITS', 'maybe'],
  ['TAAMOL_LOG_LEVEL', 'loud'],
])('a bad %s is named', (name, value) => {
  expect(() => readConfig({ [name]: value }, real)).toThrow(new RegExp(`^${name} must`));
});

test('a database server needs a secret, except in the demo', () => {
  const settings = { DATABASE_URL: 'postgres://localhost/taamol' };
  expect(() => readConfig(settings, real)).toThrow('TAAMOL_SECRET is required');
  expect(readConfig(settings, { isDemo: true }).secret).toBeTypeOf('string');
});

const s3 = { S3_URL: 'https://s3.example.com/bucket/', S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'secret' };

test.each(Object.keys(s3))('a bucket without %s names it', (name) => {
  expect(() => readConfig({ ...s3, [name]: '' }, real)).toThrow(`${name} is required`);
});

const paymob = {
  PAYMOB_SECRET_KEY: 'secret',
  PAYMOB_PUBLIC_KEY: 'public',
  PAYMOB_HMAC_SECRET: 'hmac',
  PAYMOB_API_KEY: 'api',
  PAYMOB_INTEGRATION_IDS: '12, 34',
  PUBLIC_URL: 'https://example.com/',
};

test('cards are off until Paymob is set', () => {
  expect(readConfig({ PUBLIC_URL: paymob.PUBLIC_URL }, real).paymob).toBeUndefined();
  expect(readConfig(paymob, real).paymob).toMatchObject({
    integrationIds: [12, 34],
    callbackUrl: 'https://example.com/api/payments/paymob/callback',
  });
});

test('wallets have an integration of their own, which needs the rest of Paymob', () => {
  const wallet = { PAYMOB_WALLET_INTEGRATION_ID: '56' };
  expect(readConfig({ ...paymob, ...wallet }, real).paymob.walletIntegrationId).toBe(56);
  expect(() => readConfig(wallet, real)).toThrow('PAYMOB_SECRET_KEY is required');
});

test('with the web app hosted apart, a buyer returns to it, and Paymob calls the API', () => {
  const TAAMOL_API_URL = 'https://api.example.com/';
  expect(readConfig({ ...paymob, TAAMOL_API_URL }, real)).toMatchObject({
    otherOrigins: ['https://example.com'],
    paymob: { siteUrl: 'https://example.com', callbackUrl: 'https://api.example.com/api/payments/paymob/callback' },
  });
  expect(() => readConfig({ TAAMOL_API_URL }, real)).toThrow(/^PUBLIC_URL.* is required/);
});

test.each(Object.keys(paymob))('Paymob without %s names it', (name) => {
  expect(() => readConfig({ ...paymob, [name]: '' }, real)).toThrow(`${name} is required`);
});

test.each([
  [{ WHATSAPP_TOKEN: 'a', WHATSAPP_PHONE_NUMBER_ID: '1' }, 'WHATSAPP_APP_SECRET'],
  [{ TWILIO_FROM: 'Taamol' }, 'TWILIO_ACCOUNT_SID'],
  [{ SMSMISR_USERNAME: 'a', SMSMISR_SENDER: 'b' }, 'SMSMISR_PASSWORD'],
])("part of a provider's settings, %j, is refused", (settings, missing) => {
  expect(() => readConfig(settings, { isDemo: false })).toThrow(`${missing} is required`);
});
