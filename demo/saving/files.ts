/** Twice the picture's own size, so that it stays sharp on paper and on dense screens. */
const PNG_SCALE = 2;

/** Offers a file that is named after a title. */
export function download(title: string, extension: string, content: Blob): void {
  const stem = title.replace(/\.\w{1,12}$/, '').match(/[\p{L}\p{N}]+/gu);
  const link = document.createElement('a');
  link.download = `${stem?.join('-').toLowerCase() ?? 'sudoku'}.${extension}`;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(image.naturalWidth * PNG_SCALE, image.naturalHeight * PNG_SCALE);
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob({ type: 'image/png' });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Unlike `file.text()`, a FileReader heeds the byte-order mark of UTF-16. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
