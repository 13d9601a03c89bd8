import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';

const RowNote = z.object({ row: z.int().describe("The row's number, as a spreadsheet shows it"), message: z.string() });

export const ImportReport = z.object({
  format: z.enum(['taamol', 'woocommerce', 'shopify']),
  isApplied: z.boolean().describe('False for a dry run, and for a file with problems that were not to be skipped'),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int().describe('How many of the updated products already matched the file'),
  newCategories: z.array(z.string()),
  problems: z.array(RowNote).describe('The first 1,000 problems'),
  problemCount: z.int().describe('Rows with a problem'),
  skipped: z
    .array(RowNote)
    .describe('The first 1,000 rows that were skipped because they hold no product. They are not problems'),
  skippedCount: z.int(),
  notes: z.array(z.string()),
  preview: z
    .array(
      z.object({
        row: z.int(),
        isNew: z.boolean(),
        sku: z.string(),
        name: z.string(),
        category: z.string(),
        price: z.number(),
        stock: z.number(),
        was: z.object({ price: z.number(), stock: z.number() }).nullable(),
      }),
    )
    .describe('The first 50 rows that change anything'),
});
export type ImportReport = z.output<typeof ImportReport>;

export const ImportOptions = z.object({ dryRun: field.optional(field.flag), skipProblems: field.optional(field.flag) });
export type ImportOptions = z.output<typeof ImportOptions>;

export const importProducts = endpoint({
  route: 'POST /api/admin/products/import',
  summary: 'Create and update products by SKU, from a CSV or xlsx file',
  access: 'admin',
  permission: 'products',
  query: ImportOptions,
  body: z.object({ file: field.file }),
  form: true,
  upload: 'catalogue',
  reply: ImportReport,
});

export const getImportProgress = endpoint({
  route: 'GET /api/admin/products/import',
  summary: 'How many products the import under way has written, or null when there is none',
  access: 'admin',
  permission: 'products',
  reply: z.object({ done: z.int(), total: z.int() }).nullable(),
});

export const exportProducts = endpoint({
  route: 'GET /api/admin/products/export',
  summary: 'Every product, in a workbook that the import reads back',
  access: 'admin',
  permission: 'products',
  reply: 'workbook',
});

export const getImportTemplate = endpoint({
  route: 'GET /api/admin/products/template',
  summary: "An empty workbook with the import's headers",
  access: 'admin',
  permission: 'products',
  reply: 'workbook',
});
