// Only so that the screens that have yet to move to the hall still bundle.
const gone = () => Promise.reject(new Error("This has moved to the hall"));
export const carry = gone;
