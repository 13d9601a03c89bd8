// Where the API is. It is the page's own origin, unless the app was built to be hosted apart.

declare const BUILT_API_URL: string;

export const apiUrl = BUILT_API_URL;

const FILE = /^\/api\/[\w/-]+[\da-f]{8}-[\da-f]{4}-\S+$/;
const SERVERS_OWN = /^\/(api|demo\/paymob)\//;

/**
 * The server gives its files' addresses as paths, which a page elsewhere would look for on its own host.
 * They are known by their random key or their field's name, so that a path which someone has typed stays as it is.
 */
export function withFullAddresses<Value>(value: Value, field = ''): Value {
  if (!apiUrl) return value;
  if (typeof value === 'string') {
    const isAddress = FILE.test(value) || (/url$/i.test(field) && SERVERS_OWN.test(value));
    return (isAddress ? apiUrl + value : value) as Value;
  }
  if (Array.isArray(value)) return value.map((item: unknown) => withFullAddresses(item, field)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, withFullAddresses(item, name)]),
  ) as Value;
}
