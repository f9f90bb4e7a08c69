import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeBinary, encodeBinary } from '../../src/engine/runtime/binary-text.js';

it('writes any bytes as printable ASCII, and reads them back', () => {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const roundTrips = fc.property(fc.uint8Array(), (bytes) => {
    expect(encodeBinary(bytes)).toMatch(/^[ -~]*$/);
    expect(decodeBinary(encodeBinary(bytes))).toEqual(bytes);
  });
  fc.assert(roundTrips, { examples: [[everyByte]] });
});
