// A grid that fills a fifth of a picture this size still has cells over 50 pixels wide.
const LONGEST_SIDE = 2400;

// Returns a smaller, upright JPEG of a large picture. Any other file is returned as it is,
// including one that this browser cannot decode, since the server may be able to.
export async function shrink(file) {
  if (!canvasIsHonest()) return file;
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return file;
  const scale = LONGEST_SIDE / Math.max(bitmap.width, bitmap.height);
  const smaller = scale < 1 ? await resized(bitmap, scale) : null;
  bitmap.close();
  return smaller && smaller.size < file.size ? smaller : file;
}

// A browser that resists fingerprinting scrambles whatever is read back from a canvas.
export function canvasIsHonest() {
  const [side, level] = [8, 120];
  const context = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d');
  context.fillStyle = `rgb(${level} ${level} ${level})`;
  context.fillRect(0, 0, side, side);
  const noise = 4; // some browsers add this little, which does no harm
  return context.getImageData(0, 0, side, side).data.every((value, i) => Math.abs(value - (i % 4 === 3 ? 255 : level)) <= noise);
}

function resized(bitmap, scale) {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white'; // JPEG would turn a transparent background black
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.88));
}
