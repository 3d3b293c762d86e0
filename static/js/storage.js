// A browser may refuse storage, and then a choice lasts as long as the page.
export function stored(use) {
  try {
    return use(localStorage);
  } catch {}
}
