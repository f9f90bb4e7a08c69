import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Pipeline } from '../../src/cli/threads/ordered-jobs.js';

function* countOf({ count }) {
  yield { found: 0 };
  return count;
}

it('stops sending while nobody takes the results', async () => {
  let release = () => {};
  const blocked = new Promise((resolve) => {
    release = resolve;
  });
  const pipeline = new Pipeline({ threads: 1, work: countOf, onResult: () => blocked });
  let sent = 0;
  const sending = (async () => {
    for (; sent < 100; sent++) await pipeline.send(() => ({ count: 1 }));
  })();
  await sleep(50);
  expect(sent).toBeLessThan(20);
  release();
  await sending;
});

it('passes on the failure of a job, and takes no later result', async () => {
  const taken = [];
  const work = (job) => countOf(job.count === 2 ? null : job);
  const pipeline = new Pipeline({ threads: 1, work, onResult: (result) => void taken.push(result) });
  for (const count of [1, 2, 3]) await pipeline.send(() => ({ count }));
  await expect(pipeline.drain()).rejects.toThrow(TypeError);
  expect(taken).toEqual([1]);
});
