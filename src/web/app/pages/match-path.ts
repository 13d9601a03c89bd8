export type Params = Partial<Record<string, string>>;

const segmentsOf = (path: string) => path.split('/').filter(Boolean);

/**
 * The path's parameters, if it fits the pattern. It matches as React Router does, for the head start, which runs before
 * React Router has arrived.
 */
export function matchPath(pattern: string, pathname: string): Params | undefined {
  if (pattern === '*') return {};
  const [expected, given] = [segmentsOf(pattern), segmentsOf(pathname).map(decode)];
  if (given.length > expected.length) return undefined;

  const params: Params = {};
  for (const [index, part] of expected.entries()) {
    const segment = given[index];
    if (!part.startsWith(':')) {
      if (segment?.toLowerCase() !== part.toLowerCase()) return undefined;
    } else if (segment !== undefined) {
      params[part.replace(/[:?]/g, '')] = segment;
    } else if (!part.endsWith('?')) {
      return undefined;
    }
  }
  return params;
}

/** A malformed escape stays as it is. */
function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
