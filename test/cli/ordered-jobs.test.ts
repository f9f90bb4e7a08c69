import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { OrderedJobs } from '../../src/cli/threads/ordered-jobs.js';

function* countOf({ count }) {
  yield { found: 0 };
  return count;
}

it('stops sending while nobody takes the results', async () => {
  let release = () => {};
  const blocked = new Promise((resolve) => {
    release = resolve;
  });
  const jobs = new OrderedJobs({ threads: 1, work: countOf, onResult: () => blocked });
  let sent = 0;
  const sending = (async () => {
    for (; sent < 100; sent++) await jobs.send(() => ({ count: 1 }));
  })();
  await sleep(50);
  expect(sent).toBeLessThan(20);
  release();
  await sending;
});

it('passes on the failure of a job, and takes no later result', async () => {
  const taken = [];
  const work = (job) => countOf(job.count === 2 ? null : job);
  const jobs = new OrderedJobs({ threads: 1, work, onResult: (result) => void taken.push(result) });
  for (const count of [1, 2, 3]) await jobs.send(() => ({ count }));
  await expect(jobs.drain()).rejects.toThrow(TypeError);
  expect(taken).toEqual([1]);
});
