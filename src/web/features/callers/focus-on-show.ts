/** A `ref` for the control that a clerk needs next, so that a call takes no reaching for the mouse. */
export function focusOnShow(control: HTMLElement | null): void {
  // A frame later, since a new page first gives the focus to its main part.
  requestAnimationFrame(() => control?.focus());
}
