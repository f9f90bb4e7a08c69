// What a page downloads for each entry: bundled, minified and gzipped.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { entries } from './entries.js';

/**
 * In bytes. Put a new feature in an entry of its own before raising one of these.
 * `dancing-grid/variants` is meant to fit in 50,000: lower its limit as it shrinks.
 */
const LIMITS = {
  'dancing-grid': 26_000,
  'dancing-grid/pure': 19_800,
  'dancing-grid/bytes': 10_000,
  'dancing-grid/formats': 24_500,
  'dancing-grid/count': 26_000,
  'dancing-grid/worker': 30_000,
  'dancing-grid/worker/full': 156_000,
  'dancing-grid/exact-cover': 25_000,
  'dancing-grid/exact-cover/pure': 21_500,
  'dancing-grid/assist': 119_000,
  'dancing-grid/position': 15_200,
  'dancing-grid/wording/en': 7_500,
  'dancing-grid/wording/ja': 9_500,
  'dancing-grid/generate': 68_000,
  'dancing-grid/svg': 47_000,
  'dancing-grid/drawings': 14_500,
  'dancing-grid/variants': 55_600,
  'dancing-grid/worker/variants': 60_800,
};

/** A kernel is larger as JavaScript, so a pure form with no limit of its own may be a tenth larger than its entry. */
const limitOf = (name) => LIMITS[name] ?? 1.1 * LIMITS[name.replace(/\/pure$/, '')];

test.each(entries)('$name is within its size limit', async ({ name, code }) => {
  const { outputFiles } = await build({
    entryPoints: [code],
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(limitOf(name));
});
