import { readFileSync } from 'node:fs';

/** A tone of 1.5 seconds, made with ffmpeg in the format that the named recorder writes. Each has a title tag. */
export const sound = (name = 'chrome.webm') => readFileSync(new URL(`sounds/${name}`, import.meta.url));

export function silence(seconds, rate = 8000) {
  const wav = Buffer.alloc(44 + seconds * rate, 128);
  wav.write('RIFF....WAVEfmt ');
  wav.write('data', 36);
  const fields = { 4: wav.length - 8, 16: 16, 20: 0x1_0001, 24: rate, 28: rate, 32: 0x8_0001, 40: wav.length - 44 };
  for (const [offset, value] of Object.entries(fields)) wav.writeUInt32LE(value, Number(offset));
  return wav;
}

/** An m4a whose index makes every sample point at the file's first 2,000 bytes, so it unpacks to far more than its size. */
export function inflated() {
  const file = sound('android.m4a');
  const count = file.readUInt32BE(file.indexOf('stsz') + 12);
  const start = file.indexOf('stsc') - 4;
  const box = (name, ...numbers) => {
    const bytes = Buffer.alloc(12 + 4 * numbers.length);
    [bytes.length, 0, 0, ...numbers].forEach((number, index) => bytes.writeUInt32BE(number, 4 * index));
    bytes.write(name, 4);
    return bytes;
  };
  const tables = Buffer.concat([
    box('stsc', 1, 1, 1, 1),
    box('stsz', 2000, count),
    // One spare, so that the three fill the place of the old ones exactly.
    box('stco', count + 1, ...Array(count + 1).fill(0)),
  ]);
  tables.copy(file, start);
  return file;
}
