// What is stored of a person's learning. Each entry's key starts with the person.
import { collection } from "../../platform/storage/collection.js";

/** @import { Context, ProgressRecord } from "./context.js" */

export const records = collection("learning");
/** The coach writes these. */
export const moments = collection("moments");

/**
 * @param {Context} context
 * @param {string} person
 * @param {ProgressRecord} record
 */
export async function keepRecord(context, person, record) {
  const saved = await records.put(`${person}/${record.item}`, { ...record, version: 1 });
  if (!saved) context.notes.show("learning", context.words.trainer.notSaved);
}
