// Copies a recording's sound into a new container, with its length and an index, and without its tags.
import { parentPort, workerData } from 'node:worker_threads';
import * as media from 'mediabunny';

/** @type {{ upload: Uint8Array, mostSeconds: number }} */
const { upload, mostSeconds } = workerData;

/** @param {string | null} codec */
function containerFor(codec) {
  if (codec === 'opus' || codec === 'vorbis') return { extension: 'webm', format: new media.WebMOutputFormat() };
  if (codec === 'aac') return { extension: 'm4a', format: new media.Mp4OutputFormat({ fastStart: 'in-memory' }) };
  if (codec === 'mp3') return { extension: 'mp3', format: new media.Mp3OutputFormat() };
  if (codec?.startsWith('pcm-')) return { extension: 'wav', format: new media.WavOutputFormat() };
  throw new Error('Browsers cannot play this codec');
}

const formats = [media.WEBM, media.MATROSKA, media.OGG, media.MP4, media.QTFF, media.WAVE, media.MP3, media.ADTS];
const input = new media.Input({ formats, source: new media.BufferSource(upload) });
const track = await input.getPrimaryAudioTrack();
if (!track?.codec || (await input.getPrimaryVideoTrack())) throw new Error('This is not sound alone');

const { extension, format } = containerFor(track.codec);
const output = new media.Output({ format, target: new media.BufferTarget() });
const source = new media.EncodedAudioPacketSource(track.codec);
output.addAudioTrack(source);
await output.start();

// The length is that of the packets themselves, whatever the header claims.
const decoderConfig = (await track.getDecoderConfig()) ?? undefined;
const start = await track.getFirstTimestamp();
let seconds = 0;
// An index can name the same bytes any number of times, and so make gigabytes of a small file.
let room = upload.length;
for await (const packet of new media.EncodedPacketSink(track).packets()) {
  const timestamp = packet.timestamp - start;
  seconds = Math.max(seconds, timestamp + packet.duration);
  if (seconds > mostSeconds) break;
  if ((room -= Math.max(packet.byteLength, 1)) < 0) throw new Error('It claims more sound than it holds');
  await source.add(packet.clone({ timestamp }), { decoderConfig });
}
await output.finalize();

parentPort?.postMessage({ extension, seconds, content: output.target.buffer }, []);
