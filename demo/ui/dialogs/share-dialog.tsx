import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isVariant } from '../../model/library.js';
import { MAX_TITLE } from '../../model/work.js';
import { download, pngOf } from '../../saving/files.js';
import { givensAsText } from '../../saving/givens-text.js';
import { packLink } from '../../saving/link.js';
import { writeWork } from '../../saving/work-format.js';
import { hint } from '../../state/hints.js';
import { Job } from '../../state/job.js';
import { showsCandidates } from '../../state/pens.js';
import { edit, givens, scene, work } from '../../state/session.js';
import { showsSolution, solution } from '../../state/verdict.js';
import { fullSolver } from '../../state/workers.js';
import { Button, CopyButton, Dialog, Failure } from '../controls.js';

const link = new Job<string>(work);
const setterLink = new Job<string>(work);
const exporting = new Job<void>(work);

/** What is on the grid. */
async function picture(): Promise<Blob> {
  const solved = showsSolution.value ? solution.value : undefined;
  const entries = solved?.cells.map((value, cell) => (givens.value.cells[cell] ? 0 : value));
  // Without candidates, the picture has the person's notes.
  const shown = showsCandidates.value ? scene.value : { ...scene.value, marks: work.value.notes };
  const svg = await (await fullSolver()).toSvg(entries ? { givens: givens.value, entries } : shown, {
    title: work.value.title,
    candidates: showsCandidates.value || 'marks',
    step: entries ? undefined : hint.result?.step,
  });
  return new Blob([svg], { type: 'image/svg+xml' });
}

async function formatPuzzle(layout: 'json' | 'fpuzzles-link'): Promise<string> {
  return (await fullSolver()).format({ ...givens.value, title: work.value.title }, layout);
}

async function puzzleFile(): Promise<Blob> {
  return new Blob([isVariant(givens.value) ? await formatPuzzle('json') : givensAsText(givens.value)]);
}

function rename(title: string): void {
  edit((work) => (title && title !== work.title ? { ...work, title } : work));
}

function save(extension: string, make: () => Blob | Promise<Blob>): void {
  exporting.run(async () => download(work.value.title, extension, await make()));
}

export function ShareDialog(): JSX.Element {
  return (
    <Dialog name="share" title="Share and save">
      <label class="field link">
        Title
        <input
          type="text"
          maxLength={MAX_TITLE}
          defaultValue={work.value.title}
          onChange={({ currentTarget }) => rename(currentTarget.value.trim())}
        />
      </label>
      <Link />
      <SetterLink />
      <h3>A file</h3>
      <div class="row">
        <Button onClick={() => save('json', () => new Blob([writeWork(work.value)]))}>Save your work</Button>
        <Button onClick={() => save('txt', puzzleFile)}>Givens as text</Button>
      </div>
      <h3>A picture of the grid</h3>
      <div class="row">
        <Button onClick={() => save('svg', picture)}>SVG</Button>
        <Button onClick={() => save('png', async () => pngOf(await picture()))}>PNG</Button>
        <Button onClick={() => print()}>Print</Button>
      </div>
      <Failure job={exporting} />
    </Dialog>
  );
}

function Link(): JSX.Element {
  useEffect(() => {
    link.run(async () => new URL(await packLink(writeWork(work.value)), location.href).href);
  }, [work.value]);
  return (
    <>
      <p class="quiet">
        The link holds the puzzle, your digits, notes and struck candidates, and the tree of assumptions.
      </p>
      <LinkField label="Link" action="Copy the link" job={link} />
    </>
  );
}

function SetterLink(): JSX.Element {
  useEffect(() => {
    setterLink.run(() => formatPuzzle('fpuzzles-link'));
  }, [work.value]);
  return (
    <>
      <h3>The puzzle alone, for f-puzzles</h3>
      <LinkField label="f-puzzles link" action="Copy the f-puzzles link" job={setterLink} />
      {givens.value.warnings && (
        <p class="quiet">Neither link has the drawings or colours that the solver did not read.</p>
      )}
    </>
  );
}

function LinkField({ label, action, job }: { label: string; action: string; job: Job<string> }): JSX.Element {
  if (job.failure) return <p class="failure">{job.failure}</p>;
  return (
    <div class="row link">
      <input
        type="text"
        aria-label={label}
        readOnly
        value={job.result ?? ''}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <CopyButton text={job.result ?? ''}>{action}</CopyButton>
    </div>
  );
}
