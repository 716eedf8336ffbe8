import { createRequire } from 'node:module';

/** AxeBuilder would put the script in again for every check. */
export const AXE = createRequire(createRequire(import.meta.url).resolve('@axe-core/playwright'))('axe-core').source;

/** `check` runs axe on a part of the page, which must have `AXE` in it, and adds what is serious to `faults`. */
export function axeChecks(page) {
  const faults = [];
  const check = async (name, within) => {
    const { violations } = await page.evaluate(
      (context) => globalThis.axe.run(context, { resultTypes: ['violations'] }),
      {
        include: [within],
        // The rows of these lists are all alike, so axe checks only the first few.
        exclude: ['.sheet-list > :nth-child(n + 9)', '[cmdk-item]:nth-child(n + 9)', '.morph-row:nth-child(n + 9)'],
      },
    );
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical')
        faults.push(`${name}: ${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
  };

  return { faults, check };
}
