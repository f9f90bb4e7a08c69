import type * as english from '../english/grid.js';

export const grid: typeof english.grid = {
  comma: '、',
  semicolon: '、また',
  space: '',
  and: '{items}と{last}',
  or: '{items}または{last}',
  nor: '{items}も{last}',
  cell: '{row}行{column}列',
  row: '第{number}行',
  column: '第{number}列',
  box: 'ブロック{number}',
  rows: '第{numbers}行',
  columns: '第{numbers}列',
  boxes: 'ブロック{numbers}',
  region: '領域{number}',
  regions: '領域{numbers}',
  'falling-diagonal': '右下がりの対角線',
  'rising-diagonal': '右上がりの対角線',
  window: 'ウィンドウ{number}',
  'disjoint-group': '同位置グループ{number}',
  'extra-region': '{cell}の追加領域',
  is: '{cell}は{value}である',
  'is-not': '{cell}は{value}ではない',
  'is-in': '{value}は{cells}に入る',
  'is-not-in': '{value}は{cells}に入らない',
};

export const contradictions: typeof english.contradictions = {
  clash: '{house}の{cells}で{value}が重複しています。',
  'no-candidate': '{cell}に入る数字がありません。',
  'no-place': '{house}には{value}の入る場所がありません。',
  'breaks-rule': '{cell}の{value}は{rule}に反しています。',
  'no-way': '{cell}にどの数字を入れても{rule}を満たせません。',
};
