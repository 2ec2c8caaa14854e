/** Excel stores a date as a count of days, and only the cell's format tells that 5 there is not the digit 5. */

const DAY = 86_400_000;
/** Late in the year 9995, or in 9999 when days are counted from 1904. */
const LAST_DAY = 2_957_000;
/** The formats that need no definition: Western dates and times, then East Asian ones. */
const BUILT_IN_DATES = [
  [14, 22],
  [45, 47],
  [27, 36],
  [50, 58],
];

/** `code` is the format's definition, if the workbook gives one. */
export function isDateFormat(id: number, code: string | undefined): boolean {
  if (code === undefined) return BUILT_IN_DATES.some(([first, last]) => id >= first && id <= last);
  const withoutLiterals = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|general|standard/gi, "");
  return /[ymdhs]/i.test(withoutLiterals);
}

export function numberText(number: number, { date, from1904 }: { date: boolean; from1904: boolean }): string {
  if (!(date && number > 0 && number < LAST_DAY)) return String(number);
  // Excel believes in 29 February 1900, so the days before it count from a day later.
  const epoch = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, number < 60 ? 31 : 30);
  const moment = new Date(epoch + Math.round((number * DAY) / 1000) * 1000).toISOString();
  const [day, time] = [moment.slice(0, 10), moment.slice(11, 19)];
  if (number < 1) return time;
  return time === "00:00:00" ? day : `${day} ${time}`;
}
