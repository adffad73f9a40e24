import { button } from './site.ts';

/** Opens the teacher's dialog, and chooses a first and a last step if given. */
export async function teachWith(scope, range = []) {
  await button(scope, 'Teach with this').click();
  const dialog = (scope.page?.() ?? scope).getByRole('dialog', { name: 'Teach with this' });
  for (const [i, step] of range.entries())
    await dialog.getByRole('spinbutton').nth(i).fill(String(step));
  return dialog;
}
