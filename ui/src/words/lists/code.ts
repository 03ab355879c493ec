/** Whether a code carries a word list, and is not a challenge. */
export const isListCode = (code: string): boolean => /^\s*ADJW/i.test(code);
