// The root of a Windows, UNC or POSIX path. The engine cannot ask which system it runs on.

const ROOT = /^([a-z]:[\\/]|\\\\[^\\/]+[\\/][^\\/]+[\\/]|\/)/i;

function split(path: string): { root: string; names: string[] } {
  const root = ROOT.exec(path)?.[0] ?? '';
  return { root, names: path.slice(root.length).split(root === '/' ? '/' : /[\\/]/) };
}

/** The path relative to the project's folder, with forward slashes. A path on another drive is unchanged. */
export function relativePath(projectPath: string | undefined, path: string): string {
  const [from, to] = [split(projectPath ?? ''), split(path)];
  if (to.root === '' || from.root.toLowerCase() !== to.root.toLowerCase()) return path;
  const folders = from.names.slice(0, -1);
  let shared = 0;
  while (shared < folders.length && shared < to.names.length - 1 && folders[shared] === to.names[shared]) shared++;
  return [...folders.slice(shared).map(() => '..'), ...to.names.slice(shared)].join('/');
}

/** A path that cannot be resolved from the project's folder is returned unchanged, and so is saved unchanged. */
export function absolutePath(projectPath: string | undefined, stored: string): string {
  const { root, names } = split(projectPath ?? '');
  if (root === '' || ROOT.test(stored)) return stored;
  names.pop();
  for (const name of stored.split('/')) {
    if (name !== '..') names.push(name);
    else if (names.pop() === undefined) return stored;
  }
  return root + names.join(root.includes('\\') ? '\\' : '/');
}

/** Like `relativePath`, for paths that may both lack a root, such as those inside an archive or a model. */
export function pathBetween(from: string, to: string): string {
  if (ROOT.test(from) || ROOT.test(to)) return relativePath(from, to);
  return relativePath(`/${from.replaceAll('\\', '/')}`, `/${to.replaceAll('\\', '/')}`);
}
