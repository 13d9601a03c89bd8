import { DatabaseUnavailable } from '../platform/db/engine.ts';
import { isDiskFull } from '../platform/disk-full.ts';
import { FilesUnavailable } from '../platform/files/file-store.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { Refusal } from '../platform/refusal.ts';
import { describeRefusal } from '../platform/refusal-texts.ts';
import { refusalTexts } from '../refusals.ts';

const FOLDER_FAULTS = new Set<unknown>(['EACCES', 'EEXIST', 'ENOENT', 'ENOTDIR', 'EPERM', 'EROFS']);
const INSUFFICIENT_PRIVILEGE = '42501';

/** The message for an error that the operator can fix. Any other error is a bug, and is shown with its stack. */
export function explain(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { message, code } = error as NodeJS.ErrnoException;
  if (error instanceof OperatorError) return message;
  if (error instanceof Refusal) return describeRefusal(refusalTexts, error, 'en');
  if (error instanceof FilesUnavailable) return `S3_URL cannot be used. ${message}.`;
  if (isDiskFull(error)) return `The disk is full: ${message}`;
  if (error instanceof DatabaseUnavailable) return `The database at DATABASE_URL cannot be used: ${message}`;
  if (code === INSUFFICIENT_PRIVILEGE) return `The user in DATABASE_URL must own the database: ${message}`;
  return FOLDER_FAULTS.has(code) ? `TAAMOL_DATA_DIR cannot be used: ${message}` : undefined;
}
