// Everything that a table's page runs. htmx and Idiomorph are loaded before it.
import "./supported.js";
import { on } from "./announce.js";
import "./awake.js";
import "./buzz.js";
import "./clock.js";
import "./controls.js";
import "./cover.js";
import "./drafts.js";
import "./forms.js";
import { isSettled } from "./link.js";
import "./news.js";
import "./peek.js";
import "./rematch.js";
import "./scenes.js";
import "./sheets.js";
import "./switches.js";
import "./tips.js";
import { noticeUpdate } from "./update.js";

on("updated", () => noticeUpdate(document.querySelector("main").dataset.styles, isSettled));
