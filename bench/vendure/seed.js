// Fills an empty database from the CSV on standard input, and builds the search index.
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import * as vendure from '@vendure/core';
import { config } from './config.js';

const csv = await text(process.stdin);
const app = await vendure.bootstrap({
  ...config,
  dbConnectionOptions: { ...config.dbConnectionOptions, synchronize: true },
});
const database = app.get(vendure.TransactionalConnection).rawConnection;

await app.get(vendure.Populator).populateInitialData({
  defaultLanguage: 'ar',
  defaultZone: 'Egypt',
  countries: [{ code: 'EG', name: 'Egypt', zone: 'Egypt' }],
  taxRates: [{ name: 'Standard', percentage: 14 }],
  shippingMethods: [{ name: 'Standard', price: 0 }],
  paymentMethods: [
    {
      name: 'Cash',
      handler: { code: vendure.dummyPaymentHandler.code, arguments: [{ name: 'automaticSettle', value: 'true' }] },
    },
  ],
  collections: [],
});

const context = await app.get(vendure.RequestContextService).create({ apiType: 'admin' });
const { errors } = await new Promise((resolve, reject) => {
  let progress;
  app
    .get(vendure.Importer)
    .parseAndImport(csv, context)
    .subscribe({ next: (latest) => (progress = latest), complete: () => resolve(progress), error: reject });
});
if (errors.length > 0) throw new Error(errors.join('\n'));

// The importer queues a job for each product, which would take half an hour. One job indexes them all.
await setTimeout(2000);
await database.query('delete from job_record');
await app.get(vendure.SearchService).reindex(context);
await app.get(vendure.JobQueueService).start();
while ((await database.query(`select from job_record where "settledAt" is null`)).length > 0) await setTimeout(500);
await app.close();
