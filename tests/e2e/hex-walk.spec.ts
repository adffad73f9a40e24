import { chooseSetting, tryIt } from './support/playground.ts';
import { button, expect, narration, openText, test, visit } from './support/site.ts';

test('a walker’s buttons lead through all six sides of a hexagon', async ({ page }) => {
  await visit(page, 'playground/');
  await openText(page, '.....\n.....\n..S..\n.....\n....G');
  await chooseSetting(page, 'Moves', '6');
  await tryIt(page, 'Walk it');
  const round = {
    'up and left': 'B2',
    right: 'C2',
    'down and right': 'D3',
    'down and left': 'C4',
    left: 'B4',
    'up and right': 'C3',
  };
  for (const [way, cell] of Object.entries(round)) {
    await button(page, `Go ${way}`).click();
    await expect(narration(page)).toContainText(`At ${cell} `);
  }
});
