// The shapes of a catalog's entries that take names, squares or numbers.

export type Of1 = (text: string) => string;
export type Of2 = (first: string, second: string) => string;
export type Of3 = (first: string, second: string, third: string) => string;
export type OfCount = (count: number) => string;
