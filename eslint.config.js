// Checks the scripts against MDN's data for the oldest browsers in package.json.
import { createRequire } from "node:module";
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const oldest = browserslist().map((each) => each.replace("ios_saf", "safari_ios").split(" "));

// Each is tested for before it is used, and has a fallback.
const OPTIONAL = ["audioSession", "hasBeenActive", "userActivation", "wakeLock"];

const works = ({ support }) =>
  oldest.every(([browser, version]) =>
    [support[browser]].flat().some(({ version_added: since, version_removed: until }) => {
      return since && !until && parseFloat(since.replace("≤", "")) <= parseFloat(version);
    }),
  );

// The plugin cannot tell what a variable holds. So a method that no old browser's object has is
// refused by its name, such as `requestSubmit`.
const usable = new Map();
for (const members of [...Object.values(mdn.api), ...Object.values(mdn.javascript.builtins)]) {
  for (const [key, { __compat: facts }] of Object.entries(members)) {
    const name = key.replace(/_static$/, "");
    if (facts) usable.set(name, usable.get(name) || works(facts));
  }
}
const tooNew = [...usable.keys()].filter((name) => /^[a-z]+[A-Z][A-Za-z]*$/.test(name) && !usable.get(name));

export default [
  { ignores: ["static/vendor"] },
  {
    files: ["static/**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      // Safari has these two only from 16.4.
      "no-restricted-syntax": ["error", "StaticBlock", "Literal[regex.pattern=/\\(\\?<[=!]/]"],
      "no-restricted-properties": [
        "error",
        ...tooNew.filter((name) => !OPTIONAL.includes(name)).map((property) => ({ property })),
      ],
    },
  },
  // It has to run in any browser at all.
  { files: ["static/js/boot.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
