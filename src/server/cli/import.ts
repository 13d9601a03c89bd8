import { readFile, stat } from 'node:fs/promises';
import type { Logger } from 'pino';
import type { ImportReport } from '../../contract/api/catalog/import-export.ts';
import { limits } from '../../contract/rules/limits.ts';
import { createApp } from '../app.ts';
import type { Config } from '../config.ts';
import { importCatalogue } from '../features/catalog/import/import-catalogue.ts';
import { createContext } from '../platform/context.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { Refusal } from '../platform/refusal.ts';
import { findServer } from './control/find-server.ts';
import { defineRemoteCommand } from './control/remote-command.ts';
import { open, readSettings } from './open.ts';

export interface ImportFlags {
  dryRun: boolean;
  skipProblems: boolean;
  demo: boolean;
}

export const remoteImport = defineRemoteCommand<ImportFlags>({
  name: 'import',
  async run(runtime, { options, content, output }) {
    output.write(JSON.stringify(await importCatalogue(createContext(runtime, 'en'), content, options)));
  },
});

export async function importCommand(file: string, flags: ImportFlags): Promise<void> {
  const content = await readCatalogueFile(file);
  const { config, log } = readSettings(flags.demo);
  const server = await findServer(config);
  const report = server
    ? ((await server.ask(remoteImport, flags, content)) as ImportReport)
    : await importHere(config, log, content, flags);

  console.log(describe(report, flags));
  if (report.problemCount > 0 && !flags.skipProblems) process.exitCode = 1;
}

async function importHere(config: Config, log: Logger, content: Buffer, flags: ImportFlags): Promise<ImportReport> {
  const app = await createApp(config, await open(config, log), log);
  return importCatalogue(createContext(app.runtime, 'en'), content, { ...flags, onProgress }).finally(() =>
    app.close(),
  );
}

async function readCatalogueFile(file: string): Promise<Buffer> {
  try {
    if ((await stat(file)).size <= limits.catalogueBytes) return await readFile(file);
  } catch (error) {
    throw new OperatorError(`${file} cannot be read: ${(error as Error).message}`);
  }
  throw new Refusal('import.tooLarge');
}

function onProgress(done: number, total: number): void {
  if (process.stderr.isTTY) process.stderr.write(`\rWritten: ${done} of ${total}${done === total ? '\n' : ''}`);
}

function describe(report: ImportReport, { dryRun }: ImportFlags): string {
  const { created, updated, unchanged, newCategories, problems, problemCount, skipped, skippedCount } = report;
  const counts = `${created} created, ${updated} updated (${unchanged} already the same), ${skippedCount} skipped, ${problemCount} with problems.`;
  const outcome = dryRun ? `A dry run, which changed nothing. It found: ${counts}` : counts;

  return [
    ...skipped.map(({ row, message }) => `Row ${row} is skipped. ${message}`),
    ...problems.flatMap(({ row, message }) => message.split('\n').map((fault) => `Row ${row}: ${fault}`)),
    ...(problemCount > problems.length ? [`And ${problemCount - problems.length} more rows with problems.`] : []),
    ...report.notes,
    ...(newCategories.length > 0 ? [`New categories: ${newCategories.join(', ')}.`] : []),
    report.isApplied || dryRun
      ? outcome
      : `Nothing was changed. Rows with problems: ${problemCount}. Mend them, or add --skip-problems.`,
  ].join('\n');
}
