// What is asked of a point on the map.

/** A rough check. It cannot catch swapped coordinates: Cairo's, swapped, are near Alexandria. */
export function isInEgypt({ lat, long }: { lat: number; long: number }): boolean {
  return lat >= 22 && lat <= 32 && long >= 24.7 && long <= eastEdgeAt(lat);
}

/** From Quseir up it is just east of Taba, and then runs straight to Rafah, a few kilometres outside the border. */
function eastEdgeAt(lat: number): number {
  const [taba, rafah] = [
    { lat: 29.5, long: 34.95 },
    { lat: 31.3, long: 34.28 },
  ];
  if (lat < 26) return 37;
  const towardsRafah = Math.max(0, (lat - taba.lat) / (rafah.lat - taba.lat));
  return taba.long + towardsRafah * (rafah.long - taba.long);
}

export function mapLinkTo(lat: number, long: number): string {
  return `https://www.google.com/maps/search/?api=1&query=${lat},${long}`;
}
