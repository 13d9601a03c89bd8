/**
 * The first half of a double tap can open a sheet or swap a button, and the second would then press
 * whatever has appeared under the finger, such as "confirm the booking". Tapping one control twice still works.
 */
export function ignoreStraySecondTaps(): void {
  let lastTapped: Element | null = null;

  document.addEventListener(
    'click',
    (event) => {
      const tapped = event.target instanceof Element ? event.target.closest('button, a, label, summary, dialog') : null;
      if (event.detail > 1 && tapped !== lastTapped) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        lastTapped = tapped;
      }
    },
    { capture: true },
  );
}
