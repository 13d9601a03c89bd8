import { hash, verify } from '@node-rs/argon2';

// Keyboards encode the same Arabic letter in more than one way.
const normalise = (password: string) => password.normalize('NFKC');

/** Argon2id, at the library's defaults: 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(normalise(password));
}

export async function isPassword(password: string, passwordHash: string | null): Promise<boolean> {
  if (passwordHash !== null) return verify(passwordHash, normalise(password));
  // Hash anyway, so that the response time does not reveal whether the email has a password.
  await hashPassword(password);
  return false;
}
