// The built command, serving a new store that has one admin.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openEmbeddedDatabase } from '../../dist/server/platform/db/embedded-database.js';
import { STOCK, toCsv } from './catalogue.js';
import { createDatabase, dropDatabase, execute } from './cluster.js';
import { callJson } from './http.js';
import { startProgram } from './program.js';

const command = fileURLToPath(new URL('../../bin/taamol.js', import.meta.url));

export const admin = { email: 'admin@example.com', password: 'a password for one run' };

export async function createStore({ isEmbedded = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'taamol-bench-'));
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  process.setMaxListeners(process.getMaxListeners() + 1).once('exit', removeFolder);
  const databaseUrl = isEmbedded ? undefined : await createDatabase();
  const env = {
    DATABASE_URL: databaseUrl,
    PORT: '0',
    TAAMOL_ADMIN_PASSWORD: admin.password,
    TAAMOL_DATA_DIR: folder,
    TAAMOL_RATE_LIMITS: 'off',
    TAAMOL_SECRET: 'a secret for one run only',
  };
  const run = (...args) => execFileSync(process.execPath, [command, ...args], { env });
  run('admin', 'create', '--email', admin.email);

  /** An embedded store can be queried only while no server has it. It is kept open between queries until one starts. */
  let embedded;
  async function query(text, parameters) {
    if (databaseUrl) return execute(databaseUrl, text, parameters);
    embedded ??= await openEmbeddedDatabase(join(folder, 'postgres'));
    return (await embedded.query(text, parameters)).rows;
  }
  async function letGo() {
    await embedded?.close();
    embedded = undefined;
  }

  return {
    databaseUrl,
    query,

    /** Gives the products, each with its id. */
    async importCatalogue(products) {
      const file = join(folder, 'catalogue.csv');
      const rows = products.map(({ sku, name, description, category, price }) => {
        return { sku, name, description, category, price, stock: STOCK };
      });
      writeFileSync(file, toCsv(rows));
      await letGo();
      run('import', file);
      const ids = new Map((await query('select sku, id from products')).map(({ sku, id }) => [sku, id]));
      return products.map((product) => ({ ...product, id: ids.get(product.sku) }));
    },

    async serve() {
      await query('vacuum analyze');
      await query('checkpoint');
      await letGo();
      let mailCount = 0;
      // With no mail server, mail is printed among the lines of the log.
      const server = await startProgram([command, 'serve'], env, (line) => {
        if (line.startsWith('Mail to ')) mailCount += 1;
        if (line.startsWith('{')) console.error(line);
      });
      return {
        ...server,
        mailCount: () => mailCount,
        /** Gives the envelope's data. */
        call: async (path, options) => (await callJson(server.url + path, options)).json.data,
      };
    },

    async remove() {
      await letGo();
      if (databaseUrl) await dropDatabase(databaseUrl);
      removeFolder();
    },
  };
}
