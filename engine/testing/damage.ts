const NUMBERS = [0, -1, 0.5, 1e-9, 7, 30, 255, 999, 1e6, 1e21, -1e308, 2 ** 53];
const WORDS = [
  '',
  'NaN',
  'Infinity',
  '__proto__',
  'constructor',
  'toString',
  '?x',
  '-',
  '<b>',
  '=1+1',
  'é',
  '\u0000',
  '\ud800',
  'x'.repeat(300),
];
const TOKEN = /[\w?.-]+|\s+|./gs;

/** A text with a few faults. Most of those in JSON leave it JSON, so that they get past the parser. */
export function damaged(text, dice) {
  let result = text;
  for (let count = dice.between(1, 3); count > 0; count--) {
    const json = dice.chance(0.85) ? parsed(result) : undefined;
    result = json ? JSON.stringify(withFault(json, dice)) : withSlip(result, dice);
  }
  return result;
}

function parsed(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function withSlip(text, dice) {
  const tokens = text.match(TOKEN) ?? [''];
  const places = [...tokens.keys()].filter((it) => tokens[it].trim());
  const at = dice.pick(places) ?? 0;
  const isAlike = (it) => /^-?[\d.]+$/.test(it) === /^-?[\d.]+$/.test(tokens[at]) && it.length > 1;
  const slips = [
    () => tokens.with(at, dice.pick(tokens.filter(isAlike)) ?? ''),
    () => tokens.with(at, String(dice.pick(/\d/.test(tokens[at]) ? NUMBERS : WORDS))),
    () => tokens.toSpliced(at, dice.between(1, 12)),
    () => tokens.toSpliced(at, 0, ...tokens.slice(at, at + dice.between(1, 40))),
  ];
  return dice
    .pick([...slips, slips[0], slips[1]])()
    .join('');
}

function withFault(json, dice) {
  const places = [];
  const walk = (holder) => {
    for (const [key, value] of Object.entries(holder).slice(
      0,
      Array.isArray(holder) ? 8 : Infinity,
    )) {
      places.push({ holder, key, value });
      if (value && typeof value === 'object') walk(value);
    }
  };
  walk(json);
  if (places.length === 0) return json;
  const { holder, key, value } = dice.pick(places);
  const other = structuredClone(dice.pick(places));
  const alike = structuredClone(
    dice.pick(places.filter((it) => typeof it.value === typeof value)).value,
  );
  const faults = [
    () =>
      (holder[key] =
        typeof value === 'number'
          ? dice.pick(NUMBERS)
          : typeof value === 'string'
            ? withSlip(value, dice)
            : alike),
    () => (holder[key] = typeof value === 'number' ? value * dice.pick([0, -1, 0.1, 10]) : alike),
    () => (holder[key] = dice.pick([null, true, [], {}, other.value])),
    () =>
      Object.defineProperty(holder, dice.pick([other.key, ...WORDS]), {
        value: structuredClone(value),
        enumerable: true,
      }),
    () => delete holder[key],
  ];
  try {
    dice.pick([...faults, faults[0], faults[0], faults[1]])();
  } catch {
    // A list takes no such key.
  }
  return json;
}
