import { z } from 'zod';
import { pageNames } from '../../rules/page-names.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Instant } from '../shapes.ts';

const ByName = z.object({ name: field.oneOf(pageNames) });

export const PageText = z.object({
  version: z.int(),
  text: z.string().describe('Plain text. A line that starts with "# " is a heading, and one with "- " a list item'),
  savedAt: Instant.nullable().describe(
    'When the text in this language last changed. Null for the text that the store started with',
  ),
});
export type PageText = z.output<typeof PageText>;

export const getPage = endpoint({
  route: 'GET /api/pages/{name}',
  summary: 'The about page, the terms, the code of conduct or the privacy policy: as it stands, or an earlier version',
  access: 'public',
  params: ByName,
  query: z.object({ version: field.optional(field.id) }),
  reply: PageText,
});

export const PageSource = z.object({
  version: z.int(),
  savedAt: Instant.nullable().describe('Null for the version that the store started with'),
  textAr: z.string(),
  textEn: z.string(),
});
export type PageSource = z.output<typeof PageSource>;

export const getPageSource = endpoint({
  route: 'GET /api/admin/pages/{name}',
  summary: "A page's text in both languages, where {site} stands for the site's name",
  access: 'admin',
  permission: 'settings',
  params: ByName,
  reply: PageSource,
});

export const PageChange = z.object({
  textAr: field.pageText.optional(),
  textEn: field.pageText.optional(),
  seen: field.seen,
});
export type PageChange = z.output<typeof PageChange>;

export const savePage = endpoint({
  route: 'PUT /api/admin/pages/{name}',
  summary:
    'Publish a new version. A language that is left out keeps its text. Earlier versions are kept, since consents refer to them',
  access: 'admin',
  permission: 'settings',
  params: ByName,
  body: PageChange,
  reply: PageSource,
});
