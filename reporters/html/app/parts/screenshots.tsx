import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Both, Box, Side } from '../../../../src/model/finding';
import type { ReportFinding } from '../../../../src/model/report';
import type { Image } from '../../data';
import { cropOf, liesOutside, placeIn, wholeOf } from '../model/crop';
import { SIDE_TITLE, SIDES } from '../model/wording';
import { usePage } from './context';

interface PictureProps {
  image: Image;
  crop: Box;
  alt: string;
  outline?: Box;
  children?: ComponentChildren;
}

/** A part of a screenshot, at any scale. */
export function Picture({ image, crop, alt, outline, children }: PictureProps): VNode {
  return (
    <div class="picture" style={{ aspectRatio: `${crop.width} / ${crop.height}`, maxWidth: `${crop.width}px` }}>
      <img src={image.src} alt={alt} style={placeIn(crop, wholeOf(image))} />
      {outline && <span class="outline" style={placeIn(crop, outline)} />}
      {children}
    </div>
  );
}

export function NoPicture({ file }: { file: string | undefined }): VNode {
  return <p class="no-picture">{file === undefined ? 'No screenshot was taken.' : `The screenshot ${file} is gone.`}</p>;
}

const altOf = ({ route }: ReportFinding, side: Side): string => `${route} in the ${side}`;

export function SideShot({ finding, side, isWhole }: { finding: ReportFinding; side: Side; isWhole: boolean }): VNode {
  const { screenshot, box } = finding[side];
  const image = usePage().model.images[screenshot ?? ''];
  if (!image) return <NoPicture file={screenshot} />;
  // Beside an app that has no such element, a close-up would have nothing to be compared with.
  const focus = SIDES.every((each) => finding[each].box) ? box : undefined;
  const crop = isWhole ? wholeOf(image) : focus ? cropOf(image, focus) : topOf(image, finding);
  return (
    <figure>
      <Picture image={image} crop={crop} alt={altOf(finding, side)} outline={box} />
      <figcaption>
        {box &&
          liesOutside(box, image) &&
          `The element is outside the screenshot, at ${Math.round(box.x)}, ${Math.round(box.y)}. `}
        <a class="on-screen" href={image.src}>
          Full size, {image.width} × {image.height}
        </a>
      </figcaption>
    </figure>
  );
}

/** The window before the last step, around the control that the step operated. */
export function BeforeShot({ finding, side }: { finding: ReportFinding; side: Side }): VNode {
  const { screenshot, box } = finding[side].before ?? {};
  const image = usePage().model.images[screenshot ?? ''];
  if (!image) return <NoPicture file={screenshot} />;
  return <Picture image={image} crop={cropOf(image, box)} alt={`${altOf(finding, side)}, before the step`} outline={box} />;
}

/** The top of the page, down to the element in either app. */
function topOf(size: Pick<Image, 'width' | 'height'>, finding: ReportFinding): Box {
  const top = cropOf(size);
  const bottoms = SIDES.flatMap((side) => finding[side].box ?? []).map(({ y, height }) => y + height + 48);
  return { ...top, height: Math.min(size.height, Math.max(top.height, ...bottoms)) };
}

export function Slider({ finding, images }: { finding: ReportFinding; images: Both<Image> }): VNode {
  const [share, setShare] = useState(50);
  const largest = (measure: 'width' | 'height'): number => Math.max(...SIDES.map((side) => images[side][measure]));
  const crop = topOf({ width: largest('width'), height: largest('height') }, finding);
  const layer = (side: Side): VNode => (
    <Picture image={images[side]} crop={crop} alt={altOf(finding, side)} outline={finding[side].box} />
  );
  return (
    <div class="slider" style={{ maxWidth: `${crop.width}px`, '--share': `${share}%` }}>
      <p class="spread">
        {SIDES.map((side) => (
          <strong>{SIDE_TITLE[side]}</strong>
        ))}
      </p>
      <div class="layers">
        {layer('candidate')}
        {layer('reference')}
        <input
          type="range"
          aria-label="Share of the reference"
          value={share}
          onInput={({ currentTarget }) => setShare(currentTarget.valueAsNumber)}
        />
        <span class="handle" />
      </div>
    </div>
  );
}
