// The demo's pictures, drawn here so that it ships no photo of anyone.
import sharp from 'sharp';
import type { IdSide } from '../../contract/rules/lifecycles/verification.ts';

export function draw(width: number, height: number, shapes: string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width * 4}" height="${height * 4}" viewBox="0 0 ${width} ${height}">${shapes}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

const pick = (choices: string[], index: number) => choices[index % choices.length];

export function portrait(index: number): Promise<Buffer> {
  const skin = pick(['#C98B5E', '#E0A87C', '#B0734A'], index);
  const hair = pick(['#14282C', '#3A2A20', '#14282C', '#14282C', '#869CA1'], index);
  const whiskers = pick(
    [
      `<path d="M24 39q8-6 16 0-4 2-8 0-4 2-8 0z" fill="${hair}"/>`,
      `<path d="M18 32q1 19 14 19t14-19q-3 8-7 7-7-4-14 0-4 1-7-7z" fill="${hair}"/>`,
      '',
    ],
    Math.floor(index / 2),
  );
  return draw(
    64,
    64,
    `<rect width="64" height="64" fill="${pick(['#FFE3A3', '#DCEDEC', '#FCE0D5', '#D5E7F0'], index)}"/>
    <path d="M8 64q1-14 24-14t24 14z" fill="${pick(['#0B5560', '#D9683F', '#07333A', '#4A9C9A', '#FFB627'], index)}"/>
    <path d="M26 44h12v8q-6 6-12 0z" fill="${skin}"/>
    <circle cx="18" cy="31" r="3.500" fill="${skin}"/><circle cx="46" cy="31" r="3.500" fill="${skin}"/>
    <rect x="18" y="13" width="28" height="36" rx="14" fill="${skin}"/>
    <path d="M17 28q-2-19 15-19t15 19q-3-3-4-9-11 3-22 0-1 6-4 9z" fill="${hair}"/>
    <circle cx="26.500" cy="30" r="1.700" fill="#07333A"/><circle cx="37.500" cy="30" r="1.700" fill="#07333A"/>
    <path d="M23 26q3-2 6 0M35 26q3-2 6 0" fill="none" stroke="${hair}" stroke-width="1.500" stroke-linecap="round"/>
    ${whiskers}<path d="M27.500 41.500h9q-1 3.500-4.500 3.500t-4.500-3.500z" fill="#fff"/>`,
  );
}

export function idCard(side: IdSide): Promise<Buffer> {
  const line = (x: number, y: number, width: number, fill = '#E6D3B0') =>
    `<rect x="${x}" y="${y}" width="${width}" height="4" rx="2" fill="${fill}"/>`;
  const bars = Array.from(
    { length: 30 },
    (_, index) => `<rect x="${14 + index * 4.5}" y="58" width="${1 + ((index * 7) % 3)}" height="28" fill="#526367"/>`,
  );
  const face = {
    front: `<rect width="160" height="18" fill="#DCEDEC"/>${line(92, 7, 56, '#5DB3B0')}
      <rect x="12" y="26" width="40" height="48" rx="3" fill="#F3EBDD"/><circle cx="32" cy="44" r="9" fill="#B9C8CB"/>
      <path d="M16 74q0-18 16-18t16 18z" fill="#B9C8CB"/>
      ${line(110, 30, 38)}${line(74, 41, 74)}${line(86, 52, 62)}${line(100, 63, 48)}${line(64, 82, 84, '#B9C8CB')}`,
    back: `<rect x="12" y="12" width="22" height="22" rx="3" fill="#F3EBDD"/>
      ${line(78, 14, 70)}${line(56, 25, 92)}${line(92, 36, 56)}${bars.join('')}`,
  };
  return draw(160, 100, `<rect width="160" height="100" fill="#fff"/>${face[side]}`);
}

export function leakingTap(): Promise<Buffer> {
  return draw(
    160,
    120,
    `<rect width="160" height="120" fill="#CFE5E3"/>
    <path d="M0 28h160M0 56h160M32 0v84M64 0v84M96 0v84M128 0v84" stroke="#fff" stroke-width="1.500"/>
    <rect y="84" width="160" height="36" fill="#C98B50"/><rect x="20" y="90" width="120" height="26" rx="7" fill="#869CA1"/>
    <rect x="30" y="96" width="100" height="15" rx="5" fill="#526367"/>
    <path d="M96 88V40a18 18 0 0 0-36 0v6" fill="none" stroke="#B9C8CB" stroke-width="9"/>
    <rect x="53" y="44" width="14" height="7" rx="2" fill="#0B5560"/><rect x="87" y="64" width="18" height="26" rx="4" fill="#869CA1"/>
    <path d="M105 74h7l6-16" fill="none" stroke="#0B5560" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M60 56q-7 9-7 12a7 7 0 0 0 14 0q0-3-7-12z" fill="#3E9FC4"/><ellipse cx="102" cy="92" rx="24" ry="4" fill="#3E9FC4"/>`,
  );
}

export function transferReceipt(): Promise<Buffer> {
  const rows = [84, 100, 116, 132].map(
    (y) =>
      `<rect x="62" y="${y}" width="22" height="4" rx="2" fill="#E6DAC6"/><rect x="16" y="${y}" width="32" height="4" rx="2" fill="#B9C8CB"/>`,
  );
  return draw(
    100,
    160,
    `<rect width="100" height="160" fill="#DCEDEC"/><rect x="8" y="10" width="84" height="140" rx="8" fill="#fff"/>
    <circle cx="50" cy="38" r="14" fill="#17693F"/>
    <path d="m43 38 5 5 9-10" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
    <rect x="30" y="60" width="40" height="8" rx="4" fill="#0B5560"/>${rows.join('')}`,
  );
}
