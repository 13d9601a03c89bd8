// Finished work, as the demo's customers photograph it for their ratings.
import type { Trade } from './cast.ts';
import { draw } from './pictures.ts';

const tiledWall = `<rect width="120" height="120" fill="#CFE5E3"/>
  <path d="M0 24h120M0 48h120M0 72h120M0 96h120M24 0v120M48 0v120M72 0v120M96 0v120" stroke="#fff" stroke-width="1.5"/>`;

const sparkle = (x: number, y: number) => `<path d="M${x} ${y - 7}l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" fill="#FFB627"/>`;

const newMixer = `${tiledWall}
  <rect y="86" width="120" height="34" fill="#C98B50"/><rect x="12" y="92" width="96" height="23" rx="7" fill="#B9C8CB"/>
  <rect x="20" y="97" width="80" height="13" rx="5" fill="#869CA1"/>
  <path d="M74 88V42a17 17 0 0 0-34 0v6" fill="none" stroke="#869CA1" stroke-width="9"/>
  <path d="M72 62V42a15 15 0 0 0-12-15" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round"/>
  <rect x="33" y="46" width="14" height="7" rx="2" fill="#0B5560"/><rect x="65" y="66" width="18" height="24" rx="4" fill="#526367"/>
  <path d="M83 76h7l6-15" fill="none" stroke="#0B5560" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>
  ${sparkle(96, 30)}${sparkle(20, 34)}`;

const dryCupboard = `<rect width="120" height="120" fill="#C98B50"/><rect x="10" y="14" width="100" height="96" fill="#F3EBDD"/>
  <path d="M24 14h52q-2 20-26 20T24 14z" fill="#B9C8CB"/><rect y="6" width="120" height="9" fill="#526367"/>
  <path d="M50 34v34a11 11 0 0 0 22 0v-6q0-8 8-8h30" fill="none" stroke="#fff" stroke-width="10"/>
  <rect x="42" y="36" width="16" height="7" rx="2" fill="#0B5560"/><rect x="42" y="58" width="16" height="7" rx="2" fill="#0B5560"/>
  <rect x="96" y="46" width="7" height="16" rx="2" fill="#0B5560"/>
  <rect x="18" y="86" width="14" height="24" rx="3" fill="#4A9C9A"/><rect x="22" y="79" width="6" height="8" fill="#D9683F"/>
  <rect x="80" y="100" width="22" height="10" rx="3" fill="#FFB627"/>`;

const paintedRoom = `<rect width="120" height="120" fill="#9CCFCB"/><rect y="94" width="120" height="26" fill="#E6C79C"/>
  <rect y="90" width="120" height="5" fill="#fff"/><rect x="72" y="18" width="36" height="42" rx="2" fill="#fff"/>
  <path d="M76 22h12v34H76zM92 22h12v34H92z" fill="#D5E7F0"/><rect x="22" y="24" width="26" height="24" rx="2" fill="#fff"/>
  ${sparkle(35, 36)}<rect x="14" y="66" width="58" height="26" rx="7" fill="#D9683F"/>
  <rect x="8" y="80" width="70" height="20" rx="6" fill="#B8502C"/><path d="M16 100v6M70 100v6" stroke="#07333A" stroke-width="4"/>`;

const litLamp = `<rect width="120" height="120" fill="#F3EBDD"/><path d="M38 54h44l26 66H12z" fill="#FFF0CC"/>
  <rect width="120" height="8" fill="#fff"/><path d="M60 8v22" stroke="#07333A" stroke-width="3"/>
  <circle cx="60" cy="55" r="9" fill="#FFB627"/><path d="M34 54a26 26 0 0 1 52 0z" fill="#0B5560"/>
  <rect x="98" y="62" width="15" height="21" rx="3" fill="#fff"/><rect x="103" y="67" width="5" height="11" rx="1" fill="#4A9C9A"/>
  <rect x="26" y="100" width="68" height="6" rx="2" fill="#C98B50"/><path d="M34 106v14M86 106v14" stroke="#C98B50" stroke-width="5"/>`;

const shapesOf: Partial<Record<Trade, string[]>> = {
  plumber: [newMixer, dryCupboard],
  painter: [paintedRoom],
  electrician: [litLamp],
};

export function finishedWork(trade: Trade): Promise<Buffer[]> {
  return Promise.all((shapesOf[trade] ?? []).map((shapes) => draw(120, 120, shapes)));
}
