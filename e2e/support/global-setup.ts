// Seeds the demo once. Each test then gets a copy of this template.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, startPostgres } from '../../scripts/postgres.js';
import { apiAt } from './api.ts';
import { runCommand } from './command.ts';
import { emptyTemplate, shareWithWorkers } from './stores.ts';

export default async function setUp() {
  const folder = await mkdtemp(join(tmpdir(), 'taamol-e2e-'));
  const programs = findPostgres();
  const cluster = programs && (await startPostgres(programs));
  async function tearDown() {
    cluster?.stop();
    await rm(folder, { recursive: true, force: true });
  }

  try {
    shareWithWorkers({ folder, clusterUrl: cluster?.url });
    const server = await runCommand(await emptyTemplate());
    // Reading the inbox runs the tasks that seeding queued. Otherwise every copy would run them again.
    await apiAt(server.url).call('GET /api/demo/inbox').finally(server.stop);
  } catch (error) {
    await tearDown();
    throw error;
  }
  return tearDown;
}
