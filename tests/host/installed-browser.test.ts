import { expect, test } from 'vitest';
import { findBrowser, hasDisplay } from '../../host/installed-browser.mjs';

test.each([
  ['linux', { PATH: '/bin:/opt/bin' }, '/opt/bin/google-chrome'],
  ['darwin', {}, '/Applications/Brave Browser.app/Contents/MacOS/Brave Browser'],
  ['win32', { 'PROGRAMFILES(X86)': 'C:\\Apps' }, 'C:\\Apps\\Microsoft\\Edge\\Application\\msedge.exe'],
  ['linux', { BUTAI_BROWSER: '/mine' }, '/mine'],
])('finds a browser on %s with %j', (platform, env, path) => {
  expect(findBrowser(env, platform, (candidate) => candidate === path)).toBe(path);
  expect(findBrowser(env, platform, () => false)).toBeUndefined();
});

test('only Linux can lack a display', () => {
  const answers = [hasDisplay({}, 'linux'), hasDisplay({ WAYLAND_DISPLAY: 'w' }, 'linux'), hasDisplay({}, 'win32')];
  expect(answers).toEqual([false, true, true]);
});
