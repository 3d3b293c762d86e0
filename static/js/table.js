// Everything that a table's page runs. htmx and Idiomorph are loaded before it.
import "./supported.js";
import "./awake.js";
import "./buzz.js";
import "./clock.js";
import "./controls.js";
import "./cover.js";
import "./drafts.js";
import "./forms.js";
import "./link.js";
import "./news.js";
import "./peek.js";
import "./rematch.js";
import "./scenes.js";
import "./sheets.js";
import "./switches.js";
import "./tips.js";
import "./update.js";
