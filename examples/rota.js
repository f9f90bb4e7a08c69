// node examples/rota.js
// Multiplicities and costs: a week's rota that goes against people's wishes as little as it can.
import { cheapest, fromNames } from 'dancing-grid/exact-cover';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
/** The people that each shift needs. */
const SHIFTS = { early: 2, late: 1, night: 1 };
/** What it costs to give a person a shift or a day. */
const DISLIKES = {
  Ann: { night: 5, Sat: 2 },
  Bob: { early: 3, Sun: 4 },
  Cai: { night: 2, Sat: 3, Sun: 3 },
  Dev: { late: 1, night: 4, Sun: 1 },
  Eva: { early: 2, Sat: 5, Sun: 5 },
  Fay: { night: 3, Fri: 2 },
};
const people = Object.keys(DISLIKES);

function optionFor(person, day, shift) {
  const items = [`${DAYS[day]} ${shift}`, person, `${person} works on ${day}`];
  // A night and the next early shift share an item, so nobody gets both.
  if (shift === 'night') items.push(`${person} rests before ${day + 1}`);
  if (shift === 'early') items.push(`${person} rests before ${day}`);
  const cost = (DISLIKES[person][shift] ?? 0) + (DISLIKES[person][DAYS[day]] ?? 0);
  return { items, cost, data: { person, day, shift } };
}

const options = people.flatMap((person) =>
  DAYS.flatMap((_, day) => Object.keys(SHIFTS).map((shift) => optionFor(person, day, shift))),
);
const problem = fromNames({
  primary: [
    ...DAYS.flatMap((day) =>
      Object.entries(SHIFTS).map(([shift, needed]) => ({
        name: `${day} ${shift}`,
        min: needed,
        max: needed,
      })),
    ),
    ...people.map((name) => ({ name, min: 4, max: 5 })),
  ],
  secondary: [...new Set(options.flatMap(({ items }) => items.slice(2)))],
  options,
});

const result = cheapest(problem);
if (result.status === 'solved') {
  for (const [day, name] of DAYS.entries()) {
    const today = result.solution.data.filter((duty) => duty.day === day);
    const staff = (shift) => today.filter((duty) => duty.shift === shift).map(({ person }) => person);
    const shifts = Object.keys(SHIFTS).map((shift) => `${shift}: ${staff(shift).join(', ')}`);
    console.log(`${name}   ${shifts.join('   ')}`);
  }
  console.log(`Total cost: ${result.cost}`);
} else {
  console.log(result.reason ?? 'There is no rota.');
}
