import fs from 'node:fs';
import { pino } from 'pino';
import { expect, inject, test, vi } from 'vitest';
import { newStore } from '../../testing/databases.ts';
import { isDiskFull } from '../disk-full.ts';
import { createDb } from './database.ts';
import { openEmbeddedEngine } from './embedded-engine.ts';

test('when its log cannot be written, the embedded database refuses the write, then reopens with every acknowledged commit', async () => {
  const engine = await openEmbeddedEngine((await newStore(inject('stores'))).TAAMOL_DATA_DIR, pino({ level: 'error' }));
  const db = createDb(engine);
  const store = (key) => db.insertInto('counters').values({ key, count: 1, resetsAt: new Date() }).execute();
  const heard = [];
  await engine.listen(
    'news',
    (payload) => heard.push(payload),
    () => heard.push('resumed'),
  );
  await store('before');

  const write = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
    throw Object.assign(new Error('No space'), { code: 'ENOSPC' });
  });
  const failure = await store('during').catch((error) => error);
  write.mockRestore();
  expect(isDiskFull(failure)).toBe(true);

  await store('after');
  await db.selectNoFrom((eb) => eb.fn('pg_notify', [eb.val('news'), eb.val('again')]).as('sent')).execute();
  expect(await db.selectFrom('counters').select('key').orderBy('key').execute()).toEqual([
    { key: 'after' },
    { key: 'before' },
  ]);
  expect(heard).toEqual(['resumed', 'again']);
  await engine.end();
});
