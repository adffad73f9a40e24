/** For a button that is about to go, and would take the focus with it: gives it to what is round it. */
export function passFocusOut(): void {
  document.activeElement?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
}
