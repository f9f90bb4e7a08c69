import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createService } from '../../src/worker/serve.js';

function serviceWithCounters() {
  const counters = { steps: 0, open: 0 };
  function* endless(step) {
    counters.open++;
    try {
      for (;;) {
        counters.steps++;
        yield step;
      }
    } finally {
      counters.open--;
    }
  }
  const calls = {
    task: () => endless({ found: 0 }),
    listing: () => endless({ solution: 1 }),
    plain: (x) => x,
  };
  const service = createService(calls, () => {});
  return { counters, service, start: (job, name, ...args) => service.advance(job, { name, args }) };
}

it('takes no step after a cancel, and lets the task clean up', async () => {
  const { counters, service, start } = serviceWithCounters();
  const reply = start(1, 'task');
  await sleep(20);
  service.cancel(1);
  const { steps } = counters;
  await reply;
  expect(counters).toEqual({ steps, open: 0 });
});

it('runs a listing only when asked for more', async () => {
  const { counters, service, start } = serviceWithCounters();
  const first = await start(1, 'listing');
  await sleep(20);
  expect(counters.steps).toBe(first.solutions.length);
  const second = await service.advance(1);
  expect(counters.steps).toBe(first.solutions.length + second.solutions.length);
});

it.each([undefined, null, 0, { next: 1 }])('returns the plain value %j', async (value) => {
  expect(await serviceWithCounters().start(1, 'plain', value)).toMatchObject({ done: true, value });
});
