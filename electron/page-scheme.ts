import { protocol, session } from 'electron';
import type { Host } from '../host/create-host.ts';

const SCHEME = 'butai';
export const PAGE_ADDRESS = `${SCHEME}://app/`;
/** For copying and pasting keys, and for dragging a number past the screen's edge. */
const PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write', 'pointerLock', 'fullscreen'];

/** Compares protocol and host, since in Node the origin of a custom scheme is "null". */
export function isOurPage(address: string | undefined): boolean {
  const url = address !== undefined && URL.canParse(address) ? new URL(address) : undefined;
  return url?.protocol === `${SCHEME}:` && url.host === 'app';
}

/** Must come before the app is ready. WebGPU needs `secure`. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

/** Must come after the app is ready. */
export function mountHost(host: Host): void {
  protocol.handle(SCHEME, (request) =>
    isOurPage(request.url) ? host.handle(request) : new Response(null, { status: 404 }),
  );
  // Electron grants every permission unless told otherwise.
  session.defaultSession.setPermissionRequestHandler((_, name, answer) => answer(PERMISSIONS.includes(name)));
  session.defaultSession.setPermissionCheckHandler((_, name) => PERMISSIONS.includes(name));
}
