import type * as english from '../english/legend.js';

export const legend: typeof english.legend = {
  untitled: '{size}×{size}のナンプレ',
  given: '初期数字',
  entry: '記入した数字',
  'earlier-entry': '前に記入した数字',
  'naked-single': '唯一の候補',
  'hidden-single-box': 'ブロックで唯一の場所',
  'hidden-single-row': '行で唯一の場所',
  'hidden-single-column': '列で唯一の場所',
  assumption: '仮定',
  placement: '確定',
  pattern: 'パターンの一部',
  elimination: '消去',
  'strong-link': 'これが偽なら次は真',
  'weak-link': 'これが真なら次は偽',
  house: '注目するユニット',
  cell: '注目するマス',
  contradiction: '矛盾',
};
