import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ReportFinding } from '../../../../src/model/report';
import { SIDE_TITLE, SIDES } from '../model/wording';
import { usePage } from '../parts/context';
import { SideShot, Slider, BeforeShot } from '../parts/screenshots';
import { Contrasted } from '../parts/texts';

const MODES = ['Side by side', 'Whole page', 'Slider'] as const;

/** What each app showed or declared. */
export function Comparison({ finding }: { finding: ReportFinding }): VNode | null {
  const { images, details } = usePage().model;
  const [mode, setMode] = useState<(typeof MODES)[number]>('Side by side');
  const [reference, candidate] = SIDES.map((side) => images[finding[side].screenshot ?? '']);
  const isPictured = SIDES.some((side) => finding[side].screenshot);
  const hasStep = SIDES.some((side) => finding[side].before);
  // A console message is already in the log above.
  const hasValues = SIDES.some((side) => finding[side].value) && details[finding.id]?.log?.of !== 'console';
  if (!isPictured && !hasValues) return null;
  return (
    <div class="block">
      {hasStep && (
        <>
          <h2>Before the step</h2>
          <div class="sides">
            {SIDES.map((side) => (
              <div>
                <h3>{SIDE_TITLE[side]}</h3>
                <BeforeShot finding={finding} side={side} />
              </div>
            ))}
          </div>
        </>
      )}
      <div class="spread">
        {' '}
        <h2>{hasStep ? 'After the step' : 'Old and new'}</h2>
        {reference && candidate && (
          <div class="segments on-screen" role="group" aria-label="Screenshots">
            {MODES.map((each) => (
              <button aria-pressed={each === mode} onClick={() => setMode(each)}>
                {each}
              </button>
            ))}
          </div>
        )}
      </div>
      {mode === 'Slider' && reference && candidate ? (
        <Slider finding={finding} images={{ reference, candidate }} />
      ) : (
        <div class="sides aligned">
          {SIDES.map((side, index) => {
            const { value } = finding[side];
            return (
              <div>
                <h3>{SIDE_TITLE[side]}</h3>
                <div>
                  {hasValues && value && (
                    <p class="value">
                      <Contrasted text={value} other={finding[SIDES[1 - index] ?? side].value} />
                    </p>
                  )}
                </div>
                {isPictured && <SideShot finding={finding} side={side} isWhole={mode === 'Whole page'} />}
              </div>
            );
          })}
        </div>
      )}
    </div>
  );
}
