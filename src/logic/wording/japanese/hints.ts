import type * as english from '../english/hints.js';

export const hints: typeof english.hints = {
  where: '{places}に注目してください。',
  titled: '{title}：{text}',
  solved: 'パズルは完成しています。',
  multiple:
    'このパズルには解が複数あるため、論理だけでは完成できません。初期数字が抜けているかもしれません。',
  none: 'このパズルには解がありません。初期数字が間違っているかもしれません。',
  'gave-up': '時間切れになりました。',
  'wrong-entry': '{cell}の{value}は間違いです。消してから続けてください。',
  'wrong-entries': '{cells}に記入した数字は間違いです。消してから続けてください。',
  'wrong-marks': '{cells}のメモから正しい数字が抜けています。候補を調べ直してから続けてください。',
};
