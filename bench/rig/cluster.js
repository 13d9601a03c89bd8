// The one private PostgreSQL of a run: stock settings, `fsync` on, and a new database for each use.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { findPostgres, startPostgres } from '../../scripts/postgres.js';

const programs = findPostgres();
let cluster;

export async function createDatabase() {
  if (!programs) throw new Error("The benchmarks need PostgreSQL's initdb and pg_ctl.");
  if (!cluster) {
    cluster = await startPostgres(programs, { isDurable: true });
    process.once('exit', () => cluster.stop());
    console.log(runProgram('postgres', '--version').trim());
  }
  const name = randomUUID();
  await execute(cluster.url, `create database "${name}"`);
  return new URL(name, cluster.url).href;
}

/** Drop a database once it has been used, so that its vacuuming does not disturb the next measurement. */
export async function dropDatabase(url) {
  await execute(cluster.url, `drop database "${new URL(url).pathname.slice(1)}" with (force)`);
}

export async function execute(url, text, parameters) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, parameters).finally(() => client.end())).rows;
}

/** Runs one of PostgreSQL's programs, such as `pg_dump`. */
export function runProgram(name, ...args) {
  return execFileSync(join(programs, name), args, { encoding: 'utf8' });
}
