// A table's page as it changes: its forms go out through link.js, with no page load.
(() => {
  const DOUBLE_TAP = 350;
  const CAUGHT_OUT = 700;
  const root = document.documentElement;
  const announce = (name, detail) => dispatchEvent(new CustomEvent(`outpost:${name}`, { detail }));

  let settling;
  function settle(milliseconds) {
    root.dataset.localSettling = "";
    clearTimeout(settling);
    settling = setTimeout(() => delete root.dataset.localSettling, milliseconds);
  }

  // The table learns that this phone has shown a call, and never whether it was answered.
  let looked = "";
  function reportLook() {
    const calls = document.querySelector("[data-calls]")?.dataset.calls ?? "";
    if (document.hidden || calls === looked) return;
    looked = calls;
    announce("look", calls ? calls.split(" ") : []);
  }

  const tasks = () => [...document.querySelectorAll(".task.own, .proposal.calling")].map((task) => task.id);
  let before;

  addEventListener("outpost:updating", () => (before = tasks()));

  addEventListener("outpost:updated", () => {
    if (tasks().some((id) => !before.includes(id))) {
      announce("called");
      // A clock can change the question under a thumb that is already coming down.
      if (document.querySelector("[data-seconds]:not([data-round])")) settle(CAUGHT_OUT);
      scrollTo(0, 0);
    }
    reportLook();
  });

  addEventListener("outpost:receipt", () => {
    for (const form of document.querySelectorAll("[data-local-sent]")) delete form.dataset.localSent;
    announce(document.querySelector("#refusal [data-error]") ? "refused" : "accepted");
  });

  addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    // A form that is not one of the table's decisions goes its own way.
    if (event.defaultPrevented || !form.matches("[data-prompt]")) return;
    event.preventDefault();
    if ("localSent" in form.dataset && !form.closest("[data-autosave]")) return;
    const fields = {};
    for (const [name, value] of new FormData(form)) (fields[name] ??= []).push(value);
    if (submitter?.name) fields[submitter.name] = [submitter.value];
    form.dataset.localSent = "";
    settle(DOUBLE_TAP);
    announce("send", fields);
  });

  document.addEventListener("visibilitychange", reportLook);
  reportLook();
})();
