import { expect, test } from 'vitest';
import { newSlot, Shelf } from '../../demo/saving/shelf.js';

class MemoryStorage extends Map {
  get length() {
    return this.size;
  }
  key = (index) => [...this.keys()][index];
  getItem = (key) => this.get(key) ?? null;
  setItem = this.set;
  removeItem = this.delete;
}

const tabOn = (shared) => new Shelf(shared, new MemoryStorage());
const textsOf = (shelf) =>
  shelf
    .list()
    .map(({ text }) => text)
    .sort();

test('each puzzle has one slot, however often it is saved', () => {
  const shelf = tabOn(new MemoryStorage());
  const [first, second] = [newSlot(), newSlot()];
  shelf.save(first, 'a1');
  shelf.save(second, 'b');
  shelf.save(first, 'a2');
  expect(textsOf(shelf)).toEqual(['a2', 'b']);
  expect(shelf.latest()).toEqual({ slot: first, text: 'a2' });
});

test('work that was never claimed is neither written over nor withdrawn', () => {
  const slot = newSlot();
  const shelf = tabOn(new MemoryStorage([[slot, 'damaged']]));
  shelf.withdraw(slot);
  shelf.save(slot, 'new');
  expect(textsOf(shelf)).toEqual(['damaged', 'new']);
});

test('two tabs that change the same work each keep theirs', () => {
  const shared = new MemoryStorage();
  const [left, right] = [tabOn(shared), tabOn(shared)];
  const slot = newSlot();
  left.save(slot, 'start');
  right.claim(right.latest());
  right.save(slot, 'right');
  left.save(slot, 'left 1');
  left.save(slot, 'left 2');
  expect(textsOf(left)).toEqual(['left 2', 'right']);
  expect([left, right, tabOn(shared)].map((tab) => tab.latest().text)).toEqual(['left 2', 'right', 'left 2']);
});
