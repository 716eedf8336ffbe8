import { expect, type Page } from '@playwright/test';

/** Drives the in-page file dialog, once something has opened it. */
export function fileDialog(page: Page) {
  const dialog = page.getByTestId('file-dialog');
  const enter = async (text: string) => {
    await page.getByTestId('file-dialog-path').fill(text);
    await page.keyboard.press('Enter');
  };
  return {
    async chooseFiles(...paths: string[]) {
      await enter(paths.map((path) => `"${path}"`).join(' '));
      await expect(dialog).toBeHidden();
    },
    /** Returns when the dialog has closed; the page writes the file after that. */
    async chooseTarget(path: string, { replace = false } = {}) {
      await enter(path);
      if (replace) await page.getByTestId('file-dialog-replace').click();
      await expect(dialog).toBeHidden();
    },
  };
}
