import { sql } from 'kysely';
import type { ImportOptions, ImportReport } from '../../../../contract/api/catalog/import-export.ts';
import { fill } from '../../../../contract/rules/lang.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Actor, Context, Scope } from '../../../platform/context.ts';
import { audit } from '../../audit/audit.ts';
import { categoryKey } from '../categories.ts';
import { priceOf } from '../prices/price-details.ts';
import { isSameProduct } from '../product-details.ts';
import { readUnits } from '../units/units.ts';
import { batchesOf } from './batches.ts';
import { checkFamilies, writeFamilies } from './families/import-families.ts';
import { importTexts } from './import-texts.ts';
import { planSteps } from './plan.ts';
import { withProgress } from './progress.ts';
import { type Catalogue, type Item, readCatalogue, type RowNote } from './read-catalogue.ts';
import type { Step } from './step-problems.ts';
import { writeBatch } from './write-batch.ts';

const BATCH_SIZE = 500;
const NOTES_LISTED = 1000;
const ROWS_PREVIEWED = 50;
const CELLS_NAMED = 20;

interface Options extends ImportOptions {
  /** Absent on the command line. */
  admin?: Actor;
  onProgress?: (done: number, total: number) => void;
}

/**
 * Checks the whole file, and only then writes it, in short transactions. One long transaction would block every order
 * of its products, and on the embedded database the whole site. To finish an interrupted import, run it again.
 */
export async function importCatalogue(context: Context, content: Uint8Array, options: Options): Promise<ImportReport> {
  const catalogue = await readCatalogue(content, context.lang, await readUnits(context));
  const { report, items } = await check(context, catalogue);
  if (options.dryRun) return report;
  if (report.problemCount > 0 && !options.skipProblems)
    return { ...report, created: 0, updated: 0, unchanged: 0, newCategories: [] };

  await withProgress(context, items.length, async (reportProgress) => {
    const { created, updated, problemCount } = report;
    if (options.admin)
      await audit(context, options.admin.id, 'product.import', 'catalogue', { created, updated, problemCount });

    let done = 0;
    for (const batch of batchesOf(items, BATCH_SIZE)) {
      await context.transaction((tx) => writeBatch(tx, catalogue.format, batch));
      await reportProgress((done += batch.length));
      options.onProgress?.(done, items.length);
    }
    await writeFamilies(context, items);
  });
  // Until PostgreSQL's planner knows that the table has grown, it ignores the search index.
  if (report.created >= BATCH_SIZE) await sql`analyze products, search_words`.execute(context.db);
  return { ...report, isApplied: true };
}

/** Returns a report of what the import would do, and the items that have no problem. */
async function check(scope: Scope, catalogue: Catalogue): Promise<{ report: ImportReport; items: Item[] }> {
  const { format, skipped } = catalogue;
  const families = await checkFamilies(scope, catalogue.items);
  const failedRows = new Set(families.problems.map(({ row }) => row));
  const problems = [...catalogue.problems, ...families.problems];
  const leftOut = [...catalogue.leftOut];
  const items: Item[] = [];
  const preview: ImportReport['preview'] = [];
  const newCategories = new Map<string, string>();
  const counts = { created: 0, updated: 0, unchanged: 0, withoutStock: 0 };

  const sound = catalogue.items.filter(({ row }) => !failedRows.has(row));
  for (const batch of batchesOf(sound, BATCH_SIZE)) {
    const plan = await planSteps(scope, format, batch, { locks: false });
    problems.push(...plan.problems);
    leftOut.push(...plan.leftOut);
    for (const step of plan.steps) {
      const { item, old, details, newCategory } = step;
      items.push(item);
      counts[old ? 'updated' : 'created'] += 1;
      if (!old && item.stock === undefined) counts.withoutStock += 1;
      const changesFamily = item.family === null ? Boolean(old?.familyId) : families.changedRows.has(item.row);
      const isSame =
        old &&
        !newCategory &&
        !changesFamily &&
        isSameProduct(old, details) &&
        (item.stock ?? old.onShelf) === old.onShelf;
      if (isSame) counts.unchanged += 1;
      if (newCategory && !newCategories.has(categoryKey(newCategory)))
        newCategories.set(categoryKey(newCategory), newCategory);
      if (!isSame && preview.length < ROWS_PREVIEWED) preview.push(toPreview(step, scope.now));
    }
  }

  const stockNote =
    counts.withoutStock > 0 ? [fill(importTexts.noStock[scope.lang], { count: counts.withoutStock })] : [];
  return {
    items,
    report: {
      ...counts,
      format,
      isApplied: false,
      newCategories: [...newCategories.values()].slice(0, NOTES_LISTED),
      problems: problems.toSorted((a, b) => a.row - b.row).slice(0, NOTES_LISTED),
      problemCount: problems.length,
      skipped: skipped.slice(0, NOTES_LISTED),
      skippedCount: skipped.length,
      notes: [...catalogue.notes, ...stockNote, ...notesOn(leftOut, scope)],
      preview,
    },
  };
}

function notesOn(leftOut: RowNote[], { lang }: Scope): string[] {
  if (leftOut.length === 0) return [];
  const first = leftOut.toSorted((a, b) => a.row - b.row).slice(0, CELLS_NAMED);
  return [
    fill(importTexts.leftOut[lang], { count: leftOut.length }),
    ...first.map(({ row, message }) => fill(importTexts.inRow[lang], { row, message })),
  ];
}

function toPreview({ item, old, details }: Step, now: Date): ImportReport['preview'][number] {
  return {
    row: item.row,
    isNew: !old,
    sku: details.sku,
    name: details.nameAr,
    category: item.category ?? '',
    price: toPounds(priceOf(details, now)),
    stock: item.stock ?? old?.onShelf ?? 0,
    was: old ? { price: toPounds(old.price), stock: old.onShelf } : null,
  };
}
