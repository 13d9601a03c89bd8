import sharp from 'sharp';

export function picture(width = 64, height = 40) {
  return sharp({ create: { width, height, channels: 3, background: '#4a9c9a' } });
}

export const jpeg = await picture().jpeg().toBuffer();

export function form(fields) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value instanceof Uint8Array) data.set(name, new Blob([value], { type: 'image/jpeg' }), 'photo.jpg');
    else if (value !== undefined) data.set(name, value);
  }
  return data;
}
