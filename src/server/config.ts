import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { paymobCallback } from '../contract/api/orders/orders.ts';
import type { Bucket } from './platform/files/s3-store.ts';
import { methodAndPath } from './platform/http/route.ts';
import { OperatorError } from './platform/operator-error.ts';
import type { PaymobSettings } from './platform/payments/paymob.ts';
import type { PhoneSettings } from './platform/phone/open-providers.ts';
import { readServiceAccount } from './platform/push/service-account.ts';

const url = (protocol: RegExp, example: string) => {
  const error = `must be an address like ${example}`;
  return z.string().refine((value) => URL.canParse(value) && protocol.test(new URL(value).protocol), error);
};

const between = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(error).int(error).min(least, error).max(most, error);
};

const upTo = (most: number) => between(0, most);

const list = z.string().transform((items) => items.split(',').map((item) => item.trim()));

const origins = (example: string) =>
  list
    .transform((addresses) => addresses.map((address) => URL.parse(address)?.origin ?? 'null'))
    .refine((found) => !found.includes('null'), `must be addresses like ${example}, with commas between them`)
    .default([]);

const templateName = z.string().regex(/^[a-z\d_]+$/, 'must have only lower-case letters, digits and underscores');

/** An address, a range such as 10.0.0.0/8, or one of the names that Fastify has for ranges. */
function isProxy(entry: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  const mostBits = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return ['loopback', 'uniquelocal'].includes(entry) || (Number(bits) >= 1 && Number(bits) <= mostBits);
}

const Environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: upTo(65_535).default(3000),
  TAAMOL_DATA_DIR: z.string().optional(),
  // Not checked as a URL: PostgreSQL's form for a Unix socket has no host.
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address like postgres://user:password@host/database')
    .optional(),
  // At least two: starting the queue, and a backup, each hold one connection while they use another.
  TAAMOL_DATABASE_POOL_SIZE: between(2, 1000).default(10),
  TAAMOL_SECRET: z.string().min(16, 'must have at least 16 characters').optional(),
  PUBLIC_URL: url(/^https?:$/, 'https://example.com').optional(),
  TAAMOL_API_URL: url(/^https?:$/, 'https://api.example.com')
    .refine((value) => !URL.canParse(value) || new URL(value).pathname === '/', 'must have no path')
    .transform((value) => new URL(value).origin)
    .optional(),
  TAAMOL_CORS_ORIGINS: origins('https://app.example.com'),
  TAAMOL_METRICS_HOST: z.string().default('127.0.0.1'),
  TAAMOL_METRICS_PORT: upTo(65_535).optional(),
  TAAMOL_TRUSTED_PROXIES: list
    .refine(
      (entries) => entries.every(isProxy),
      'must be addresses, ranges like 10.0.0.0/8, loopback or uniquelocal, with commas between them',
    )
    .default([]),
  TAAMOL_SHUTDOWN_DELAY: upTo(3600).default(0),
  TAAMOL_SHUTDOWN_TIMEOUT: upTo(3600).default(25),
  S3_URL: z
    .string()
    .refine(
      (value) => URL.canParse(value) && /^https?:\/\/[^/@?#]+(\/[^/?#]+)?\/?$/.test(value),
      "must be a bucket's address, like https://s3.example.com/bucket or https://bucket.s3.example.com",
    )
    .optional(),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_REGION: z.string().default('us-east-1'),
  SMTP_URL: url(/^smtps?:$/, 'smtp://user:password@host:587').optional(),
  MAIL_FROM: z.string().includes('@', 'must be a sender like "Taamol <no-reply@example.com>"').optional(),
  PAYMOB_SECRET_KEY: z.string().optional(),
  PAYMOB_PUBLIC_KEY: z.string().optional(),
  PAYMOB_HMAC_SECRET: z.string().optional(),
  PAYMOB_API_KEY: z.string().optional(),
  PAYMOB_INTEGRATION_IDS: z
    .string()
    .regex(/^\d{1,15}(\s*,\s*\d{1,15})*$/, 'must be whole numbers with commas between them')
    .transform((ids) => ids.split(',').map(Number))
    .optional(),
  PAYMOB_WALLET_INTEGRATION_ID: z
    .string()
    .regex(/^[1-9]\d{0,14}$/, 'must be a whole number')
    .transform(Number)
    .optional(),
  PAYMOB_URL: url(/^https?:$/, 'https://accept.paymob.com').default('https://accept.paymob.com'),
  WHATSAPP_TOKEN: z.string().optional(),
  WHATSAPP_PHONE_NUMBER_ID: z.string().optional(),
  WHATSAPP_APP_SECRET: z.string().optional(),
  WHATSAPP_VERIFY_TOKEN: z.string().optional(),
  WHATSAPP_CODE_TEMPLATE: templateName.default('login_code'),
  WHATSAPP_NOTICE_TEMPLATE: templateName.default('account_update'),
  WHATSAPP_URL: url(/^https?:$/, 'https://graph.facebook.com').default('https://graph.facebook.com'),
  TWILIO_ACCOUNT_SID: z.string().optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM: z.string().optional(),
  TWILIO_URL: url(/^https?:$/, 'https://api.twilio.com').default('https://api.twilio.com'),
  SMSMISR_USERNAME: z.string().optional(),
  SMSMISR_PASSWORD: z.string().optional(),
  SMSMISR_SENDER: z.string().optional(),
  SMSMISR_URL: url(/^https?:$/, 'https://smsmisr.com').default('https://smsmisr.com'),
  FCM_SERVICE_ACCOUNT: z.string().optional(),
  FCM_URL: url(/^https?:$/, 'https://fcm.googleapis.com').default('https://fcm.googleapis.com'),
  WEB_PUSH_ORIGINS: origins('https://push.example.com'),
  TAAMOL_RATE_LIMITS: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['on', 'off'], 'must be on or off'))
    .default('on'),
  TAAMOL_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('warn'),
});

type Settings = z.output<typeof Environment>;

/** For the build, which needs no other setting. */
export function readApiUrl({ TAAMOL_API_URL }: NodeJS.ProcessEnv): string | undefined {
  return parseSettings({ TAAMOL_API_URL }).TAAMOL_API_URL;
}

function parseSettings(environment: NodeJS.ProcessEnv): Settings {
  // Compose files and hosting panels pass an unset setting as an empty one.
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = Environment.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new OperatorError(parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'));
}

const DEMO_SECRET = 'the demo holds nothing worth keeping secret';

export type Config = ReturnType<typeof readConfig>;

export function readConfig(environment: NodeJS.ProcessEnv, { isDemo }: { isDemo: boolean }) {
  const env = parseSettings(environment);
  if (env.DATABASE_URL && !env.TAAMOL_SECRET && !isDemo) {
    throw new OperatorError('TAAMOL_SECRET is required with DATABASE_URL. Make one with: openssl rand -base64 32');
  }

  if (env.TAAMOL_API_URL && !env.PUBLIC_URL) {
    throw new OperatorError("PUBLIC_URL, the web app's address, is required with TAAMOL_API_URL.");
  }

  const webOrigins = env.TAAMOL_API_URL && env.PUBLIC_URL ? [new URL(env.PUBLIC_URL).origin] : [];
  const { TAAMOL_METRICS_HOST: host, TAAMOL_METRICS_PORT: port } = env;
  const mailFrom = env.MAIL_FROM ?? `no-reply@${env.PUBLIC_URL ? new URL(env.PUBLIC_URL).hostname : 'localhost'}`;
  const contact = env.PUBLIC_URL?.startsWith('https:') ? env.PUBLIC_URL : `mailto:${mailFrom.replace(/.*<|>.*/g, '')}`;

  return {
    isDemo,
    host: env.HOST,
    port: env.PORT,
    dataDir: resolve(env.TAAMOL_DATA_DIR ?? (isDemo ? 'taamol-demo' : 'taamol-data')),
    databaseUrl: env.DATABASE_URL,
    databasePoolSize: env.TAAMOL_DATABASE_POOL_SIZE,
    secret: env.TAAMOL_SECRET ?? (env.DATABASE_URL ? DEMO_SECRET : undefined),
    publicUrl: env.PUBLIC_URL && withoutLastSlash(env.PUBLIC_URL),
    apiUrl: env.TAAMOL_API_URL,
    otherOrigins: [...webOrigins, ...env.TAAMOL_CORS_ORIGINS],
    metrics: port === undefined ? undefined : { host, port },
    trustedProxies: env.TAAMOL_TRUSTED_PROXIES,
    shutdown: { notice: env.TAAMOL_SHUTDOWN_DELAY * 1000, patience: env.TAAMOL_SHUTDOWN_TIMEOUT * 1000 },
    bucket: readBucket(env),
    paymob: readPaymob(env),
    phones: readPhones(env),
    smtpUrl: env.SMTP_URL,
    mailFrom,
    webPush: { subject: contact, moreOrigins: env.WEB_PUSH_ORIGINS },
    fcm: env.FCM_SERVICE_ACCOUNT && readServiceAccount(env.FCM_SERVICE_ACCOUNT, withoutLastSlash(env.FCM_URL)),
    hasRateLimits: env.TAAMOL_RATE_LIMITS === 'on',
    logLevel: env.TAAMOL_LOG_LEVEL,
  };
}

function withoutLastSlash(address: string): string {
  return address.replace(/\/+$/, '');
}

/**
 * For settings that are needed together. Returns a reader that throws for a missing one, or undefined if none is set.
 */
function together(env: Settings, group: string, names: readonly (keyof Settings)[]) {
  if (names.every((name) => env[name] === undefined)) return undefined;
  return <Name extends keyof Settings>(name: Name): NonNullable<Settings[Name]> => {
    const value = env[name];
    if (value === undefined) throw new OperatorError(`${name} is required with the other ${group} settings.`);
    return value;
  };
}

/** All of them or none: with some, files would quietly go to a folder that other machines do not have. */
function readBucket(env: Settings): Bucket | undefined {
  const needed = together(env, 'S3', ['S3_URL', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY']);
  if (!needed) return undefined;
  return {
    url: withoutLastSlash(needed('S3_URL')),
    accessKeyId: needed('S3_ACCESS_KEY_ID'),
    secretAccessKey: needed('S3_SECRET_ACCESS_KEY'),
    region: env.S3_REGION,
  };
}

/** Each provider's settings are all or none: with some, codes would be offered and never arrive. */
function readPhones(env: Settings): PhoneSettings {
  const whatsApp = together(env, 'WhatsApp', ['WHATSAPP_TOKEN', 'WHATSAPP_PHONE_NUMBER_ID', 'WHATSAPP_APP_SECRET']);
  const twilio = together(env, 'Twilio', ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM']);
  const smsMisr = together(env, 'SMS Misr', ['SMSMISR_USERNAME', 'SMSMISR_PASSWORD', 'SMSMISR_SENDER']);
  return {
    whatsApp: whatsApp && {
      url: withoutLastSlash(env.WHATSAPP_URL),
      token: whatsApp('WHATSAPP_TOKEN'),
      phoneNumberId: whatsApp('WHATSAPP_PHONE_NUMBER_ID'),
      appSecret: whatsApp('WHATSAPP_APP_SECRET'),
      verifyToken: env.WHATSAPP_VERIFY_TOKEN,
      codeTemplate: env.WHATSAPP_CODE_TEMPLATE,
      noticeTemplate: env.WHATSAPP_NOTICE_TEMPLATE,
    },
    twilio: twilio && {
      url: withoutLastSlash(env.TWILIO_URL),
      accountSid: twilio('TWILIO_ACCOUNT_SID'),
      authToken: twilio('TWILIO_AUTH_TOKEN'),
      from: twilio('TWILIO_FROM'),
      ownUrl: env.TAAMOL_API_URL ?? (env.PUBLIC_URL && withoutLastSlash(env.PUBLIC_URL)),
    },
    smsMisr: smsMisr && {
      url: withoutLastSlash(env.SMSMISR_URL),
      username: smsMisr('SMSMISR_USERNAME'),
      password: smsMisr('SMSMISR_PASSWORD'),
      sender: smsMisr('SMSMISR_SENDER'),
    },
  };
}

export const [, PAYMOB_CALLBACK_PATH] = methodAndPath(paymobCallback);

const paymobNames = [
  'PAYMOB_SECRET_KEY',
  'PAYMOB_PUBLIC_KEY',
  'PAYMOB_HMAC_SECRET',
  'PAYMOB_API_KEY',
  'PAYMOB_INTEGRATION_IDS',
] as const;

/** All of them or none: with some, cards would be offered and then fail. */
function readPaymob(env: Settings): PaymobSettings | undefined {
  const wallet = env.PAYMOB_WALLET_INTEGRATION_ID ? (['PAYMOB_WALLET_INTEGRATION_ID'] as const) : [];
  const needed = together(env, 'Paymob', [...paymobNames, ...wallet]);
  if (!needed) return undefined;
  const paymobUrl = withoutLastSlash(env.PAYMOB_URL);
  return {
    secretKey: needed('PAYMOB_SECRET_KEY'),
    publicKey: needed('PAYMOB_PUBLIC_KEY'),
    hmacSecret: needed('PAYMOB_HMAC_SECRET'),
    apiKey: needed('PAYMOB_API_KEY'),
    integrationIds: needed('PAYMOB_INTEGRATION_IDS'),
    walletIntegrationId: env.PAYMOB_WALLET_INTEGRATION_ID,
    apiUrl: paymobUrl,
    pagesUrl: paymobUrl,
    siteUrl: withoutLastSlash(needed('PUBLIC_URL')),
    callbackUrl: (env.TAAMOL_API_URL ?? withoutLastSlash(needed('PUBLIC_URL'))) + PAYMOB_CALLBACK_PATH,
  };
}
