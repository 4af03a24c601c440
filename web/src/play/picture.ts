import type { RecordText } from '../generated';
import { lazy } from '../lazy.svelte';
import { download } from '../parts/download';

const SCALE = 2;

/** A browser that resists fingerprinting answers with noise when a canvas is read. */
function canReadCanvas(): boolean {
  const pen = new OffscreenCanvas(4, 4).getContext('2d');
  pen?.fillRect(0, 0, 4, 4);
  // Milder guards change only the lowest bits, which nobody sees.
  const isBlack = (value: number, index: number) => (index % 4 === 3 ? value > 247 : value < 8);
  return !!pen?.getImageData(0, 0, 4, 4).data.every(isBlack);
}

/** Saves a won game as a PNG, which more apps take, or else as the SVG that the session draws. */
export async function savePicture(record: RecordText) {
  const { picture } = await lazy.load();
  const svg = picture(record) ?? '';
  if (!canReadCanvas()) {
    return download(new Blob([svg], { type: 'image/svg+xml' }), 'accordion-win.svg');
  }
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * SCALE, image.height * SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(await canvas.convertToBlob(), 'accordion-win.png');
}
