import { button } from './site.ts';

export async function openPanel(page, name) {
  if ((await button(page, name).getAttribute('aria-expanded')) === 'false')
    await button(page, name).click();
}

export async function linkOf(page) {
  await openPanel(page, 'Share');
  await button(page, 'Copy link').click();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}
