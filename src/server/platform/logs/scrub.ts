// Logs are kept for a long time and read by many people, so no credential or national ID number may reach them.

const HIDDEN = '[hidden]';

const secrets: [pattern: RegExp, replacement: string][] = [
  // A query can hold a file's signature or, on the hub, a login token.
  [/\?[^\s"'=]*=[^\s"']*/g, `?${HIDDEN}`],
  [/\/\/[^\s/]+@/g, `//${HIDDEN}@`],
  [/\b(Bearer|Basic) +[\w.~+/=-]{16,}/g, `$1 ${HIDDEN}`],
  // A national ID number, in any of the digits that people type.
  [/(?<![\p{Nd}.])\p{Nd}{14}(?!\p{Nd})/gu, HIDDEN],
];

export function scrub(text: string): string {
  return secrets.reduce((left, [pattern, replacement]) => left.replace(pattern, replacement), text);
}

/** PostgreSQL's "bad value" errors, and JSON's, quote what they were given. */
function quotesInput(error: Error): boolean {
  return error instanceof SyntaxError || /^22\w{3}$/.test(String((error as { code?: unknown }).code));
}

export function messageOf(error: Error): string {
  return scrub(quotesInput(error) ? error.message.replace(/["'].*["']/s, HIDDEN) : error.message);
}

const MOST_CAUSES = 4;
/** The error properties that are safe to log. Drivers also attach rows, parameters and whole requests to errors. */
const KEPT = ['code', 'syscall', 'statusCode', 'responseCode', 'table', 'column', 'constraint', 'routine'];

export function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const facts = Object.entries(error).filter(([name, value]) => KEPT.includes(name) && typeof value !== 'object');
  // A stack begins with the message, which may run over several lines.
  const frames = error.stack?.replace(error.message, '').match(/^ +at .*/gm) ?? [];
  return {
    type: error.constructor.name,
    message: messageOf(error),
    ...Object.fromEntries(facts),
    stack: frames.join('\n'),
    cause: error.cause !== undefined && depth < MOST_CAUSES ? describeError(error.cause, depth + 1) : undefined,
  };
}
