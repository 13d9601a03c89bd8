import { expect, test } from 'vitest';
import { z } from 'zod';
import { describeApi } from '../../platform/http/openapi.ts';
import { findBreaks } from './find-breaks.ts';

const documentOf = (parts) => describeApi([{ route: 'POST /api/x', access: 'party', reply: z.null(), ...parts }]);
const breaksBetween = (before, after) =>
  findBreaks(documentOf(before), documentOf(after)).map((text) => text.replace('POST /api/x ', ''));

const [text, int] = [z.string(), z.int()];
/** An endpoint whose query, body or reply has the one field `a`, or with no schema, no field at all. */
const withField = (part) => (a) => ({ [part]: z.object(a ? { a } : {}) });
const [query, body, reply] = ['query', 'body', 'reply'].map(withField);

test.each([
  ['is gone', {}, { route: 'POST /api/y' }],
  ['is gone', {}, { route: 'PUT /api/x' }],
  ['is closed to approvedWorker', {}, { access: 'customer' }],

  ['parameters.query.a is gone', query(text), query()],
  ['parameters.query.a is now required', query(), query(text)],
  ['parameters.query.a is now required', query(text.optional()), query(text)],
  ['parameters.query.a has a narrower maximum', query(int.max(9)), query(int.max(8))],
  ['parameters.header.Idempotency-Key is gone', { idempotent: true }, {}],

  ['body can no longer be multipart/form-data', { ...body(text), form: true }, body(text)],
  ['body.a is gone', body(text), body()],
  ['body.a is gone', body(text), {}],
  ['body.a is now required', {}, body(text)],
  ['body.a is now required', body(), body(text)],
  ['body.a is now required', body(text.optional()), body(text)],
  ['body.a[].b is now required', body(z.array(z.object({}))), body(z.array(z.object({ b: text })))],
  ['body.a can no longer be string', body(text), body(int)],
  ['body.a can no longer be number', body(z.number()), body(int)],
  ['body.a can no longer be null', body(text.nullable()), body(text)],
  ['body.a can no longer be null', body(int.nullable()), body(int)],
  ['body.a can no longer be "y"', body(z.enum(['x', 'y'])), body(z.enum(['x', 'z']))],
  ['body.a is now limited to a list', body(text), body(z.enum(['x', 'y']))],
  ['body.a has a narrower minimum', body(int.min(0)), body(int.min(1))],
  ['body.a has a narrower maximum', body(int.max(9).nullable()), body(int.max(8).nullable())],
  ['body.a has a narrower exclusiveMinimum', body(z.number().min(0)), body(z.number().gt(0))],
  ['body.a has a narrower minLength', body(text), body(text.min(1))],
  ['body.a has a narrower maxLength', body(text.max(9)), body(text.max(8))],
  ['body.a has a narrower minItems', body(z.array(int)), body(z.array(int).min(1))],
  ['body.a has a narrower maxItems', body(z.array(int).max(9)), body(z.array(int).max(8))],
  ['body.a has a narrower pattern', body(text.regex(/\w/)), body(text.regex(/\d/))],
  ['body.a has a narrower format', body(text), body(z.url())],
  ['body.a has another default', body(int.default(1)), body(int.default(2))],

  ['reply can no longer be image/webp', { reply: 'image' }, { reply: 'icon' }],
  ['reply.data.a is gone', reply(text), reply()],
  ['reply.data.a.b is gone', reply(z.object({ b: text }).nullable()), reply(z.object({}).nullable())],
  ['reply.data.a may now be absent', reply(text), reply(text.optional())],
  ['reply.data.a can now be null', reply(text), reply(text.nullable())],
  ['reply.data.a can now be number', reply(int), reply(z.number())],
  ['reply.data.a can no longer be "y"', reply(z.enum(['x', 'y'])), reply(z.enum(['x']))],
  ['reply.data.a can no longer be "x"', reply(z.literal('x')), reply(z.literal('y'))],
  [
    'reply.data.a key can no longer be "y"',
    reply(z.record(z.enum(['x', 'y']), int)),
    reply(z.record(z.enum(['x']), int)),
  ],
  ['reply.data.a value can now be null', reply(z.record(text, int)), reply(z.record(text, int.nullable()))],
])('finds a break: %s', (expected, before, after) => {
  expect(breaksBetween(before, after)).toEqual([expected]);
});

test('finds a refusal code that is gone', () => {
  const released = documentOf({});
  released.components.schemas.Refusal.properties.code.enum.push('old.code');
  expect(findBreaks(released, documentOf({}))).toEqual(['refusal.code can no longer be "old.code"']);
});

test.each([
  ['a wider access rule', {}, { access: 'loggedIn' }],
  ['a new optional parameter', {}, query(text.optional())],
  ['a new optional field', {}, body(text.optional())],
  ['a field that becomes optional and nullable', body(text), body(text.nullish())],
  ['a whole number that may now be a fraction', body(int), body(z.number())],
  ['wider bounds', body(text.min(2).max(8)), body(text.max(9))],
  ['a new member of a list', body(z.enum(['x'])), body(z.enum(['x', 'y']))],
  ['a new field in a reply', reply(), reply(text)],
])('allows %s', (_, before, after) => {
  expect(breaksBetween(before, after)).toEqual([]);
});

test('throws on a schema that it cannot judge, rather than pass it', () => {
  expect(() => breaksBetween(body(text), body(z.tuple([text])))).toThrow('"prefixItems"');
  expect(() => breaksBetween(body(text), body(z.union([text.max(1), text.min(3)])))).toThrow('one type twice');
});
