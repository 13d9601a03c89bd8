import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { Refusal } from '../refusal.ts';
import type { FileAnswer } from './route.ts';

/** Honours one byte range. Browsers use ranges to seek in audio, and Safari plays no audio without them. */
export function sendFile(reply: FastifyReply, usualType: string, file: FileAnswer): FastifyReply {
  const { content, cacheControl, etag, name, type = usualType } = file;
  if (!content) throw new Refusal('notFound');
  if (name) reply.header('content-disposition', `attachment; filename="${name}"`);
  reply.type(type).header('cache-control', cacheControl);
  if (etag) reply.header('etag', etag);
  if (etag && reply.request.headers['if-none-match']?.includes(etag)) return reply.status(304).send();
  // A download is generated on each call, so ranges from two calls would not fit together.
  if (name) return reply.send(content);

  const ranges = parseRange(content.length, reply.request.headers.range ?? '', { combine: true });
  reply.header('accept-ranges', 'bytes');
  if (ranges === -1) return reply.status(416).header('content-range', `bytes */${content.length}`).send();
  const range = ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 && ranges[0];
  if (!range) return reply.send(content);
  return reply
    .status(206)
    .header('content-range', `bytes ${range.start}-${range.end}/${content.length}`)
    .send(content.subarray(range.start, range.end + 1));
}
