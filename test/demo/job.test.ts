import { batch, signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Job } from '../../demo/state/job.js';

/** A task that answers when it is told to, even after an abort, as a reply already on its way does. */
function start(job) {
  const task = {};
  task.outcome = job.run(
    (abort) => new Promise((resolve, reject) => Object.assign(task, { abort, resolve, reject })),
  );
  return task;
}

test('a late answer about an earlier subject is dropped', async () => {
  const subject = signal('first');
  const job = new Job(subject);
  const first = start(job);
  subject.value = 'second';
  expect(first.abort.aborted).toBe(true);
  const second = start(job);
  second.resolve(2);
  first.resolve(1);
  expect([await first.outcome, await second.outcome, job.result]).toEqual([undefined, 2, 2]);
});

test('an answer is gone in the very instant that its subject changes', async () => {
  const subject = signal('first');
  const job = new Job(subject);
  await job.run(async () => 1);
  batch(() => {
    subject.value = 'second';
    expect([job.status, job.result]).toEqual(['idle', undefined]);
  });
});

test('a cancelled job stays so, and a failed one says why', async () => {
  const job = new Job(signal(0));
  const cancelled = start(job);
  job.cancel();
  cancelled.reject(cancelled.abort.reason);
  await cancelled.outcome;
  expect([job.status, job.failure]).toEqual(['cancelled', undefined]);
  await job.run(() => Promise.reject(new Error('No luck.')));
  expect([job.status, job.failure]).toEqual(['failed', 'No luck.']);
});
