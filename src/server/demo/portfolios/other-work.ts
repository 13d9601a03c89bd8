// The work of the other trades, drawn as the rooms are.
import { box, disc, lamp, line, paints, plant, shape, sofa, wall, windowAt } from './rooms.ts';

const tiledWall = (colour: string) =>
  box(0, 0, 160, 120, colour) +
  line('M0 20h160M0 40h160M0 60h160M0 80h160M20 0v100M50 0v100M80 0v100M110 0v100M140 0v100', '#fff', 1) +
  box(0, 100, 160, 20, '#E6D3B0');

export const basin =
  tiledWall('#CFE5E3') +
  disc(80, 24, 17, '#0B5560') +
  disc(80, 24, 14.5, '#D5E7F0') +
  line('M80 62V52a5 5 0 0 0-10 0', '#869CA1', 4) +
  line('M80 78v14a5 5 0 0 0 10 0v-3h12', '#869CA1', 5) +
  box(100, 83, 4, 12, '#0B5560', 1.5) +
  shape('M50 62h60q-2 19-20 19H70q-18 0-20-19z', '#fff') +
  line('M120 48h22', '#869CA1', 2) +
  box(124, 47, 14, 26, '#D9683F', 2);

export const waterHeater =
  tiledWall('#F2DFB4') +
  line('M71 70v20H40', '#D9683F', 4) +
  line('M89 70v20h31', '#3E9FC4', 4) +
  box(58, 10, 44, 64, '#fff', 14) +
  box(58, 52, 44, 5, '#0B5560') +
  disc(80, 34, 8, '#DCEDEC') +
  line('M80 34l4-4', '#D9683F', 1.8) +
  box(48, 85, 6, 10, '#FFB627', 1.5) +
  box(106, 85, 6, 10, '#FFB627', 1.5);

export const mixerTap =
  tiledWall('#BBD9EA') +
  box(0, 80, 160, 40, '#0B5560') +
  line('M53 88v32M107 88v32M46 96v9M60 96v9M114 96v9', '#BFDCDC', 1.4) +
  line('M92 74V38a14 14 0 0 0-28 0v6', '#869CA1', 7) +
  box(85, 58, 14, 18, '#526367', 3) +
  line('M99 65h6l5-12', '#07333A', 3.5) +
  box(0, 74, 160, 8, '#FBF7F0') +
  box(42, 72, 76, 4, '#B9C8CB', 2);

const breakers = (y: number) =>
  [0, 1, 2, 3, 4, 5]
    .map(
      (n) => box(49 + n * 10.5, y, 9, 20, '#fff', 1) + box(51.5 + n * 10.5, y + 5, 4, 7, n ? '#07333A' : '#D9683F', 1),
    )
    .join('');

export const fuseBoard =
  wall(paints.cream) +
  line('M62 6v14M80 6v14M98 6v14', '#869CA1', 4) +
  box(40, 18, 80, 66, '#526367', 4) +
  box(44, 22, 72, 58, '#B9C8CB', 2) +
  breakers(27) +
  breakers(54);

export const lights =
  wall(paints.petrol) + [50, 80, 110].map(lamp).join('') + sofa(47, '#F2DFB4', '#E6C98C') + plant(132);

export const airConditioner =
  wall(paints.sky) +
  box(26, 16, 62, 22, '#fff', 5) +
  line('M32 33h50', '#869CA1', 1.6) +
  disc(80, 22, 1.5, '#17693F') +
  line('M40 43q-3 6-1 12M57 43v14M74 43q3 6 1 12', '#3E9FC4', 2) +
  windowAt(104) +
  sofa(24, '#2F7780', '#0B5560');

export const wardrobe =
  wall(paints.olive) +
  box(34, 14, 78, 88, '#8F5B2E', 2) +
  [37, 61.5, 86]
    .map(
      (x) =>
        box(x, 17, 23, 62, '#D9A066', 1) +
        box(x, 82, 23, 16, '#D9A066', 1) +
        line(`M${x + 19} 44v10M${x + 8} 90h7`, '#07333A', 1.6),
    )
    .join('') +
  plant(132);

export const kitchen =
  tiledWall('#F3EBDD') +
  [20, 50, 80, 110]
    .map(
      (x) =>
        box(x, 12, 29, 32, '#D9A066', 1.5) +
        box(x, 72, 29, 32, '#0B5560', 1.5) +
        line(`M${x + 10} 39h9M${x + 10} 78h9`, '#FFF0CC', 1.6),
    )
    .join('') +
  box(17, 66, 125, 5, '#526367', 1.5) +
  shape('M42 66V56h16v10zM100 59h20q-2 7-10 7t-10-7z', '#D9683F');

const course = (row: number) =>
  [0, 1, 2, 3, 4, 5, 6].map((n) => box(n * 26 - (row % 2) * 13, 30 + row * 12, 24, 10, '#D9683F', 1)).join('');

export const brickWall =
  box(0, 0, 160, 120, '#D5E7F0') +
  box(0, 30, 160, 90, '#E6DAC6') +
  [0, 1, 2, 3, 4, 5].map(course).join('') +
  box(0, 102, 160, 18, '#B9C8CB') +
  box(46, 22, 68, 8, '#FFB627', 2) +
  box(74, 24, 12, 4, '#fff', 2);
