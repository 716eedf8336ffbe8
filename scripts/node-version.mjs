// This file imports no package: it must work before any is installed, and on the versions that it refuses.

/**
 * @param {string} version such as `22.11.0`
 * @param {string} range `^20.19.0` and `>=22.12.0` are understood, joined by `||`
 * @returns {string | undefined} what to tell the person, if the version is outside the range
 */
export function nodeVersionProblem(version, range) {
  const [major, minor] = version.split('.').map(Number);
  const options = range.split('||').map((part) => {
    const [firstMajor, firstMinor] = (part.match(/\d+/g) ?? []).map(Number);
    const isOpen = part.includes('>=');
    return {
      fits: major === firstMajor ? minor >= firstMinor : isOpen && major > firstMajor,
      name: `${firstMajor}.${firstMinor} or ${isOpen ? 'later' : `a later ${firstMajor}`}`,
    };
  });
  if (options.some(({ fits }) => fits)) return undefined;
  const names = options.map(({ name }) => name).join(', or ');
  return `Butai needs Node ${names}. This is Node ${version}: get a newer one from https://nodejs.org/.`;
}
