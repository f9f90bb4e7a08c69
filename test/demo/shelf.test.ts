import { expect, test } from 'vitest';
import { Shelf } from '../../demo/saving/shelf.js';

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
  const first = shelf.save('a1');
  shelf.save('b');
  shelf.save('a2', first);
  expect(textsOf(shelf)).toEqual(['a2', 'b']);
  expect(shelf.latest()).toEqual({ slot: first.slot, text: 'a2' });
});

test('a puzzle that is only looked at comes back after a reload, and is not listed', () => {
  const shelf = tabOn(new MemoryStorage());
  shelf.save('work');
  shelf.view('example');
  expect([shelf.latest(), textsOf(shelf)]).toEqual([{ text: 'example' }, ['work']]);
});

test('two tabs that change the same work each keep theirs', () => {
  const shared = new MemoryStorage();
  const [left, right] = [tabOn(shared), tabOn(shared)];
  const start = left.save('start');
  right.save('right', right.latest());
  left.save('left 2', left.save('left 1', start));
  expect(textsOf(left)).toEqual(['left 2', 'right']);
  expect([left, right, tabOn(shared)].map((tab) => tab.latest().text)).toEqual(['left 2', 'right', 'left 2']);
});
