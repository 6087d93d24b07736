const TAP_MS = 400;
/** In pixels. */
const TAP_REACH = 24;

/**
 * The first tap of two may bring up another button in the same place, such as "Buy" after "Roll".
 * Nobody meant to press that one, so the second tap is dropped.
 */
export function ignoreStrayTaps(): void {
  let last: { event: MouseEvent; button: Element; label: string | null } | undefined;
  const onClick = (event: MouseEvent): void => {
    const button = event.target instanceof Element && event.target.closest('button, a');
    // A detail of 0 is the keyboard's.
    if (!button || event.detail === 0) return void (last = undefined);
    const isOther = last && (last.button !== button || last.label !== button.textContent);
    if (last && isOther && isSecondTap(last.event, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, button, label: button.textContent };
  };
  addEventListener('click', onClick, { capture: true });
}

/** Browsers count a mouse's clicks, but not all of them count taps. */
function isSecondTap(first: MouseEvent, second: MouseEvent): boolean {
  if (second.detail > 1) return true;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const isTouch = (second as Partial<PointerEvent>).pointerType !== 'mouse';
  return isTouch && second.timeStamp - first.timeStamp < TAP_MS && distance < TAP_REACH;
}
