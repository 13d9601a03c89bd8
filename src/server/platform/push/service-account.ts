import { createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { OperatorError } from '../operator-error.ts';
import type { FcmSettings } from './fcm.ts';

const ServiceAccount = z.object({
  project_id: z.string(),
  client_email: z.string(),
  private_key: z.string(),
  token_uri: z.url(),
});

/** Takes the key file that Firebase's console gives: its path, or its JSON. */
export function readServiceAccount(setting: string, url: string): FcmSettings {
  try {
    const account = ServiceAccount.parse(JSON.parse(setting.startsWith('{') ? setting : readFileSync(setting, 'utf8')));
    const { project_id: projectId, client_email: clientEmail, token_uri: tokenUrl } = account;
    return { url, projectId, clientEmail, tokenUrl, privateKey: createPrivateKey(account.private_key) };
  } catch {
    // The original error is dropped, since it could quote the private key.
    throw new OperatorError(
      "FCM_SERVICE_ACCOUNT must be the path of a service account's key file, or that file's JSON.",
    );
  }
}
