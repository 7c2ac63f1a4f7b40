/** Whose progress it is. */
export const currentPerson = async () => "guest";
