/** Passes progress on only at each whole percent, since every call is a message to the page. */
export function byPercent(report: (fraction: number) => void): (fraction: number) => void {
  let percent = 0;
  return (fraction) => {
    if (Math.floor(fraction * 100) > percent) report(fraction);
    percent = Math.floor(fraction * 100);
  };
}
