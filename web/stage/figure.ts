/** Art as data, so that one drawing serves the stage and the panels. */
export interface Shape {
  /** SVG path data. */
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

export interface Figure {
  /** Left, top, width and height of what the shapes cover. The origin is where the figure stands. */
  readonly box: readonly [number, number, number, number];
  readonly shapes: readonly Shape[];
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): Shape {
  return {
    d: `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`,
    fill,
  };
}

export function disc(x: number, y: number, radius: number, fill: string): Shape {
  return oval(x, y, radius, radius, fill);
}

export function slab(
  x: number,
  y: number,
  width: number,
  height: number,
  r: number,
  fill: string,
): Shape {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const d = `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
  return { d, fill };
}

export function line(d: string, stroke: string, width: number): Shape {
  return { d, stroke, width };
}

/** A `#rrggbb` colour mixed with white (amount above 0) or black (below). */
export function shade(colour: string, amount: number): string {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const mixed = channels.map((it) =>
    Math.round(it + ((amount > 0 ? 255 : 0) - it) * Math.abs(amount)),
  );
  return `#${mixed.map((it) => it.toString(16).padStart(2, '0')).join('')}`;
}

export function paint(context: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  context.lineCap = context.lineJoin = 'round';
  for (const { d, fill, stroke, width = 1 } of shapes) {
    const path = new Path2D(d);
    if (fill) {
      context.fillStyle = fill;
      context.fill(path);
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.stroke(path);
    }
  }
}
