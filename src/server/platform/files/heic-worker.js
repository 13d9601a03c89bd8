// Runs in a thread of its own: decoding takes about a second for 12 megapixels. Plain JavaScript, as Node loads it directly.
import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';

const { width, height, data } = await decode({ buffer: workerData });
parentPort?.postMessage({ width, height, data }, [/** @type {ArrayBuffer} */ (data.buffer)]);
