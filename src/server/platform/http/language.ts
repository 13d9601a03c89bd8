import type { FastifyRequest } from 'fastify';
import { type Lang, langs } from '../../../contract/rules/lang.ts';

/** Whichever of our languages `Accept-Language` prefers, or else Arabic. */
export function languageOf(request: FastifyRequest): Lang {
  const liked = (request.headers['accept-language'] ?? '').split(',').flatMap((entry) => {
    const [tag = '', weight = '1'] = entry
      .trim()
      .toLowerCase()
      .split(/\s*;\s*q=/);
    const lang = langs.find((ours) => ours === tag.split('-')[0]);
    return lang && Number(weight) > 0 ? [{ lang, weight: Number(weight) }] : [];
  });
  return liked.toSorted((a, b) => b.weight - a.weight)[0]?.lang ?? 'ar';
}
