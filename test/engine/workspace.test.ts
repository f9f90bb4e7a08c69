import { expect, test } from 'vitest';
import { Kernel } from '../../src/engine/runtime/workspace.js';

function countingKernel() {
  const started = { instances: 0 };
  const kernel = new Kernel(() => {
    started.instances++;
    return { exports: {}, reserve: (bytes) => new ArrayBuffer(bytes) };
  });
  return { kernel, started };
}

test('many small searches share one instance, and each finds its memory as it left it', () => {
  const { kernel, started } = countingKernel();
  const workspaces = Array.from({ length: 300 }, (_, index) => kernel.open(16 + 4 * index));
  for (const [index, workspace] of workspaces.entries()) workspace.enter().words[3] = index;
  expect(workspaces.map((workspace) => workspace.enter().words[3])).toEqual([...workspaces.keys()]);
  expect(started.instances).toBe(1);
});

test('a large search keeps its instance and is not copied', () => {
  const { kernel, started } = countingKernel();
  const large = kernel.open(2 << 20);
  const { words } = large.enter();
  kernel.open(16).enter();
  expect(large.enter().words).toBe(words);
  expect(started.instances).toBe(2);
});

test('a released instance serves the next search, unless it grew huge', () => {
  const { kernel, started } = countingKernel();
  for (const size of [2 << 20, 65 << 20]) {
    const workspace = kernel.open(size);
    workspace.enter();
    workspace.release();
  }
  expect(started.instances).toBe(1);
  kernel.open(16).enter();
  expect(started.instances).toBe(2);
});
