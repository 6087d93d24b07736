/** Compares colours and names them. */

/** Each word with the hue, in degrees, up to which it reaches. */
const HUES = [
  ['red', 15],
  ['brown', 42],
  ['yellow', 70],
  ['green', 170],
  ['blue', 255],
  ['purple', 300],
  ['magenta', 345],
  ['red', 360],
] as const;
const GREYS = [
  ['black', 60],
  ['dark grey', 110],
  ['grey', 170],
  ['light grey', 225],
  ['white', 255],
] as const;
/** Channels closer together than this make a grey. */
const LEAST_CHROMA = 34;

function channelsOf(colour: string): [number, number, number] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)) as [number, number, number];
}

/** From 0 to 255. */
export function brightnessOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** The greatest difference in any channel. */
export function colourDistance(a: string, b: string): number {
  const other = channelsOf(b);
  return Math.max(...channelsOf(a).map((it, index) => Math.abs(it - (other[index] ?? 0))));
}

export function colourName(colour: string): string {
  const [red, green, blue] = channelsOf(colour);
  const most = Math.max(red, green, blue);
  const chroma = most - Math.min(red, green, blue);
  if (chroma < LEAST_CHROMA) return GREYS.find(([, upTo]) => most <= upTo)?.[0] ?? '';
  const sixths =
    most === red
      ? (green - blue) / chroma + 6
      : most === green
        ? (blue - red) / chroma + 2
        : (red - green) / chroma + 4;
  return HUES.find(([, upTo]) => (sixths % 6) * 60 <= upTo)?.[0] ?? '';
}
