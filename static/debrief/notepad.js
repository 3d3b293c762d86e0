// The notepad, over the table's page. It saves as it is typed in, and is off the page when shut.
const PAUSE = 400;
const RETRY = 2000;
const PATIENCE = 5000;
// By table and seat, as a device can be lent. Kept in memory only, for typing that has yet to be saved.
const pads = new Map();
let opening = false;
let current;

const stage = () => document.querySelector("main").dataset.status;
const code = () => document.querySelector("main").dataset.code;
const isCovered = () => [...document.querySelectorAll(".curtain")].some((each) => getComputedStyle(each).visibility === "visible");
const request = (address, options) => fetch(address, { signal: AbortSignal.timeout?.(PATIENCE), ...options });

class Pad {
  constructor(form, seat) {
    Object.assign(this, { form, seat, dialog: document.createElement("dialog"), sending: 0 });
    this.saved = this.fields();
    this.dialog.className = "notes";
    this.dialog.setAttribute("aria-labelledby", "notepad-title");
    this.dialog.append(form);
    this.dialog.addEventListener("close", () => this.dialog.open || this.close());
    this.dialog.addEventListener("click", (event) => {
      if (!event.target.closest("[data-leave]")) return;
      event.preventDefault();
      this.close();
    });
    // The table's own scripts would keep this form as a draft, and send it over the socket.
    for (const name of ["input", "submit"]) {
      form.addEventListener(name, (event) => {
        event.stopPropagation();
        event.preventDefault();
        if (!this.failing) this.say();
        this.saveIn(PAUSE);
      });
    }
  }

  fields() {
    return new URLSearchParams(new FormData(this.form)).toString();
  }

  get unsaved() {
    return this.sending > 0 || this.fields() !== this.saved;
  }

  say(state) {
    const status = this.form.querySelector("[role=status]");
    const words = status.dataset[state] ?? "";
    if (status.textContent !== words) status.textContent = words;
  }

  saveIn(milliseconds) {
    // Further typing does not put this off, or a long note would go unsaved until its end.
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.sending) this.saveIn(PAUSE);
      else this.save();
    }, milliseconds);
  }

  async save() {
    if (!this.unsaved) return;
    const fields = this.fields();
    const overlaps = this.sending++ > 0;
    const post = { method: "POST", body: new URLSearchParams(fields), keepalive: true };
    const response = await request(this.form.action, post).catch(() => undefined);
    this.sending--;
    // After a failure, or two posts at once, what the server holds is not known.
    this.saved = response?.ok && !overlaps && !this.sending ? fields : undefined;
    this.failing = !response?.ok;
    // The seat has gone to another device, or this device to another seat.
    const refused = [403, 409].includes(response?.status);
    const { text } = this.form.elements;
    if (this.failing) this.say("unsaved");
    else if (!this.unsaved) this.say(text.value.length < text.maxLength ? "saved" : "full");
    if (this.unsaved && !refused) this.saveIn(this.failing ? RETRY : PAUSE);
  }

  show() {
    current = this;
    this.stage = stage();
    this.form.querySelector("[data-called]").hidden = true;
    document.body.append(this.dialog);
    this.dialog.showModal();
    this.save();
  }

  close() {
    if (current !== this) return;
    current = undefined;
    this.dialog.close();
    this.dialog.remove();
    this.save();
  }
}

async function fetched(link) {
  const response = await request(link.href);
  // The seat is locked or has moved, so no older copy may open either.
  if (response.status === 403) return undefined;
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!document.querySelector("[data-notes-style]")) {
    const style = document.head.appendChild(page.querySelector("[data-notes-style]"));
    await new Promise((done) => (style.onload = style.onerror = done));
  }
  const form = document.adoptNode(page.getElementById("notepad"));
  // Another tab may have opened another seat.
  return form.dataset.seat === link.dataset.notes ? new Pad(form, form.dataset.seat) : undefined;
}

export async function open(link) {
  if (opening || current) return;
  opening = true;
  const [table, key] = [code(), `${code()} ${link.dataset.notes}`];
  let pad = pads.get(key);
  // With no connection the last copy opens, or else nothing: the table's page says why.
  if (!pad?.unsaved) pad = await fetched(link).catch(() => pad);
  opening = false;
  if (!pad || isCovered() || code() !== table) return;
  pads.set(key, pad);
  pad.show();
}

// Shutting it would put a question's buttons under a thumb that is still typing.
function call() {
  if (current) current.form.querySelector("[data-called]").hidden = false;
}
addEventListener("outpost:called", call);

new MutationObserver(() => {
  if (!current) return;
  // The page no longer shows this seat.
  if (!document.querySelector(`[data-notes="${current.seat}"]`)) current.close();
  else if (stage() !== current.stage) call();
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-notes", "data-status"] });

// A dialog would stay on top of the curtain that falls when the server is out of reach.
addEventListener("animationstart", ({ target }) => target.matches(".curtain") && current?.close());

function putAway() {
  const others = [...pads.values()].filter((pad) => pad !== current);
  current?.close();
  for (const pad of others) pad.save();
}
for (const name of ["pagehide", "outpost:moved"]) addEventListener(name, putAway);
document.addEventListener("visibilitychange", () => document.hidden && putAway());
addEventListener("beforeunload", (event) => {
  if ([...pads.values()].some((pad) => pad.failing)) event.preventDefault();
});
