/** On first use, since it slows the start and holds memory in a process that may never be sent a photo. */
export async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // It would keep decoded photos, and none is ever asked for twice.
  sharp.cache(false);
  return sharp;
}
