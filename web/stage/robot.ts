import { disc, line, oval, slab, type Figure, type Shape } from './figure.ts';

const BODY = '#f08a3c';
const DARK = '#33404a';

function robot(face: Shape[]): Figure {
  return {
    box: [-20, -52, 40, 60],
    shapes: [
      slab(-9, -5, 7, 9, 3, DARK),
      slab(2, -5, 7, 9, 3, DARK),
      line('M-11-15l-4 7M11-15l4 7', DARK, 3.5),
      slab(-11, -20, 22, 18, 6, BODY),
      line('M0-39v-6', DARK, 2),
      disc(0, -47, 3.2, BODY),
      { ...slab(-15, -40, 30, 23, 9, '#fffaf0'), stroke: '#c9b99c', width: 1 },
      ...face,
    ],
  };
}

function visor(shift: number): Shape[] {
  const width = shift === 0 ? 23 : 17;
  return [
    slab(shift - width / 2, -35.5, width, 14, 6, DARK),
    oval(shift - width / 5, -29, 2.1, 3, '#8ef0dd'),
    oval(shift + width / 5, -29, 2.1, 3, '#8ef0dd'),
  ];
}

/** The player, by facing. */
export const ROBOT: Readonly<Record<'north' | 'east' | 'south' | 'west', Figure>> = {
  north: robot([line('M-6-31h12M-6-26h12', '#c9b99c', 2)]),
  east: robot(visor(5.5)),
  south: robot(visor(0)),
  west: robot(visor(-5.5)),
};
