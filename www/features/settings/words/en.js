export default {
  title: "Settings",
  check: "Can you both tell these apart?",
  checkHint: "Look from where you sit. If not, try large discs or high contrast.",
  sample: "A dark disc and a light disc",
  large_discs: { label: "Large discs", hint: "Discs fill their squares." },
  colors: "Colors",
  themes: { auto: "Like the device", light: "Light", dark: "Dark", contrast: "High contrast" },
  face_to_face: {
    label: "Face to face",
    hint: "For a tablet lying flat: the far player’s panel is turned toward them.",
  },
  speak: { label: "Speak the moves", hint: "Each move and its flips are read aloud by a voice on this device." },
  noVoice: "This device has no voice of its own for this language, so nothing will be spoken.",
  language: "Language",
  machineMade: "The translations are machine-made.",
  offline: { title: "Play offline", hint: "For a hall with no Wi-Fi" },
  snippet: { title: "Add Reversi to your site", hint: "For a club, a library or a school" },
};
