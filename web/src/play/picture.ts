import type { RecordText } from '../generated';
import { download } from '../parts/download';

const SCALE = 2;

/** Saves a won game as a PNG, which more apps take than the SVG that the session draws. */
export async function savePicture(record: RecordText) {
  const { loaded, picture } = await import('../engine/sheets');
  await loaded;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(picture(record) ?? '')}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * SCALE, image.height * SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(await canvas.convertToBlob(), 'accordion-win.png');
}
