/** Whether anyone may be reading what is printed, as in a workflow's log. */
export const isPublicLog = (): boolean => Boolean(process.env['CI'] || process.env['GITHUB_ACTIONS']);
