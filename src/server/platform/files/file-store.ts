/** Paths are made by our code from random keys, never from a user's file name. */
export interface FileStore {
  write(path: string, content: Uint8Array): Promise<void>;
  read(path: string): Promise<Buffer | null>;
  remove(path: string): Promise<void>;
  /** Every path, in no order. One that is written or removed meanwhile may or may not be among them. */
  list(): AsyncIterable<string>;
}

/** The files cannot be reached at the moment. */
export class FilesUnavailable extends Error {}

/** Whether it has the form of our paths, none of which can lead out of the store. Drafts begin with a dot, and do not. */
export function isStoredPath(path: string): boolean {
  return path.split('/').every((part) => /^[\w-][\w.-]*$/.test(part));
}
