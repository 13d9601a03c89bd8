import { type DestinationStream, type LevelWithSilent, type Logger, pino } from 'pino';
import { describeError, messageOf, scrub } from './scrub.ts';

/** One JSON object a line, on standard output unless told otherwise. */
export function createLogger(level: LevelWithSilent, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      serializers: { req: describeCall, err: (error: unknown) => describeError(error) },
      formatters: { log: (fields) => Object.fromEntries(Object.entries(fields).map(scrubField)) },
      hooks: {
        // Libraries often log an error with its own message, or with none, in which case pino uses the error's message.
        // That message must be scrubbed too.
        logMethod(given: unknown[], write) {
          const [fields = {}, message, ...rest] = typeof given[0] === 'object' ? given : [{}, ...given];
          const error = fields instanceof Error ? fields : (fields as { err?: unknown } | null)?.err;
          const isErrorsOwn = error instanceof Error && (message === undefined || message === error.message);
          const text = isErrorsOwn ? messageOf(error) : typeof message === 'string' ? scrub(message) : undefined;
          Reflect.apply(write, this, [fields, text, ...rest]);
        },
      },
    },
    destination,
  );
}

function scrubField([name, value]: [string, unknown]): [string, unknown] {
  return [name, typeof value === 'string' ? scrub(value) : value];
}

/** Leaves out the call's headers, query and body, which can hold secrets. */
function describeCall({ method, url, ip }: { method: string; url: string; ip?: string }) {
  return { method, path: scrub(url.replace(/[?#].*/s, '')), address: ip };
}
