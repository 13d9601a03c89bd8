import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Lang } from '../../../contract/rules/lang.ts';
import { type Envelope, refusalStatuses } from '../../../contract/rules/refusals.ts';
import { DatabaseUnavailable } from '../db/engine.ts';
import { isDiskFull } from '../disk-full.ts';
import { FilesUnavailable } from '../files/file-store.ts';
import { Refusal } from '../refusal.ts';
import { type AllRefusalTexts, describeFault, describeRefusal, labelOf } from '../refusal-texts.ts';
import { languageOf } from './language.ts';
import { REQUEST_ID } from './request-id.ts';

export function success(data: unknown, lang: Lang): Envelope {
  return { success: true, statusCode: 200, message: lang === 'ar' ? 'تم بنجاح' : 'Done', data };
}

/** Answers with the envelope for anything that was thrown. */
export function sendFailure(
  texts: AllRefusalTexts,
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const refusal = toRefusal(error);
  const envelope = failure(texts, refusal, languageOf(request));
  if (envelope.statusCode >= 500) request.log.error({ err: error, req: request }, 'A call failed');
  if (refusal.details.retryAfterSeconds) reply.header('retry-after', refusal.details.retryAfterSeconds);
  // Set here too, since a malformed URL fails before any hook has run.
  reply.header(REQUEST_ID, request.id);
  reply.status(envelope.statusCode).header('cache-control', 'no-store').send(envelope);
}

export function failureOf(texts: AllRefusalTexts, error: unknown, lang: Lang): Envelope {
  return failure(texts, toRefusal(error), lang);
}

function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isDiskFull(error)) return new Refusal('server.diskFull');
  if (error instanceof DatabaseUnavailable) return new Refusal('server.unavailable');
  if (error instanceof FilesUnavailable) return new Refusal('server.filesUnavailable');

  // Fastify's own errors: a body too large, broken JSON, an unknown content type, a broken address.
  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode === 413) return new Refusal('input.tooLarge');
  if (statusCode === 404 || statusCode === 414) return new Refusal('notFound');
  return new Refusal(statusCode < 500 ? 'input.unreadable' : 'server.failed');
}

function failure(texts: AllRefusalTexts, refusal: Refusal, lang: Lang): Envelope {
  const { code, details } = refusal;
  const { field, faults = [], retryAfterSeconds, data = retryAfterSeconds ? { retryAfterSeconds } : null } = details;
  const text = describeRefusal(texts, refusal, lang);
  const base = { success: false, statusCode: refusalStatuses[code], code, data };
  if (field) return { ...base, message: text, errors: { [field]: text } };
  if (faults.length === 0) return { ...base, message: text };

  const errors: Record<string, string> = {};
  for (const fault of faults) errors[fault.field] ??= describeFault(texts, fault, lang);
  const message = Object.entries(errors)
    .map(([name, cause]) => `${labelOf(texts, name, lang)}: ${cause}`)
    .join('\n');
  return { ...base, message, errors };
}
