// Painters' work, as flat drawings on a grid of 160 by 120.

export const paints = {
  turquoise: '#9FD0CB',
  peach: '#F6BBA0',
  cream: '#F2DFB4',
  sky: '#BBD9EA',
  olive: '#C5CF9F',
  petrol: '#2F7780',
};
type Paint = keyof typeof paints;

export const box = (x: number, y: number, width: number, height: number, fill: string, radius = 0) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

export const line = (path: string, colour: string, width: number) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

export const shape = (path: string, fill: string) => `<path d="${path}" fill="${fill}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

/** A finished wall, with its cornice, skirting and wooden floor. */
export const wall = (colour: string) =>
  box(0, 0, 160, 120, colour) +
  box(0, 0, 160, 5, '#fff') +
  box(0, 93, 160, 4, '#fff') +
  box(0, 97, 160, 23, '#C98B50') +
  line('M0 105h160M0 113h160M40 97v8M110 97v8M76 105v8M140 105v8M26 113v7M104 113v7', '#B67A42', 0.7);

export const windowAt = (x: number, frame = '#fff', glass = '#D5E7F0') =>
  box(x, 20, 36, 42, frame, 2) + box(x + 3, 23, 13.5, 36, glass) + box(x + 19.5, 23, 13.5, 36, glass);

export const plant = (x: number) =>
  shape(`M${x} 88q-13-8-10-24 11 7 10 24zM${x} 88q13-8 10-24-11 7-10 24z`, '#17693F') +
  shape(`M${x} 88q-7-16 0-31 7 15 0 31z`, '#3C8F5F') +
  shape(`M${x - 8} 87h16l-2.500 17h-11z`, '#D9683F');

const star = (x: number, y: number) =>
  box(x - 10, y - 11, 20, 22, '#fff', 1.5) +
  box(x - 4.5, y - 4.5, 9, 9, '#FFB627') +
  shape(`M${x} ${y - 6.4}l6.400 6.400-6.400 6.400-6.400-6.400z`, '#FFB627');

export const lamp = (x: number) =>
  line(`M${x} 5v13`, '#07333A', 1.2) + disc(x, 28, 3, '#FFF0CC') + shape(`M${x - 9} 28a9 10 0 0 1 18 0z`, '#FFB627');

export const sofa = (x: number, colour: string, shade: string) =>
  line(`M${x + 8} 98v7M${x + 58} 98v7`, '#07333A', 3) +
  box(x + 4, 66, 58, 26, colour, 6) +
  box(x, 80, 66, 20, shade, 5) +
  box(x + 8, 83, 24, 9, colour, 3) +
  box(x + 34, 83, 24, 9, colour, 3);

export function livingRoom(paint: Paint): string {
  const seat = paint === 'peach' ? sofa(22, '#2F7780', '#0B5560') : sofa(22, '#D9683F', '#BD5230');
  return wall(paints[paint]) + star(55, 42) + windowAt(100) + seat + plant(128);
}

export function bedroom(paint: Paint): string {
  const table = (x: number) =>
    box(x, 82, 18, 20, '#8F5B2E', 2) +
    disc(x + 9, 90, 1.3, '#FFB627') +
    line(`M${x + 9} 81v-8`, '#07333A', 1.5) +
    shape(`M${x + 2} 73l3-11h8l3 11z`, '#FFF0CC');
  return (
    wall('#FBF7F0') +
    shape('M38 93V54a42 40 0 0 1 84 0v39z', paints[paint]) +
    star(80, 40) +
    box(48, 62, 64, 30, '#8F5B2E', 5) +
    box(53, 71, 25, 12, '#fff', 4) +
    box(82, 71, 25, 12, '#fff', 4) +
    shape('M48 81h64l7 27H41z', '#fff') +
    shape('M46 89h68l5 19H41z', '#FFB627') +
    table(18) +
    table(124)
  );
}

export function diningRoom(paint: Paint): string {
  const chair = (x: number, turn: number) => line(`M${x} 68v38M${x} 91h${14 * turn}v15`, '#07333A', 3);
  const panels = [6, 45, 84, 123].map((x) => line(`M${x} 69h31v18h-31z`, '#E6DAC6', 1.2));
  return (
    wall(paints[paint]) +
    box(0, 62, 160, 31, '#FBF7F0') +
    panels.join('') +
    lamp(66) +
    lamp(94) +
    chair(32, 1) +
    chair(128, -1) +
    line('M57 82v25M103 82v25', '#8F5B2E', 4) +
    box(48, 78, 64, 5, '#8F5B2E', 2) +
    shape('M70 71h20q-2 7-10 7t-10-7z', '#D9683F')
  );
}

export function childsRoom(paint: Paint): string {
  return (
    wall(paints[paint]) +
    disc(118, 30, 11, '#FFB627') +
    shape('M24 36a6 6 0 0 1 6-8 9 9 0 0 1 17 0 5 5 0 0 1 3 8z', '#fff') +
    shape('M0 93V74l30-28 26 26 26-36 40 44 18-16 20 16v13z', '#4A9C9A') +
    shape('M82 36l11 12-7-2-4 5-4-5-5 2z', '#fff') +
    line('M30 74v31M84 74v31M30 79h54M30 98h54M39 79v19M48 79v19M57 79v19M66 79v19M75 79v19', '#FBF7F0', 2.5) +
    box(106, 94, 12, 12, '#D9683F', 2) +
    box(120, 94, 12, 12, '#0B5560', 2) +
    box(113, 81, 12, 12, '#FFB627', 2)
  );
}

export function hallway(paint: Paint, door = '#0B5560'): string {
  return (
    wall(paints[paint]) +
    box(56, 18, 48, 79, '#fff', 2) +
    box(60, 22, 40, 75, door) +
    line('M66 29h28v25H66zM66 66h28v24H66z', '#ffffff55', 1.4) +
    disc(95, 60, 2.2, '#FFB627') +
    disc(30, 44, 13, '#8F5B2E') +
    disc(30, 44, 10.5, '#D5E7F0') +
    line('M16 74h28M20 74v28M40 74v28', '#07333A', 2.5) +
    box(58, 102, 44, 9, '#D9683F', 3) +
    plant(130)
  );
}

/** Damp and cracked, as `livingRoom` was before the work. */
export function tiredRoom(isMirrored = false): string {
  const damage =
    shape('M0 0h62q-2 14-18 15T26 31 0 42z', '#B5A077') +
    shape('M0 0h40q-4 8-15 9T0 25z', '#9C8860') +
    line('M78 0l-6 14 7 10-8 15 4 10M79 24l8 5', '#7A4A00', 1.1) +
    shape('M22 62l14-5 9 8-5 12-14 2zM60 74l10-3 5 8-11 5z', '#F3EBDD');
  return (
    box(0, 0, 160, 120, '#D9C9A5') +
    box(0, 97, 160, 23, '#9C8860') +
    (isMirrored ? `<g transform="matrix(-1 0 0 1 96 0)">${damage}</g>` : damage) +
    windowAt(100, '#8A8172', '#C3D2D8') +
    shape('M30 106l9-3 5 4-8 3zM112 109l7-2 4 4-7 1zM124 72l12-4 6 9-10 7z', '#F3EBDD')
  );
}
