/** Whether what is printed goes to a log that anyone may read. */
export const isCi = (): boolean =>
  [process.env['CI'], process.env['GITHUB_ACTIONS']].some((value) => value && !/^(0|false)$/i.test(value));
