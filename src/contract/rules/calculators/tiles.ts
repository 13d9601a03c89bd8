import type { Facts } from './facts.ts';
import { type Fraction, over, plus, times } from './fraction.ts';
import type { Rates } from './rates.ts';
import { flatArea, type Room, wallArea, withWaste, type Worked } from './room.ts';

export const surfaces = ['floor', 'walls'] as const;
export const layouts = ['straight', 'diagonal'] as const;
export type Surface = (typeof surfaces)[number];
export type Layout = (typeof layouts)[number];

type TileSize = Pick<Facts, 'tileLengthCm' | 'tileWidthCm'>;

/** A tile with a side longer than this needs a thicker bed. */
const LARGE_TILE_CM = 60;
/** Kilograms per litre. */
const GROUT_DENSITY = 1.6;

/** Undefined if the doors and windows leave no wall. */
export function tiledArea(room: Room, surface: Surface, rates: Rates): Worked | undefined {
  return surface === 'floor' ? flatArea('floor', room) : wallArea(room, rates);
}

/** The square metres to buy, with what is lost in cutting. */
export function tilesArea(area: Worked, layout: Layout, rates: Rates): Worked {
  return withWaste('tileWaste', area, layout === 'straight' ? rates.straightWastePercent : rates.diagonalWastePercent);
}

/** Adhesive and grout go by the area that is tiled, since offcuts need neither. */
export function adhesiveKg(
  area: Fraction,
  { surface, tileLengthCm, tileWidthCm }: TileSize & { surface: Surface },
  adhesive: Pick<Facts, 'rate'>,
  rates: Rates,
): Fraction {
  const isLarge = Math.max(tileLengthCm ?? 0, tileWidthCm ?? 0) > LARGE_TILE_CM;
  const usual = surface === 'floor' ? rates.floorAdhesiveKg : rates.wallAdhesiveKg;
  return times(area, adhesive.rate ?? (isLarge ? rates.largeAdhesiveKg : usual));
}

export function groutKg(area: Fraction, tile: TileSize, grout: Pick<Facts, 'rate'>, rates: Rates): Fraction {
  const { tileLengthCm: length, tileWidthCm: width } = tile;
  if (grout.rate !== null || length === null || width === null) return times(area, grout.rate ?? rates.groutKg);
  const jointsPerMm = over(plus(length, width), times(length, width, 10));
  return times(area, jointsPerMm, rates.tileThicknessMm, rates.jointMm, GROUT_DENSITY);
}
