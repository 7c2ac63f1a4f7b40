let made = 0;

/** An id that no other node of any board has. */
export function newId() {
  made += 1;
  return `part-${made}`;
}
