/** Loads sharp on first use, since it slows the start and holds memory in a process that may never get a photo. */
export async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // Its cache would keep decoded photos, and none is ever needed twice.
  sharp.cache(false);
  return sharp;
}
