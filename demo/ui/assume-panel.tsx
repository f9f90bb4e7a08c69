import { type Branch, goOn, type Tree } from 'dancing-grid/assist';
import type { JSX } from 'preact';
import { assumeCandidate } from '../model/edits.js';
import { candidateName } from '../model/symbols.js';
import { currentNode } from '../model/work.js';
import { edit, givens, tree } from '../state/session.js';
import { finishProof, moveInTree, proof, stuckTree, suggestions } from '../state/sweeps.js';
import { Button, Failure, JobButton, Panel } from './controls.js';
import { TreeView } from './tree-view.js';

function advice(tree: Tree, onward: Tree): string {
  if (proof.result?.status === 'gave-up') return 'The proof would be too large for a tree.';
  if (tree.nodes[0].status === 'refuted')
    return 'Every option ends in a contradiction, so there is no solution from here.';
  const { assumption, fact } = currentNode(onward);
  if (currentNode(tree).status === 'refuted') {
    const isNews = assumption && fact && onward.current > tree.current;
    return isNews ? `Refuted. That leaves ${candidateName(assumption, givens.value)}.` : 'Refuted.';
  }
  return stuckTree.value ? 'Try one side of a choice, or any candidate with the Assume pen.' : '';
}

export function AssumePanel(): JSX.Element | null {
  if (!tree.value || (tree.value.nodes.length === 1 && !stuckTree.value)) return null;
  const onward = goOn(tree.value);
  const isOver = onward.nodes[0].status === 'refuted';
  const isProved = isOver || currentNode(goOn({ ...onward, current: 0 })).status === 'solved';
  const actions = !isProved && (
    <JobButton job={proof} onClick={finishProof}>
      Finish the proof
    </JobButton>
  );
  return (
    <Panel title="Assumptions" actions={actions}>
      <div class="row">
        <p role="status">{advice(tree.value, onward)}</p>
        {!isOver && currentNode(tree.value).status === 'refuted' && (
          <Button class="primary" onClick={() => moveInTree(goOn)}>
            Go on
          </Button>
        )}
      </div>
      <Failure job={proof} />
      {suggestions.result && <ul class="branches">{suggestions.result.map(branchItem)}</ul>}
      {tree.value.nodes.length > 1 && <TreeView tree={tree.value} />}
    </Panel>
  );
}

function branchItem({ options }: Branch): JSX.Element {
  return (
    <li class="row">
      {options.map((option, index) => (
        <>
          {index > 0 && <span class="quiet">or</span>}
          <Button onClick={() => edit((work) => assumeCandidate(work, option))}>
            {candidateName(option, givens.value)}
          </Button>
        </>
      ))}
    </li>
  );
}
