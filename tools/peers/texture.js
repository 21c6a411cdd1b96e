// The address of a picture whose pixel(x, y) gives red, green and blue, so that no page needs a file.
export function texture(width, height, pixel) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  const image = context.createImageData(width, height);
  for (let i = 0; i < width * height; i++)
    image.data.set([...pixel(i % width, Math.floor(i / width)), 255], 4 * i);
  context.putImageData(image, 0, 0);
  return canvas.toDataURL();
}
