// The usual work of each built-in trade. The wording is model-labelled. It has no prices, which are each worker's own.
import type { Bilingual } from '../../../contract/rules/lang.ts';
import type { MeasureName } from '../../../contract/rules/projects/measures.ts';

export const units = {
  squareMetre: { ar: 'م²', en: 'm²' },
  metre: { ar: 'متر', en: 'm' },
  piece: { ar: 'قطعة', en: 'piece' },
  point: { ar: 'نقطة', en: 'point' },
  room: { ar: 'أوضة', en: 'room' },
  day: { ar: 'يومية', en: 'day' },
  lumpSum: { ar: 'مقطوعية', en: 'lump sum' },
} satisfies Record<string, Bilingual>;

export interface ReadyLine {
  title: Bilingual;
  unit: Bilingual;
  drawing: string;
  /** What its quantity starts from. Without one, it starts at 1. */
  measure?: MeasureName;
}

type Row = [ar: string, en: string, unit: keyof typeof units, drawing: string, measure?: MeasureName];

const rows: Partial<Record<string, Row[]>> = {
  painter: [
    ['تقشير وصنفرة', 'Scrape and sand', 'squareMetre', 'damp', 'painted'],
    ['سيلر ومعجون', 'Sealer and putty', 'squareMetre', 'plaster', 'painted'],
    ['وش بطانة', 'Base coat', 'squareMetre', 'paint-check', 'painted'],
    ['دهان الحيطان', 'Paint walls', 'squareMetre', 'room-paint', 'walls'],
    ['دهان الأسقف', 'Paint ceilings', 'squareMetre', 'ceiling-paint', 'ceilings'],
    ['دهان الأبواب', 'Paint doors', 'piece', 'door-paint', 'doors'],
    ['دهان الشبابيك', 'Paint windows', 'piece', 'window', 'windows'],
  ],
  builder: [
    ['تكسير وشيل ردش', 'Strip and clear', 'squareMetre', 'damp', 'floor'],
    ['مباني طوب', 'Lay bricks', 'squareMetre', 'wall'],
    ['محارة', 'Plaster', 'squareMetre', 'plaster', 'painted'],
    ['سيراميك أرضيات', 'Tile floors', 'squareMetre', 'tiles', 'floor'],
    ['سيراميك حيطان', 'Tile walls', 'squareMetre', 'tiles', 'walls'],
    ['تركيب وزرة', 'Fit skirting', 'metre', 'tiles'],
    ['جلي رخام', 'Polish marble', 'squareMetre', 'marble', 'floor'],
  ],
  plumber: [
    ['فك القديم', 'Remove old pipes', 'lumpSum', 'burst-pipe'],
    ['تأسيس تغذية', 'Supply pipes', 'point', 'valve'],
    ['تأسيس صرف', 'Drain pipes', 'point', 'drain'],
    ['عزل أرضية', 'Seal the floor', 'squareMetre', 'damp'],
    ['تركيب قاعدة', 'Fit a toilet', 'piece', 'toilet'],
    ['تركيب حوض وخلاط', 'Fit basin and mixer', 'piece', 'mixer'],
    ['تركيب سخان', 'Fit a heater', 'piece', 'water-heater'],
  ],
  electrician: [
    ['تأسيس خراطيم وعلب', 'Conduits and boxes', 'point', 'power-check'],
    ['سحب سلك', 'Pull wires', 'point', 'short-circuit'],
    ['تغيير سلك أوضة', 'Rewire a room', 'room', 'power-cut', 'rooms'],
    ['لوحة وقواطع', 'Board and breakers', 'piece', 'breaker'],
    ['مفاتيح وبرايز', 'Switches, sockets', 'piece', 'socket'],
    ['تركيب نجف', 'Fit lights', 'piece', 'chandelier', 'rooms'],
    ['تركيب مراوح', 'Fit fans', 'piece', 'ceiling-fan'],
  ],
  ac: [
    ['تأسيس مواسير نحاس', 'Copper pipes', 'metre', 'ac-check'],
    ['تأسيس صرف تكييف', 'AC drain', 'metre', 'drain'],
    ['خط كهربا للتكييف', 'AC power line', 'piece', 'breaker'],
    ['تركيب تكييف', 'Install an AC', 'piece', 'ac-install'],
    ['فك ونقل تكييف', 'Move an AC', 'piece', 'ac-move'],
    ['غسيل وصيانة', 'Clean an AC', 'piece', 'ac-clean'],
    ['شحن فريون', 'Refill the gas', 'piece', 'ac-gas'],
  ],
  carpenter: [
    ['تركيب أبواب', 'Hang doors', 'piece', 'door-stuck', 'doors'],
    ['تركيب شبابيك', 'Fit windows', 'piece', 'window', 'windows'],
    ['كوالين وأكر', 'Locks, handles', 'piece', 'door-lock', 'doors'],
    ['دولاب حيطة', 'Built-in cupboard', 'squareMetre', 'wardrobe'],
    ['وحدات مطبخ', 'Kitchen units', 'metre', 'wardrobe'],
    ['تركيب باركيه', 'Lay parquet', 'squareMetre', 'wood-check', 'floor'],
    ['تركيب ستاير', 'Curtain rails', 'piece', 'curtain', 'windows'],
  ],
};

/** By the trade's slug. One that the operator added has none. */
export function readyLinesOf(slug: string): ReadyLine[] {
  return (rows[slug] ?? []).map(([ar, en, unit, drawing, measure]) => ({
    title: { ar, en },
    unit: units[unit],
    drawing,
    measure,
  }));
}

/** A quote keeps its words in the language in which it was written. */
export function says(words: string, phrase: Bilingual): boolean {
  return words === phrase.ar || words === phrase.en;
}
