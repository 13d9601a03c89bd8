import { onTestFinished } from 'vitest';
import { newBucket, startSeaweed } from '../../scripts/seaweed.js';
import { s3Store } from '../../src/server/platform/files/s3-store.ts';
import { programs } from './needs.ts';

/** An empty bucket on a SeaweedFS of its own. */
export async function startBucket() {
  const { access, stop } = await startSeaweed(programs.weed);
  onTestFinished(stop);
  const settings = await newBucket(access);
  const files = s3Store({ ...access, url: settings.S3_URL, region: 'us-east-1' });

  async function paths() {
    const found = [];
    for await (const path of files.list()) found.push(path);
    return found;
  }
  return { settings, paths };
}
