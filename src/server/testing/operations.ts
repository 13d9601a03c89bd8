// The API as its served OpenAPI document describes it, so that a test of every route includes each new one.
import { form } from './pictures.ts';

export function operationsIn({ paths }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { description, parameters, requestBody }]) => ({
      route: `${method.toUpperCase()} ${path}`,
      path,
      standings: /Open to: ([^.]*)\./.exec(description)[1].split(', '),
      takesForm: 'multipart/form-data' in (requestBody?.content ?? {}),
      hasBody: Boolean(requestBody),
      fields: [
        ...parameters.map(({ name, in: place, schema }) => ({ name, place, schema })),
        ...Object.entries(requestBody?.content['application/json'].schema.properties ?? {}).map(([name, schema]) => ({
          name,
          place: 'body',
          schema: schema.anyOf?.[0] ?? schema,
        })),
      ],
    })),
  );
}

/** Whether a field accepts any text. */
export function isFreeText({ type, maxLength, pattern, format, items }) {
  return items ? isFreeText(items) : [type].flat().includes('string') && maxLength > 0 && !pattern && !format;
}

/** JSON that `JSON.stringify` cannot or would not write. */
export class RawJson {
  text;
  constructor(text) {
    this.text = text;
  }
}

export function toJson(value) {
  const raws = [];
  const json = JSON.stringify(value, (_, part) => (part instanceof RawJson ? `<raw ${raws.push(part.text)}>` : part));
  return json.replace(/"<raw (\d+)>"/g, (_, count) => raws[count - 1]);
}

const asText = (value) => (typeof value === 'string' ? value : toJson(value)).toWellFormed();
// Node refuses a longer address or header before we see it.
export const inAddress = (value) => encodeURIComponent(asText(value).slice(0, 1000).toWellFormed());

/** Puts each value where the document says that it goes, and gives the envelope. */
export function sendOperation(person, { route, fields, hasBody, takesForm }, values) {
  const at = (wanted, encode = (value) => value) =>
    fields
      .filter(({ name, place }) => place === wanted && values[name] !== undefined)
      .map(({ name }) => [name, encode(values[name])]);

  const query = at('query', inAddress).map((pair) => pair.join('='));
  const address = `${route.replace(/\{(\w+)\}/g, (_, name) => inAddress(values[name] ?? ''))}?${query.join('&')}`;
  const headers = Object.fromEntries(at('header', inAddress));
  if (!hasBody) return person.send(address, undefined, headers);

  if (takesForm && at('body').some(([, value]) => Buffer.isBuffer(value))) {
    const parts = at('body', (value) => (Buffer.isBuffer(value) ? value : asText(value)));
    return person.send(address, form(Object.fromEntries(parts)), headers);
  }
  const json = toJson(Object.fromEntries(at('body')));
  return person.send(address, json, { ...headers, 'content-type': 'application/json' });
}
