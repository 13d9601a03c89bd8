// The server writes a public page's text into its HTML, and the app replaces it on starting. Without scripts the text
// shows at once. With them it shows only on a slow start, so that a quick one does not flash another layout first.
// `served-text.css` reads the state.

const SLOW_AFTER_MS = 1000;

const { dataset } = document.documentElement;

/** For the head start. The text is a guest's view, in Arabic, so anyone else keeps the spinner. */
export function holdServedText(isForThisVisitor: boolean): void {
  dataset.servedText = 'held';
  if (isForThisVisitor) setTimeout(() => (dataset.servedText = 'shown'), SLOW_AFTER_MS);
}

/** For the app's own script. Once that has arrived, the page is moments away. */
export function dropHeldText(): void {
  if (dataset.servedText === 'held') document.querySelector('.served')?.remove();
}
