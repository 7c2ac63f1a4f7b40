/**
 * What a person is called. Someone who is only a picture goes by that.
 * @param {import("./types.js").Translate} t
 * @param {Pick<import("../types.js").Person, "name" | "picture">} person
 */
export function nameOf(t, { name, picture }) {
  const id = /** @type {const} */ (`picture-${picture}`);
  return name || (t.has(id) ? t(id) : t("picture-star"));
}
