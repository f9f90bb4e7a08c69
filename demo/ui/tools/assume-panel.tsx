import type { Branch, Tree } from 'dancing-grid/assist';
import type { JSX } from 'preact';
import { assist } from '../../model/library.js';
import { isRefuted, survivorOf } from '../../model/outline.js';
import { candidateName } from '../../model/symbols.js';
import { assumeCandidate } from '../../model/tree-edits.js';
import { currentNode } from '../../model/work.js';
import { edit, givens, tree } from '../../state/session.js';
import { considered, finishProof, moveInTree, proof, stuckTree, suggestions } from '../../state/sweeps.js';
import { Button, Failure, JobButton, Panel } from '../controls.js';
import { TreeView } from './tree-view.js';

function advice(tree: Tree): string {
  if (proof.result?.status === 'gave-up') return 'The proof would be too large for a tree.';
  if (tree.nodes[0].status === 'refuted')
    return 'Every option ends in a contradiction, so there is no solution from here.';
  if (currentNode(tree).status === 'refuted') {
    const survivor = survivorOf(tree);
    return survivor ? `Refuted. That leaves ${candidateName(survivor, givens.value)}.` : 'Refuted.';
  }
  return stuckTree.value ? 'Try one side of a choice, or any candidate with the Assume pen.' : '';
}

export function AssumePanel(): JSX.Element | null {
  if (!tree.value || (tree.value.nodes.length === 1 && !stuckTree.value)) return null;
  const { goOn, goTo } = assist();
  const isOver = tree.value.nodes[0].status === 'refuted';
  const isProved = isOver || currentNode(goOn(goTo(tree.value, 0))).status === 'solved';
  const actions = !isProved && (
    <JobButton job={proof} onClick={finishProof}>
      Finish the proof
    </JobButton>
  );
  return (
    <Panel id="assumptions" title="Assumptions" actions={actions}>
      <div class="row">
        <p role="status">{advice(tree.value)}</p>
        {!isOver && currentNode(tree.value).status === 'refuted' && (
          <Button class="primary" onClick={() => moveInTree(goOn)}>
            Go on
          </Button>
        )}
      </div>
      <Failure job={proof} />
      {suggestions.value.length > 0 && <ul class="branches">{suggestions.value.map(branchItem)}</ul>}
      {tree.value.nodes.length > 1 && <TreeView tree={tree.value} />}
    </Panel>
  );
}

function branchItem(branch: Branch): JSX.Element {
  const enter = (): void => {
    considered.value = branch;
  };
  const leave = (): void => {
    considered.value = undefined;
  };
  return (
    <li class="row" onPointerEnter={enter} onPointerLeave={leave} onFocusIn={enter} onFocusOut={leave}>
      {branch.options.map((option, index) => (
        <>
          {index > 0 && <span class="quiet">or</span>}
          <Button
            class={tree.value && isRefuted(tree.value, option) ? 'refuted' : undefined}
            onClick={() => edit((work) => assumeCandidate(work, option))}
          >
            {candidateName(option, givens.value)}
          </Button>
        </>
      ))}
    </li>
  );
}
