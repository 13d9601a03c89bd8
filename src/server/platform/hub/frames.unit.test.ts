import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFrameReader, ProtocolError, toFrame } from './frames.ts';

test('messages come out whole and in order, however their bytes are split and joined', () => {
  const text = fc.string({ unit: fc.constantFrom('ش', '😀', '\u001e', '"', '\\', '\n', 'a') });
  const property = fc.property(fc.array(fc.record({ text })), fc.array(fc.nat()), (messages, cuts) => {
    const bytes = Buffer.from(messages.map(toFrame).join(''));
    const places = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).toSorted((a, b) => a - b)];
    const read = createFrameReader(1000);
    expect(places.flatMap((place, index) => [...read(bytes.subarray(place, places[index + 1]))])).toEqual(messages);
  });
  fc.assert(property, { seed: 2027, numRuns: 500 });
});

test('the limit is on each message, and holds before its end has come', () => {
  const read = createFrameReader(10);
  expect([...read(Buffer.from('"12345678"\u001e'.repeat(3)))]).toHaveLength(3);
  expect([...read(Buffer.from('"12345678"'))]).toEqual([]);
  expect(() => [...read(Buffer.from(' '))]).toThrow(ProtocolError);
});
