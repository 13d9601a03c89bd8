// A private S3-compatible store, SeaweedFS on loopback, for the length of a test or drill run.
import { spawn } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findOnPath } from './browser.js';
import { freePort } from './postgres.js';

const START_TRIES = 600;

export function findSeaweed() {
  return process.env.TAAMOL_TEST_WEED || findOnPath('weed');
}

async function put({ accessKeyId, secretAccessKey }, address, body) {
  // Not at the top: this file is loaded before anything is installed.
  const { AwsClient } = await import('aws4fetch');
  const client = new AwsClient({ accessKeyId, secretAccessKey, service: 's3', region: 'us-east-1', retries: 0 });
  const { status } = await client.fetch(address, { method: 'PUT', body });
  if (status !== 200) throw new Error(`SeaweedFS answered ${status}`);
}

/** Makes a bucket, and gives the settings that name it. */
export async function newBucket(access) {
  const S3_URL = `${access.url}/${randomUUID()}`;
  await put(access, S3_URL);
  return { S3_URL, S3_ACCESS_KEY_ID: access.accessKeyId, S3_SECRET_ACCESS_KEY: access.secretAccessKey };
}

export async function startSeaweed(program) {
  const folder = mkdtempSync(join(tmpdir(), 'taamol-seaweed-'));
  const [accessKey, secretKey] = ['taamol', randomBytes(16).toString('hex')];
  const identity = { name: 'taamol', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));

  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3']) {
    for (const flag of [`${part}.port`, `${part}.port.grpc`]) ports[flag] = await freePort();
  }
  const flags = {
    ...ports,
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    // Alone, it need not wait to be elected.
    'master.peers': 'none',
    'master.telemetry': false,
    // Each bucket takes several volumes.
    'master.volumeSizeLimitMB': 64,
    'volume.max': 500,
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.port.iceberg': 0,
  };
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const child = spawn(program, [`-logdir=${folder}`, 'server', ...args], { cwd: folder, stdio: 'ignore' });
  await once(child, 'spawn');
  const exit = once(child, 'exit');

  const access = { url: `http://127.0.0.1:${ports['s3.port']}`, accessKeyId: accessKey, secretAccessKey: secretKey };
  async function stop() {
    child.kill('SIGKILL');
    await exit;
    rmSync(folder, { recursive: true, force: true });
  }

  for (let tries = 0; tries < START_TRIES && child.exitCode === null; tries += 1) {
    try {
      // It makes buckets some seconds before it can hold a file.
      await put(access, `${(await newBucket(access)).S3_URL}/first`, randomBytes(4096));
      return { access, pid: child.pid, stop };
    } catch {
      await sleep(100);
    }
  }
  await stop();
  throw new Error(`${program} did not start`);
}
