// A link's fragment follows the language switch into a new tab, and before the island is ready.
for (const link of document.querySelectorAll<HTMLAnchorElement>('.language-switch')) {
  for (const type of ['pointerdown', 'focus'])
    link.addEventListener(type, () => (link.hash = location.hash));
}
