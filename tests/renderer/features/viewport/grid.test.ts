import { expect, test } from 'vitest';
import { useSettings } from '../../../../renderer/base/state/settings.ts';
import { showsGrid } from '../../../../renderer/features/viewport/grid.ts';

test.each([
  [{}, [false, true]],
  [{ grid: true }, [true, true]],
  [{ grid: false }, [false, false]],
  [{ grid: true, shotGrid: false }, [false, true]],
  [{ grid: false, shotGrid: true }, [true, false]],
])('with the settings %j, the grid of the shot and of the free view is %j', (stored, shown) => {
  useSettings.setState({ grid: undefined, shotGrid: undefined, ...stored });
  expect([showsGrid('shot'), showsGrid('free')]).toEqual(shown);
});
