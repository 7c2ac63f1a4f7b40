// Options for Node's `test(name, options, body)`. To use two: `{ ...RELEASE_ONLY, ...NEEDS_CORPUS }`.

/** Too slow for `npm test`: `npm run test:release` runs it. */
export const RELEASE_ONLY = process.env.REVERSI_RELEASE ? { only: true } : { skip: "release only" };

/** The folder of real game records, which are not in this repository. */
export const CORPUS = process.env.REVERSI_CORPUS;
export const NEEDS_CORPUS = CORPUS ? {} : { skip: "needs REVERSI_CORPUS" };
