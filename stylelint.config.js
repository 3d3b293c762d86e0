// Checks the styles against MDN's data for the oldest browsers in package.json.

// A page works as well without these, or they are meant for one browser alone.
const features = [
  ...["-webkit-tap-highlight-color", "-webkit-touch-callout", "text-size-adjust"].map((name) => `properties.${name}`),
  ...["overscroll-behavior", "resize", "scrollbar-color", "scrollbar-width"].map((name) => `properties.${name}`),
  "selectors.-webkit-inner-spin-button",
  "at-rules.media.scripting",
  "at-rules.page",
];

export default {
  ignoreFiles: ["static/vendor/**"],
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { allow: { features, partialImplementation: true } }] },
};
