/** The operating system's codes for a full disk and an exceeded quota, and PostgreSQL's `disk_full`. */
const CODES = new Set<unknown>(['ENOSPC', 'EDQUOT', '53100']);

export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && (CODES.has((error as { code?: unknown }).code) || isDiskFull(error.cause));
}
