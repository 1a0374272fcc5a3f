import type { VNode } from 'preact';
import type { Box } from '../../../src/schema/finding';
import { cropOf, liesOutside, placeIn } from '../crop';
import type { Images } from '../images';

interface ScreenshotProps {
  file: string | undefined;
  box?: Box;
  alt: string;
  images: Images;
}

export function Screenshot({ file, box, alt, images }: ScreenshotProps): VNode {
  if (file === undefined) return <p class="no-shot">No screenshot was taken.</p>;
  const image = images.get(file);
  if (!image)
    return (
      <p class="no-shot">
        <span>
          Screenshot missing: <code>{file}</code>
        </span>
      </p>
    );
  const { src, width, height } = image;
  const crop = cropOf(image, box);
  return (
    <figure>
      <a class="shot" href={src} style={{ aspectRatio: `${crop.width} / ${crop.height}`, maxWidth: `${crop.width}px` }}>
        <img src={src} alt={alt} loading="lazy" style={placeIn(crop, { x: 0, y: 0, width, height })} />
        {box && <span class="outline" style={placeIn(crop, box)} />}
      </a>
      <figcaption>
        {box &&
          liesOutside(box, image) &&
          `The element is outside the screenshot, at ${Math.round(box.x)}, ${Math.round(box.y)}. `}
        {crop.width < width || crop.height < height ? 'Part of' : 'All of'} a {width} × {height} page. Select it for full size.
      </figcaption>
    </figure>
  );
}
