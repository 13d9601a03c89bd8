import { readFileSync } from 'node:fs';

/** A tone of 1.5 seconds, made with ffmpeg in the container that its name's recorder writes. Each has a title. */
export const sound = (name = 'chrome.webm') => readFileSync(new URL(`sounds/${name}`, import.meta.url));

export function silence(seconds, rate = 8000) {
  const wav = Buffer.alloc(44 + seconds * rate, 128);
  wav.write('RIFF....WAVEfmt ');
  wav.write('data', 36);
  const fields = { 4: wav.length - 8, 16: 16, 20: 0x1_0001, 24: rate, 28: rate, 32: 0x8_0001, 40: wav.length - 44 };
  for (const [offset, value] of Object.entries(fields)) wav.writeUInt32LE(value, Number(offset));
  return wav;
}
