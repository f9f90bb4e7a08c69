import type { Tree, TreeNode } from 'dancing-grid/assist';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { outlineOf } from '../../model/outline.js';
import { candidateName } from '../../model/symbols.js';
import { visitNode } from '../../state/sweeps.js';

function nameOf({ assumption, fact }: TreeNode, { start }: Tree): string {
  return assumption ? `${fact ? 'So' : 'Assume'} ${candidateName(assumption, start.givens)}` : 'Start';
}

function outcomeOf({ status, contradiction, children }: TreeNode): string {
  if (status === 'refuted') return contradiction ? 'contradiction' : 'refuted';
  if (status === 'solved') return 'solved';
  return children.length > 0 ? '' : 'stuck';
}

/** The selection follows the arrow keys, so walking the tree plays it on the grid. */
export function TreeView({ tree }: { tree: Tree }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const rows = outlineOf(tree);
  const at = rows.findIndex(({ node }) => node === tree.current);

  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const item = box.children[at] as HTMLElement;
    if (box.contains(document.activeElement)) item.focus();
    // Not `scrollIntoView`, which would scroll the grid off a small screen.
    else box.scrollTop = item.offsetTop - box.clientHeight / 2;
  }, [tree]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const destinations: Record<string, number | undefined> = {
      ArrowUp: rows[at - 1]?.node,
      ArrowDown: rows[at + 1]?.node,
      ArrowLeft: tree.nodes[tree.current].parent,
      ArrowRight: tree.nodes[tree.current].children[0],
      Home: 0,
      End: rows.at(-1)?.node,
    };
    if (!(event.key in destinations)) return;
    event.preventDefault();
    visitNode(destinations[event.key] ?? tree.current);
  };

  return (
    <div class="tree" role="tree" aria-label="Tree of assumptions" ref={list}>
      {rows.map(({ node, depth, isFolded }) => (
        <div
          key={node}
          role="treeitem"
          aria-level={depth + 1}
          aria-selected={node === tree.current}
          aria-expanded={isFolded ? false : undefined}
          tabIndex={node === tree.current ? 0 : -1}
          style={{ '--depth': depth }}
          onClick={() => visitNode(node)}
          onKeyDown={onKeyDown}
        >
          {nameOf(tree.nodes[node], tree)}
          {isFolded && ' …'} <span class={tree.nodes[node].status}>{outcomeOf(tree.nodes[node])}</span>
        </div>
      ))}
    </div>
  );
}
