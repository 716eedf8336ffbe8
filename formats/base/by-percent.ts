/** Passes progress on only at each whole percent, since every call is a message to the page. */
export function byPercent(report: (part: number) => void): (part: number) => void {
  let percent = 0;
  return (part) => {
    if (Math.floor(part * 100) > percent) report(part);
    percent = Math.floor(part * 100);
  };
}
