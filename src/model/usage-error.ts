/** A command was asked for something that it cannot do. It ends with exit status 2 and this message. */
export class UsageError extends Error {}
