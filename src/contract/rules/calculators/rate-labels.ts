import type { Bilingual } from '../lang.ts';
import type { RateName } from './rates.ts';

/** What the console and the API's refusals call each rate. */
export const rateLabels: Record<RateName, Bilingual> = {
  paintCoverage: { ar: 'تغطية الدهان (م² للتر في الوجه)', en: 'Paint (m² per litre, one coat)' },
  paintWastePercent: { ar: 'هالك الدهان (%)', en: 'Paint waste (%)' },
  sealerCoverage: { ar: 'تغطية السيلر (م² للتر)', en: 'Sealer (m² per litre)' },
  puttyKg: { ar: 'المعجون (كجم للمتر المربع)', en: 'Putty (kg per m²)' },
  doorArea: { ar: 'مساحة الباب (م²)', en: 'A door (m²)' },
  windowArea: { ar: 'مساحة الشباك (م²)', en: 'A window (m²)' },
  straightWastePercent: { ar: 'هالك التركيب العدل (%)', en: 'Waste, laid straight (%)' },
  diagonalWastePercent: { ar: 'هالك التركيب المائل (%)', en: 'Waste, laid diagonally (%)' },
  wallAdhesiveKg: { ar: 'لاصق الحوائط (كجم للمتر المربع)', en: 'Adhesive on walls (kg per m²)' },
  floorAdhesiveKg: { ar: 'لاصق الأرضيات (كجم للمتر المربع)', en: 'Adhesive on floors (kg per m²)' },
  largeAdhesiveKg: { ar: 'لاصق البلاط فوق 60 سم (كجم للمتر المربع)', en: 'Adhesive, tiles over 60 cm (kg per m²)' },
  jointMm: { ar: 'عرض الفاصل (مم)', en: 'Joint width (mm)' },
  tileThicknessMm: { ar: 'سُمك البلاطة (مم)', en: 'Tile thickness (mm)' },
  groutKg: { ar: 'السقية لبلاط بلا مقاس (كجم للمتر المربع)', en: 'Grout, tiles of no given size (kg per m²)' },
  roomBtu: { ar: 'الغرفة العادية (وحدة حرارية للمتر المكعب)', en: 'An ordinary room (BTU per m³)' },
  hotRoomBtu: { ar: 'الغرفة الحارة (وحدة حرارية للمتر المكعب)', en: 'A hot room (BTU per m³)' },
  horsepowerBtu: { ar: 'الحصان (وحدة حرارية)', en: 'One horsepower (BTU)' },
};
