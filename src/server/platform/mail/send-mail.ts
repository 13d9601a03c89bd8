import type { Tx } from '../context.ts';
import { defineTask } from '../queue/task.ts';
import type { Mail } from './mailer.ts';

export const deliverMail = defineTask<{ sealed: string }>({
  name: 'deliver-mail',
  run: ({ mailer, keys }, { sealed }) => mailer(JSON.parse(keys.unsealText(sealed)) as Mail),
});

/** Sends after the commit, with retries. Mail waits in the queue encrypted, since it holds codes. */
export function sendMail(tx: Tx, mail: Mail): Promise<void> {
  return tx.enqueue(deliverMail, { sealed: tx.keys.sealText(JSON.stringify(mail)) });
}
