import type * as english from '../english/steps.js';

export const steps: typeof english.steps = {
  place: 'したがって「{claims}」と決まります。',
  remove: 'したがって、{removals}消去します。',
  removal: '{cells}から{values}を',

  'full-house': '{cell}は{house}の最後の空きマスで、そこにはまだ{value}がありません。',
  'only-in': '{house}で{value}が入るのは{cells}だけです。',
  'hidden-single':
    '{house}で{value}が入るのは{cell}だけです。ほかの空きマスはどれも、{blockers}の{value}と同じ行、列、ブロックのいずれかにあります。',
  'naked-single': '{cell}には{value}以外の数字は入りません。',
  intersection: 'どこに入っても{cover}の中なので、{cover}の残りのマスには入りません。',
  leaves: 'すると、{house}で{value}の場所は一つだけになります。',
  'naked-subset': '{cells}に入るのは{values}だけです。{houses}では、これらのマスがその数字を使い切ります。',
  'hidden-subset': '{house}で{values}が入るのは{cells}だけなので、これらのマスにほかの数字は入りません。',

  fish: '{base}で{value}が入るのは{cover}の上だけです。それぞれに一つ必要なので、{base}が{cover}の{value}を使い切ります。',
  'finned-fish':
    '{base}で{value}が入るのは、{cover}の上か、ヒレである{fins}だけです。ヒレに{value}が入るか、{base}が{cover}の{value}を使い切るかのどちらかです。{cover}のマスでヒレ全体が見えるものには、どちらの場合も{value}は入りません。',
  'strong-links':
    '{value}の入る場所を見ます。{links}です。{joints}に入ることは、互いに見えるのでできません。よって両端の{start}か{end}のどちらかに入り、両端が見えるマスには入りません。',
  'strong-link': '{house}では{from}か{to}だけ',
  joint: '{one}と{other}の両方',
  'next-joint': '{joints}や、{joint}',
  'cell-is': '{cell}は{values}です。',
  pincer: '{values}なら「{claim}」と決まります。',
  wing: 'どの場合も{value}は{holders}に入るので、そのすべてが見えるマスには入りません。',
  'w-wing':
    '{pincers}はどちらも{linked}か{value}です。{house}で{linked}が入るのは{bridge}だけで、それぞれから一方のマスが見えます。両方が{linked}にはなれないので一方は{value}で、両方が見えるマスには入りません。',
  'set-of-one': '{cells}は{values}です',
  set: '{cells}には{values}のうち一つを除くすべてが入ります',
  'singly-linked-sets':
    '{first}。{second}。{restricted}の場所は互いに見えるので、この二つのグループの片方にしか入りません。もう一方には残りの数字がすべて入るので、{values}はどちらかのグループに入ります。',
  'doubly-linked-sets':
    '{first}。{second}。{restricted}も、場所が互いに見えるので両方のグループには入りません。よって各グループにその一方が入り、残りの数字もすべて入ります。',

  'no-given-corner': 'この長方形の角はどれも初期数字ではありません。',
  swap: '{cells}が{values}だけになると、その二つを入れ替えられるので、解がもう一つできてしまいます。',
  bug: '{extras}がなければ、すべての空きマスの候補が二つになり、どの候補も各ユニットに場所が二つずつになります。そのような盤面の解が一つだけになることはありません。',
  'values-in': '{cell}の{values}',
  'avoid-1': 'これを避けるには、{cells}が{extras}でなければなりません。',
  'avoid-2': 'これを避けるには、{cells}が{extras}でなければならず、そのすべてが見えるマスには入りません。',
  'avoid-3':
    'これを避けるには、{cells}が{extras}でなければなりません。すると、そのマスと{partners}が{house}の{values}を使い切ります。',
  'avoid-4':
    'これを避けるには、{cells}にパターン外の数字が入らなければなりません。{house}には{value}の場所がほかにないので、もう一方がその数字になります。',
  'hidden-rectangle':
    '{lines}では{kept}の場所がこれらのマスの外にないので、{cells}が{value}だと、まさにその形になってしまいます。',

  'first-link': '「{denial}」と仮定すると、{outcome}。',
  'next-link': 'すると「{denial}」ので、{outcome}。',
  'other-candidate': 'そのマスは残る候補の{value}である',
  because: '{claim}（{grounds}）',
  'last-place': '{house}にほかの場所がない',
  'last-candidate': '最後の候補',
  as: '{claim}ため',
  'by-pointing': '{places}のポインティング',
  'by-claiming': '{places}のクレーミング',
  'by-hidden-pair': '{places}の隠れた二国同盟',
  'by-naked-pair': '{places}の二国同盟',
  'by-x-wing': '{places}のXウィング',
  'same-ends': 'これは仮定そのものと矛盾します。',
  'either-end': '「{start}」か「{end}」のどちらかは正しいので、そのどちらとも両立しない候補は偽です。',
  loop: 'これで出発点に戻り、このループは逆向きにもたどれます。よって、ある主張が次の主張を否定する箇所では二つのどちらかが真であり、そのどちらとも両立しない候補は偽です。',
  'loop-sets': 'また、各グループには、ループで使われない数字がすべて入ります。',
  'bare-case': '一つは「{supposed}」という場合です。',
  case: '「{supposed}」と仮定すると、「{consequences}」が順に導かれます。',
  conflict: 'すると、{cell}は{value}であり、同時に{value}でないことになります。',
  'cases-agree': 'どの場合も結論は同じです。',

  trial: 'ここで使えるパターンやチェーンはないので、試行錯誤で進めます。「{supposed}」と仮定します。',
  'trial-singles': '決まるマスを埋めていくと、矛盾が生じます。',
  'trial-splits':
    '決まるマスを埋めていき、行き詰まったらマス（{cells}）の候補を一つずつ試します。{count}通りのすべてが矛盾に終わります。',
  'many-splits': '{cell}をはじめ{count}マス',
  search: 'その後の場合は手で試すには多すぎますが、すべて探索しても解は見つかりません。',
};
