// Only so that the screens that have yet to move to the hall still bundle.
const gone = () => Promise.reject(new Error("This has moved to the hall"));
export const loadShelfModule = gone;
export const withArchive = gone;
export const askArchive = gone;
export const Game = gone;
export const preset = gone;
