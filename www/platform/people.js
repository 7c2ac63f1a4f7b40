// Only so that the screens that have yet to move to the hall still bundle.
const gone = () => Promise.reject(new Error("This has moved to the hall"));
export const levelsBeaten = gone;
export const propose = gone;
export const rememberSeating = gone;
export const seatingOf = gone;
export const seatClubTable = gone;
export const listPeople = gone;
export const meetPlayers = gone;
export const readPerson = gone;
export const lastSeated = gone;
