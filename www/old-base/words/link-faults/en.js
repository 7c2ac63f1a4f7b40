export default {
  cut_short: "This link is cut short. Ask for it again, and copy it to its very end. Your games are unchanged.",
  altered: "This link has been changed or mistyped. Ask for it again. Your games are unchanged.",
  newer: "This link comes from a newer version of the game than this one. Your games are unchanged.",
};
