import assert from "node:assert/strict";
import { test } from "node:test";
import { heights } from "../../www/features/coach/review/graph.js";

test("a close game fills the graph, and a late rout does not flatten it", () => {
  assert.deepEqual(heights([0, 4, -4]).map(Math.round), [50, 94, 6]);
  const [, small, rout] = heights([0, 4, 64]);
  assert.ok(small > 60 && Math.round(rout) === 94);
});
