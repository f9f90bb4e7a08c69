// Arto Inkala's puzzle is his own. The others were made with this package.
import { type Board, parse } from 'dancing-grid';

export interface Example<Puzzle = string> {
  title: string;
  remark: string;
  puzzle: Puzzle;
}

export function boardOf({ puzzle }: Example): Board {
  return { ...parse(puzzle.replace(/\s/g, '')), symbols: 'decimal' };
}

/** Hard enough to part the engines, and easy enough for Dancing Links to finish. */
export const RACE_EXAMPLE: Example = {
  title: 'A good race',
  remark: '25×25, for racing the engines',
  puzzle: `
      .G..4...7O9M.....KILE...A
      E...3N2..B5.CF.M.9D..G..4
      J.8.O...H6..P.E.G..3.2B5.
      .6517.K..E.3.84..ACJN.9I.
      ..FH..J5..7..NI...8..MP.1
      5.3...IG9...BM..D...6C.J.
      ..B.2O........P9.C...E.1.
      ..6NM..E8CA.3....IB29.K..
      LK.D.....M...2C..HA..I.35
      .O......4..N.6J.M.EP2.D..
      6.1.E87.K.4C..MP.D..5N...
      .ML.....DG....2JE14......
      .B...E..A.19.7G.6..C...M.
      ......F61LD....BK.N...E9.
      ...98..2.IB..H6.F.75O.A.G
      ..C.G5O.J.I6.1..3......7.
      87.J..NH..G2...I.....O.E3
      ..O.9CGK..L.7.D6BE..IPM..
      .E.F...A.1C........DH.2..
      .L.A1...6..HJ...84P...F.B
      9.HC..8..D6F..A..P5..JL..
      15..KF.3..JD.I.C..M.P4OH.
      .DE2.L......M.OKJ...1.5.7
      ...6..M4.9.75.1D..LG3...8
      G...FJ1N...K.E839...B..C.`,
};

/** A first visit opens the first. */
export const EXAMPLES: readonly Example[] = [
  {
    title: 'A hard one',
    remark: '9×9, with an X-Wing',
    puzzle: '...2..61.42.....7...79...8.6...892..9.......7..271...6.1...29...4.....68.89..5...',
  },
  {
    title: 'An easy one',
    remark: '9×9, singles all the way',
    puzzle: '.6..2..8.5..4.3..14....6.9..1......882..5..636......2..9.2....52..5.1..7.5..8..3.',
  },
  {
    title: 'Arto Inkala, 2012',
    remark: '9×9, called the hardest in the world',
    puzzle: '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..',
  },
  {
    title: 'A small one',
    remark: '6×6, with 2×3 boxes',
    puzzle: '3.4....2....63.5....5.26....1....6.5',
  },
  {
    title: 'A sixteen',
    remark: '16×16, hard, with one solution',
    puzzle: `
      ..3.EAC....7.416
      ..E.....4.6...B.
      ...D..791.A5...8
      F9.B.G.6.....DA.
      ...9C74..E5F....
      6.....A........5
      ..5E1.9.8.....3.
      ..7A3E.D......C.
      .1......A.4BC9..
      .3.....C.5.E7B..
      8........F.....1
      ....54F..7216...
      .84.....B.7.1.69
      1...DB.FEC..2...
      .G...1.7.....3..
      CB2.6....198.F..`,
  },
  {
    title: 'Copied wrongly',
    remark: '16×16, with one given too many',
    puzzle: `
      ...4A.....C8E...
      F..1.....2......
      ..8..296..D.1.C5
      ..C.FD...A..7B63
      .C...E..95..A.B.
      ...7CGB56.A.348E
      ...3.A4F...C..52
      .5..68..3..2C...
      ...C2..9..1D..A.
      5G..1...C.6.8...
      AF19.4.8BG732...
      .E.D..G7..2...1.
      76GE..F...5A.3..
      49.A.6..7DF..8..
      ......5.....6..B
      ...5G7.....6F...`,
  },
  {
    title: 'A large one',
    remark: '25×25, singles all the way',
    puzzle: `
      .G..4...7O9M.J...KILE...A
      E...3N2..B5.CF.M.9D..G..4
      J.8.O...H6K.P.E.G..3.2B5.
      .6517.K..E.3.84..ACJN.9IF
      ..FH..J5..7..NIE..8..MP.1
      5.3...IG9...BM..D...6C.J.
      ..B.2O........P9.C...E.1.
      ..6NM..E8CA.3.7..IB29.K..
      LK.D.....M...2C..HA..I.35
      .O......4..N.6J.M.EP2.D..
      6.1.E87.K.4C..MP.D..5N...
      .ML...C.DG....2JE14......
      .B...E..A.19.7G.6..C...M.
      ......F61LD....BK.N...E9.
      ...98..2.IB..H6.F.75O.A.G
      ..C.G5O.J.I6.1..3......7.
      87.J..NH..G2...I.....O.E3
      ..O.9CGK..L.7.D6BE..IPM..
      .E.F...A.1C........DH.2..
      .L.A1...6..HJ...84P...F.B
      9.HC..8..D6F..A..P5..JL..
      157.KF63..JD.I.C..M.P4OH.
      .DE2.L..I.3.M.OKJ...1.5.7
      O..6..M4.9.75.1D..LG3...8
      G...FJ1N...K.E839...B..C.`,
  },
  RACE_EXAMPLE,
  {
    title: 'A long search',
    remark: '25×25, slow even for a computer',
    puzzle: `
      .G..4...7.9M.....KILE...A
      E...3N2..B5.CF.M.9D..G..4
      J.8.O...H6..P.E.G..3.2B..
      .6517.K..E.3.84..ACJN..I.
      ..F...J5..7..NI...8..MP.1
      5.3...IG9...BM..D...6C.J.
      ..B.2O........P9.C...E.1.
      ..6NM..E8CA.3....IB29.K..
      LK.D.....M...2...HA..I.35
      .O......4..N.6J.M..P2.D..
      6.1..87.K.4C..MP.D..5N...
      .ML.....DG....2JE14......
      .B...E..A.19.7G.6..C...M.
      ......F61LD....BK.N...E9.
      ...98..2.IB..H6.F.75O.A.G
      ....G5O.J.I6.1..3......7.
      87.J..NH..G....I.....O.E3
      ..O.9CGK..L.7..6BE..IPM..
      .E.F...A.1C........DH.2..
      .L.A1...6..HJ....4P...F.B
      9.HC..8..D6F......5..JL..
      15..KF.3...D.I.C..M.P4OH.
      .DE2.L......M.OKJ...1.5.7
      ...6..M4.9.75.1....G3...8
      G...FJ.N...K.E839...B..C.`,
  },
];
