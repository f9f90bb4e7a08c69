// What is drawn may have come from storage or another program, so each part is checked before it is used.

import type { Scene } from '../assist/tree/scenes.js';
import type { Board } from '../board/board.js';
import type { HouseId } from '../board/houses.js';
import { checkedCandidate, checkedCell } from '../board/validate.js';
import { badOption } from '../core/errors.js';
import { checkedNumber, checkOneOf, itemsOf } from '../core/validate.js';
import type { Cause } from '../logic/grid/contradiction.js';
import type { CandidateGroup } from '../logic/link.js';
import { SWEEP_METHODS } from '../logic/singles/sweeps.js';
import { variantGeometryOf } from '../variants/houses.js';
import type { Highlight } from './grid.js';
import type { DrawnStep } from './step.js';

export function checkText(name: string, value: unknown): void {
  if (typeof value !== 'string') throw badOption(name, 'text', value);
}

function checkHouse(house: HouseId, board: Board): void {
  checkOneOf('The kind of a house', house?.kind, ['row', 'column', 'box']);
  const { length } = variantGeometryOf(board).houses.filter(({ kind }) => kind === house.kind);
  checkedNumber('The index of a house', house.index, 0, length - 1);
}

export function checkHighlight(highlight: Highlight, board: Board): void {
  for (const cell of itemsOf('cells', highlight?.cells ?? [])) checkedCell(cell, board.size);
  for (const house of itemsOf('houses', highlight?.houses ?? [])) checkHouse(house, board);
}

function checkGroup(group: CandidateGroup, size: number): void {
  checkedNumber('The number of cells in a group', itemsOf('cells', group?.cells).length, 1, size);
  for (const cell of group.cells) checkedCandidate({ cell, value: group.value }, size);
}

export function checkStep(step: DrawnStep, board: Board): void {
  const { size } = board;
  checkHighlight(step, board);
  for (const list of ['candidates', 'placements', 'eliminations'] as const) {
    for (const candidate of itemsOf(`step.${list}`, step[list])) checkedCandidate(candidate, size);
  }
  for (const link of itemsOf('step.links', step.links)) {
    checkGroup(link?.from, size);
    checkGroup(link.to, size);
  }
}

function checkCause(cause: Cause, board: Board): void {
  const { size } = board;
  checkOneOf('The kind of a contradiction', cause.kind, ['clash', 'no-candidate', 'no-place']);
  if (cause.kind === 'no-candidate') checkedCell(cause.cell, size);
  else checkHouse(cause.house, board);
  if (cause.kind === 'clash') checkGroup(cause, size);
  if (cause.kind === 'no-place') checkedNumber('value', cause.value, 1, size);
}

export function checkScene({ givens, newest, assumptions, contradiction }: Scene): void {
  const { size } = givens;
  for (const assumption of itemsOf('assumptions', assumptions ?? [])) checkedCandidate(assumption, size);
  for (const placement of itemsOf('newest', newest ?? [])) {
    checkedCandidate(placement, size);
    checkOneOf('method', placement.method, SWEEP_METHODS);
  }
  if (contradiction) checkCause(contradiction, givens);
}
