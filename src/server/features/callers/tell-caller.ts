// Word of what a clerk did. It is also how an owner learns that someone else rang in their name, so it cannot be switched off.
import { DAY } from '../../../contract/rules/cairo-time.ts';
import { type Bilingual, fill } from '../../../contract/rules/lang.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Tx } from '../../platform/context.ts';
import { readJob } from '../jobs/job-rows.ts';
import { factsOf } from '../jobs/tell.ts';
import { readDoorCode } from '../jobs/visits/door-code.ts';
import { sendPhoneLine } from '../messaging/lines.ts';
import { phoneLineOf } from '../notifications/describe-notice.ts';
import { markSeen } from '../notifications/mark-read.ts';
import type { NoticeDetails } from '../notifications/notice.ts';
import { notify } from '../notifications/notify.ts';
import { selectOrder } from '../orders/moves.ts';
import { readRequest } from '../requests/request-rows.ts';
import type { ActiveCaller } from './caller-rows.ts';
import { callerNotices } from './notices.ts';

export const CALLER_PURPOSE = 'doneByPhone';

type Kind = keyof typeof callerNotices;

/** A caller may never open the site, so the message is the only way to the door code. */
const kindsWithDoorCode: Kind[] = ['bookedByPhone', 'dateMovedByPhone', 'visitToldByPhone'];

const doorCodeSentence: Bilingual = {
  ar: 'كود الباب: {code}. قوله للصنايعي لما يوصل بس.',
  en: 'Door code: {code}. Give it to the worker only at your door.',
};
const notYou: Bilingual = { ar: 'مش انت؟ كلّمنا.', en: 'Not you? Call us.' };

export async function tellOfRequest(tx: Tx, caller: ActiveCaller, requestId: number, kind: Kind): Promise<void> {
  const request = await readRequest(tx, requestId);
  const job = request.jobId ? await readJob(tx, request.jobId) : undefined;
  const { service, price, when } = job ? factsOf(job, job.visit.startsAt) : factsOf(request, request.startsAt);
  const code = job && kindsWithDoorCode.includes(kind) && (await readDoorCode(tx, job.visit));
  const secret = code ? fill(doorCodeSentence[caller.lang], { code }) : undefined;
  await tell(tx, caller, kind, paths.request(requestId), { service, price, when }, secret);
}

export async function tellOfOrder(tx: Tx, caller: ActiveCaller, id: number, kind: Kind): Promise<void> {
  const { total } = await selectOrder(tx, caller, id).executeTakeFirstOrThrow();
  await tell(tx, caller, kind, paths.orders(id), { id, price: total });
}

/** `secret` goes to the number alone, and is not kept with the notice. */
async function tell(tx: Tx, caller: ActiveCaller, kind: Kind, path: string, facts: NoticeDetails, secret?: string) {
  const { id: userId, phone: to, lang } = caller;
  // The clerk has read out what waited on this page, so its notices need no message of their own.
  await markSeen(tx, userId, path);
  await notify(tx, [userId], kind, path, facts);

  const line = [phoneLineOf(callerNotices[kind], facts, lang), secret, notYou[lang]].filter(Boolean).join(' ');
  // It does not wait for the morning: the caller is awake, and may be holding the line for it.
  const details = { purpose: CALLER_PURPOSE, about: userId, userId, senderId: tx.clerkId, isUrgent: true, life: DAY };
  await sendPhoneLine(tx, { to, lang, line, path }, details);
}
