// The notepad's script, styles and words are fetched only when somebody opens it.
// A browser remembers an import that failed, so each new try needs a new address.
let failures = 0;
addEventListener("click", (event) => {
  const link = event.target.closest("[data-notes]");
  if (!link) return;
  event.preventDefault();
  import(`./notepad.js?${failures}`).then(({ open }) => open(link), () => failures++);
});
