// The schemas of single fields. Each cleans what was typed, and fails with a FieldProblem as its message.
import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { z } from 'zod';
import { isDay } from '../rules/cairo-time.ts';
import { cities, findCity } from '../rules/governorates.ts';
import {
  cleanDigits,
  cleanEmail,
  cleanExact,
  cleanLine,
  cleanText,
  EGYPTIAN_MOBILE,
  foldName,
  isEmail,
  parseNumber,
} from '../rules/input.ts';
import { limits } from '../rules/limits.ts';
import {
  hasTwoDecimalsAtMost,
  isFee,
  isLabourPrice,
  isLinePrice,
  isProductPrice,
  parsePounds,
  paymentMethods,
} from '../rules/money.ts';
import { cleanBarcode, cleanSku, findUnit, parseFlag } from '../rules/shop/product-input.ts';
import { DISCOUNT_DECIMALS, unitNames } from '../rules/shop/product-rules.ts';
import { hasThreeDecimalsAtMost } from '../rules/shop/quantity.ts';
import { waysToPay } from '../rules/shop/ways-to-pay.ts';
import { readFloor, TOP_FLOOR } from '../rules/places/floor.ts';
import type { FieldProblem } from '../rules/refusals.ts';
import { MIDNIGHT } from '../rules/week.ts';

export function problem(error: FieldProblem) {
  return { error };
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && cleanText(value) === '');
}

/**
 * Passes a string through `clean` first. If that gives null or undefined, the schema gets the original. Blank counts as
 * absent.
 */
function typed<Schema extends z.ZodType>(clean: (text: string) => unknown, schema: Schema) {
  return z.preprocess((value: z.input<Schema> | string) => {
    if (isBlank(value)) return undefined;
    return typeof value === 'string' ? (clean(value) ?? value) : value;
  }, schema);
}

/** Reports `required` for an absent value, and the given problem for any other bad value. */
function unlessAbsent(error: FieldProblem) {
  return { error: ({ input }: { input: unknown }) => (input === undefined ? 'required' : error) };
}

/** Clients send codes and phones as JSON numbers too. */
function digits<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value: string | number) => (typeof value === 'number' ? String(value) : value), schema);
}

/** Lets a field be absent, null or blank. */
export function optional<Schema extends z.ZodType>(schema: Schema) {
  return z
    .preprocess((value: z.input<Schema> | null) => (isBlank(value) ? undefined : value), schema.optional())
    .optional();
}

/** For updates: absent keeps the stored value, and null or blank clears it. */
export function clearable<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value: z.input<Schema> | null) => (isBlank(value) ? null : value), schema.nullable()).optional();
}

export function oneOf<const Value extends string>(values: readonly Value[]) {
  return typed(
    (text) => values.find((value) => foldName(value) === foldName(text)),
    z.enum(values, unlessAbsent('invalid')),
  );
}

export function list<Item extends z.ZodType>(item: Item, max: number) {
  return z.array(item, unlessAbsent('invalid')).max(max, problem('tooMany'));
}

/** For a query's parameter that may be given several times. */
export function repeated<Item extends z.ZodType>(item: Item, max: number) {
  return z.preprocess((value: z.input<Item> | z.input<Item>[]) => [value].flat(), list(item, max));
}

function string(max: number) {
  return z.string(unlessAbsent('invalid')).max(max, problem('tooLong'));
}

function integer(min: number, max: number, error: FieldProblem) {
  return z.int(unlessAbsent(error)).min(min, problem(error)).max(max, problem(error));
}

export function wholeNumber(min: number, max: number) {
  // One check for both ends, since its message gives both.
  const inRange = z
    .int(unlessAbsent('wholeNumber'))
    .refine((value) => value >= min && value <= max, { ...problem('outOfRange'), params: { min, max } });
  return typed(parseNumber, inRange.meta({ minimum: min, maximum: max }));
}

export const name = typed(cleanLine, string(limits.nameLength));
export const address = typed(cleanLine, string(limits.addressLength));
export const text = typed(cleanText, string(limits.textLength));
export const pageText = typed(cleanText, string(limits.pageLength));
export const token = typed(cleanLine, string(limits.textLength));

export const id = typed(parseNumber, integer(1, 2 ** 31 - 1, 'invalid'));
export const bigId = typed(parseNumber, integer(1, Number.MAX_SAFE_INTEGER, 'invalid'));
export const clientId = digits(name);
export const uuid = typed((value) => cleanLine(value).toLowerCase(), z.guid(unlessAbsent('invalid')));

/** ASCII, and short enough for an index. */
export const pushTarget = typed(cleanLine, string(2000).regex(/^[!-~]+$/, problem('invalid')));

export const httpsUrl = typed(
  (value) => URL.parse(cleanLine(value).replace(/^(?!\w+:)/, 'https://'))?.href,
  string(limits.addressLength).regex(/^https:\/\/[^/]+\./, problem('url')),
);

export function degrees(most: number) {
  return typed(
    parseNumber,
    z.number(unlessAbsent('invalid')).min(-most, problem('invalid')).max(most, problem('invalid')),
  );
}

/**
 * Requires either the text or a voice note. It runs even when other fields are invalid, so all problems are reported
 * together.
 */
export function textOrVoice<Name extends string>(textName: Name, error: FieldProblem) {
  return z.refine<Partial<Record<Name | 'voiceNoteId', unknown>>>(
    (form) => Boolean(form[textName] ?? form.voiceNoteId),
    {
      error,
      path: [textName],
      when: () => true,
    },
  );
}

export const email = typed(cleanEmail, z.string(unlessAbsent('email')).refine(isEmail, problem('email')));

/** A password is never cleaned, so its spaces count. */
export const password = z.string(unlessAbsent('invalid')).min(1, problem('required'));
export const newPassword = password
  .min(limits.passwordMinLength, problem('password'))
  .max(limits.passwordMaxLength, problem('password'));

export const code = digits(typed(cleanDigits, z.string(unlessAbsent('code')).regex(/^\d{6}$/, problem('code'))));

/** An authenticator app's code, or a recovery code. One that is sent as a JSON number has lost its leading zeros. */
export const secondFactor = z.preprocess(
  (value: string | number) => (typeof value === 'number' ? String(value).padStart(limits.codeLength, '0') : value),
  typed(cleanDigits, string(limits.nameLength)),
);

export const doorCode = digits(
  typed(cleanDigits, z.string(unlessAbsent('doorCode')).regex(/^\d{4}$/, problem('doorCode'))),
);

export const nationalId = digits(
  typed(cleanDigits, z.string(unlessAbsent('nationalId')).regex(/^\d{14}$/, problem('nationalId'))),
);

export const idDigits = digits(
  typed(cleanDigits, z.string(unlessAbsent('idDigits')).regex(/^\d{4}$/, problem('idDigits'))),
);

const PERSONAL_LINES = ['MOBILE', 'FIXED_LINE', 'FIXED_LINE_OR_MOBILE'];

/** Gives '' for what is no person's number, such as a hotline or a premium one. */
function toE164(value: string): string {
  const phone = parsePhoneNumberFromString(cleanExact(value), { defaultCountry: 'EG', extract: false });
  return phone && PERSONAL_LINES.includes(phone.getType() ?? '') ? phone.number : '';
}

/** An account's own number: an Egyptian mobile, as `+201012345678`. */
export const phone = digits(typed(toE164, z.string(unlessAbsent('phone')).regex(EGYPTIAN_MOBILE, problem('phone'))));

/**
 * Whom to call about an order or a request: any mobile or landline, since a relative abroad may be ordering. The 015
 * landlines of one town are left out, because a mobile with a digit missing looks just like one.
 */
export const contactPhone = digits(
  typed(
    toE164,
    z
      .string(unlessAbsent('contactPhone'))
      .refine((number) => /^\+(?!2015\d{6,7}$)\d+$/.test(number), problem('contactPhone')),
  ),
);

/** Any number that can be dialled: a mobile, a landline or a five-digit hotline. */
export const contactNumber = digits(
  typed(cleanDigits, z.string(unlessAbsent('invalid')).regex(/^\+?\d{5,15}$/, problem('invalid'))),
);

export const city = typed(findCity, z.enum(cities, unlessAbsent('city')));

export const price = typed(parsePounds, z.number(unlessAbsent('price')).refine(isLabourPrice, problem('priceRange')));

/** A payment has a lower minimum than a labour price, since what remains of a bill can be under a pound. */
export const payment = typed(parsePounds, z.number(unlessAbsent('amount')).refine(isProductPrice, problem('amount')));

export const signedPrice = typed(
  parsePounds,
  z.number(unlessAbsent('price')).refine(isLinePrice, problem('linePrice')),
);

export const productPrice = typed(
  parsePounds,
  z.number(unlessAbsent('price')).refine(isProductPrice, problem('productPrice')),
);

export const fee = typed(parsePounds, z.number(unlessAbsent('price')).refine(isFee, problem('price')));

export const total = typed(parsePounds, z.number(unlessAbsent('price')).min(0, problem('price')));

const parsePercent = (value: string) => parseNumber(value.replace(/[%٪]/, ''));

export const discount = typed(
  parsePercent,
  z
    .number(unlessAbsent('discount'))
    .refine(
      (value) => value >= 0 && value < 100 && Number(value.toFixed(DISCOUNT_DECIMALS)) === value,
      problem('discount'),
    ),
);

const COMMA_BEFORE_THREE = /^\d+[,،]\d{3}(?![\d.٫])/;

/**
 * A length, a weight or a volume, with three decimals at most. It may be typed with one of `units`, a regular expression.
 * `1,250` is refused where both 1.25 and 1250 would do.
 */
export function measure(min: number, max: number, units: string) {
  const unit = new RegExp(`(?<=\\d) ?(${units})$`, 'i');
  function read(value: string): number | null {
    const bare = cleanExact(value).replace(unit, '');
    const number = parseNumber(bare);
    return number !== null && COMMA_BEFORE_THREE.test(bare) && number / 1000 >= min && number <= max ? null : number;
  }
  const problemOf = ({ input }: { input: unknown }): FieldProblem =>
    typeof input === 'string' && COMMA_BEFORE_THREE.test(cleanExact(input)) ? 'comma' : 'invalid';
  const inRange = z
    .number({ error: problemOf })
    .refine((value) => value >= min && value <= max && hasThreeDecimalsAtMost(value), {
      ...problem('outOfRange'),
      params: { min, max },
    });
  return typed(read, inRange.meta({ minimum: min, maximum: max }));
}

export const amountUnits = 'لتر|l|litres?|كجم|كيلو|kg|م[²2]?|متر(?: مربع)?|m[²2]?';
export const quantityStep = measure(0.001, limits.lineQuantity, amountUnits);
export const unitWeight = measure(0.001, limits.unitWeightKg, 'كجم|كغم?|كيلو|kg');

function decimal(min: number, max: number, error: FieldProblem) {
  return z
    .number(unlessAbsent(error))
    .refine((value) => value >= min && value <= max && hasThreeDecimalsAtMost(value), problem(error))
    .meta({ minimum: min, maximum: max });
}

// Whether these are on their step is checked later, against the product.
export const quantity = typed(parseNumber, decimal(0.001, limits.lineQuantity, 'quantity'));
export const unlimitedQuantity = typed(parseNumber, decimal(0.001, Number.MAX_SAFE_INTEGER, 'quantity'));
export const stock = typed(parseNumber, decimal(0, limits.stock, 'stock'));

export const lineNote = typed(cleanText, string(limits.lineNoteLength));
export const ratingAnswer = typed(cleanText, string(limits.ratingAnswerLength));
export const staffNote = typed(cleanText, string(limits.staffNoteLength));
export const sku = digits(typed(cleanSku, string(limits.skuLength)));
export const unit = typed(findUnit, z.enum(unitNames, unlessAbsent('invalid')));
export const barcode = digits(
  typed(cleanBarcode, string(limits.barcodeLength).regex(/^[\dA-Z]{4,}$/, problem('barcode'))),
);
/** As `#1e66d0`. */
export const colour = typed(
  (value) => cleanExact(value).toLowerCase().replace(/^#?/, '#'),
  z.string(unlessAbsent('colour')).regex(/^#[\da-f]{6}$/, problem('colour')),
);
/** Any text will do, since a wrong code is the coupon's refusal and must not fail a quote. */
export const couponCode = digits(typed(cleanExact, string(limits.nameLength)));
export const flag = typed(parseFlag, z.boolean(unlessAbsent('invalid')));

/** Truncated when too long, since a search should never be refused. */
export const searchText = typed(
  (value) => cleanLine(cleanLine(value).slice(0, limits.nameLength)),
  string(limits.nameLength),
);

export const percent = typed(
  parsePercent,
  z
    .number(unlessAbsent('percent'))
    .refine((value) => value >= 0 && value <= 100 && hasTwoDecimalsAtMost(value), problem('percent')),
);

export const paymentMethod = oneOf(paymentMethods);
export const wayToPay = oneOf(waysToPay);

export const instaPayAddress = typed(
  cleanEmail,
  string(limits.nameLength).regex(/^[\w.-]+@instapay$/, problem('instaPayAddress')),
);

export const stars = typed(parseNumber, z.int(problem('rating')).min(1, problem('rating')).max(5, problem('rating')));

export const ratingBound = typed(
  parseNumber,
  z.number(unlessAbsent('ratingBound')).min(0, problem('ratingBound')).max(5, problem('ratingBound')),
);

export const experience = typed(
  (value) => parseNumber(cleanLine(value).replace(/(سنين|سنوات|سن[هة]|عام|[أا]عوام|years?|yrs?)$/i, '')),
  integer(0, limits.experienceYears, 'experience'),
);

export const floor = typed(readFloor, integer(0, TOP_FLOOR, 'floor'));

export function wholeKilograms(min: number) {
  return typed((value) => cleanLine(value).replace(/(كجم|كغم?|كيلو|kg)$/i, ''), wholeNumber(min, 100_000));
}

export const radiusKm = typed(
  (value) => parseNumber(cleanLine(value).replace(/(كم|كيلو|km)$/i, '')),
  z.number(unlessAbsent('radius')).min(1, problem('radius')).max(limits.radiusKm, problem('radius')),
);

function toIsoDay(value: string): string | undefined {
  const [, year, month, date] = /^(\d{4})[-/](\d\d?)[-/](\d\d?)$/.exec(cleanExact(value)) ?? [];
  return month && date && `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
}

export const day = typed(toIsoDay, z.string(unlessAbsent('day')).refine(isDay, problem('day')).describe('YYYY-MM-DD'));

function to24Hours(value: string): string | undefined {
  const [, hours, minutes, half] = /^(\d\d?):(\d\d)(?::00)? ?(am|pm|ص|م)?$/.exec(cleanExact(value).toLowerCase()) ?? [];
  if (!hours || (half && Number(hours) > 12)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === 'pm' || half === 'م' ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}

export const time = typed(
  to24Hours,
  z.string(unlessAbsent('time')).regex(/^([01]\d|2[0-3]):[0-5]\d$/, problem('time')),
);

/** The end of a stretch of one day, so midnight is 24:00. */
export const endTime = typed(
  (value) => to24Hours(value)?.replace('00:00', MIDNIGHT),
  z.string(unlessAbsent('time')).regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, problem('time')),
);

/** With its zone, as `2027-05-01T07:00:00Z` or `2027-05-01T10:00:00+03:00`. */
export const instant = typed(
  cleanExact,
  z.iso
    .datetime({ offset: true, ...unlessAbsent('invalid') })
    .refine((value) => isDay(value.slice(0, 10)), problem('invalid')),
);

/** An uploaded file. Its format is checked later, from its content. */
export const file = z
  .custom<Uint8Array>((value) => value instanceof Uint8Array, unlessAbsent('invalid'))
  .meta({ type: 'string', format: 'binary' });

/** Part of every edit of stored data. */
export const seen = optional(typed(parseJson, z.record(z.string(), z.unknown(), unlessAbsent('invalid')))).describe(
  'The stored values that this edit replaces, as the API gave them. If one has changed since, nothing is saved, and `edit.conflict` gives its present value. In a multipart form it is JSON text',
);

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
