import { z } from 'zod';
import { phoneChannels } from '../../rules/delivery.ts';
import { cities } from '../../rules/governorates.ts';
import { limits } from '../../rules/limits.ts';
import { paymentMethods } from '../../rules/money.ts';
import { transferWays, waysToPay } from '../../rules/shop/ways-to-pay.ts';
import { PickUp } from '../delivery/fees.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { CityCode } from '../shapes.ts';

export const Site = z.object({
  nameAr: z.string(),
  nameEn: z.string(),
  logo: z.string().nullable(),
  contactPhone: z.string().nullable(),
  contactWhatsapp: z.string().nullable(),
  contactEmail: z.string().nullable(),
  appStoreUrl: z.string().nullable(),
  commissionPercent: z.number(),
  isDemo: z.boolean(),
  phoneChannels: z.array(z.enum(phoneChannels)).describe('How a code can reach a mobile. Empty if no provider is set'),
});
export type Site = z.output<typeof Site>;

export const getSite = endpoint({
  route: 'GET /api/site',
  summary: "The site's name, contact details and commission",
  access: 'public',
  reply: Site,
});

export const getManifest = endpoint({
  route: 'GET /api/manifest',
  summary: "The web app's manifest, with the site's name",
  access: 'public',
  reply: 'manifest',
});

export const SettingsChange = z.object({
  nameAr: field.name.optional(),
  nameEn: field.name.optional(),
  contactPhone: field.clearable(field.contactNumber),
  contactWhatsapp: field.clearable(field.phone),
  contactEmail: field.clearable(field.email),
  appStoreUrl: field.clearable(field.httpsUrl),
  commissionPercent: field.percent.optional(),
  isChecklistHidden: field.optional(field.flag),
  inspectionFees: field.list(z.object({ serviceId: field.id, fee: field.price }), limits.pageSize).optional(),
  seen: field.seen,
});
export type SettingsChange = z.output<typeof SettingsChange>;

export const updateSettings = endpoint({
  route: 'PUT /api/admin/settings',
  summary: 'Change the settings given, and keep the others',
  access: 'admin',
  permission: 'settings',
  body: SettingsChange,
  reply: Site,
});

export const setLogo = endpoint({
  route: 'PUT /api/admin/settings/logo',
  summary: "Replace the site's logo and the app's icon",
  access: 'admin',
  permission: 'settings',
  form: true,
  body: z.object({ file: field.file }),
  reply: Site,
});

export const removeLogo = endpoint({
  route: 'DELETE /api/admin/settings/logo',
  summary: 'Go back to the logo that the site came with',
  access: 'admin',
  permission: 'settings',
  reply: Site,
});

export const sendTestMail = endpoint({
  route: 'POST /api/admin/settings/test-mail',
  summary: 'Send yourself a test mail now, and get the answer of the mail server',
  access: 'admin',
  permission: 'settings',
  rate: 'post',
  reply: z.object({ to: z.string() }),
});

const ShippingFees = z.array(z.object({ state: CityCode, fee: z.number() }));

export const TransferAccount = z.object({ way: z.enum(transferWays), details: z.string() });
export type TransferAccount = z.output<typeof TransferAccount>;

export const ShopTerms = z.object({
  paymentMethods: z.array(z.enum(paymentMethods)).describe('The payment methods on offer'),
  waysToPay: z.array(z.enum(waysToPay)).describe('The same, as buyers know them'),
  shippingFee: z.number(),
  shippingFees: ShippingFees.describe('The governorates whose fee differs from the default'),
});
export type ShopTerms = z.output<typeof ShopTerms>;

export const getShopTerms = endpoint({
  route: 'GET /api/shop',
  summary: "The shop's ways to pay, its base fees for shipping, and its place for pick-up",
  access: 'public',
  reply: ShopTerms.extend({ pickUp: PickUp.nullable() }),
});

export const ShopSettings = ShopTerms.extend({
  transferDetails: z.string().nullable(),
  instaPayAddress: z.string().nullable(),
  walletNumber: z.string().nullable(),
  sellerDetails: z.string().nullable(),
  vatPercent: z.number(),
  lowStock: z.int(),
  isShippingSet: z.boolean().describe('False until the operator has given a fee. Shipping is free till then'),
});
export type ShopSettings = z.output<typeof ShopSettings>;

export const getShopSettings = endpoint({
  route: 'GET /api/admin/shop-settings',
  summary: "The shop's settings",
  access: 'admin',
  permission: 'settings',
  reply: ShopSettings,
});

export const ShopSettingsChange = z.object({
  shippingFee: field.fee.optional(),
  shippingFees: field.list(z.object({ state: field.city, fee: field.optional(field.fee) }), cities.length).optional(),
  transferDetails: field.clearable(field.text),
  instaPayAddress: field.clearable(field.instaPayAddress),
  walletNumber: field.clearable(field.phone),
  sellerDetails: field.clearable(field.text),
  vatPercent: field.percent.optional(),
  lowStock: field.wholeNumber(0, limits.stock).optional(),
  seen: field.seen,
});
export type ShopSettingsChange = z.output<typeof ShopSettingsChange>;

export const updateShopSettings = endpoint({
  route: 'PUT /api/admin/shop-settings',
  summary:
    "Change the settings given. A governorate given without a fee goes back to the default one. In `seen`, a governorate's own fee goes by its code",
  access: 'admin',
  permission: 'settings',
  body: ShopSettingsChange,
  reply: ShopSettings,
});
