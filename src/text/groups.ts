export function groupsOf<Item>(length: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: items.length / length }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );
}
