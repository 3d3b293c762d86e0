// What follows when the page changes: a new question comes into view, and the table hears of it.
import { announce, on } from "./announce.js";
import { look } from "./link.js";

// The table learns that this phone has shown a call, and never whether it was answered.
let looked = "";
function reportLook() {
  const calls = document.querySelector("[data-calls]")?.dataset.calls ?? "";
  if (document.hidden || calls === looked) return;
  looked = calls;
  look(calls ? calls.split(" ") : []);
}

// New lines are added on top, and the page would grow all evening.
function trimLog() {
  const log = document.querySelector("#log [data-most]");
  while (log?.children.length > log?.dataset.most) log.lastElementChild.remove();
}

// In a lesson, the table's questions are the learner's own.
const TASKS = ".task.own, .lesson .task, .proposal.calling";
const tasks = () => [...document.querySelectorAll(TASKS)].map((task) => task.id);
let before;

on("updating", () => {
  before = tasks();
});

on("updated", () => {
  trimLog();
  if (tasks().some((id) => !before.includes(id))) {
    announce("called");
    scrollTo(0, 0);
  }
  reportLook();
});

document.addEventListener("visibilitychange", reportLook);
reportLook();
