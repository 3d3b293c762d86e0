// How the page's modules tell each other what has happened.
//   updating, updated  The server's news is about to be put on the page, and has been.
//                      `wasAway`, in the detail, says that the page is catching up.
//   receipt            The server has answered a form. "accepted" or "refused" follows.
//   called             This device has a new question to answer.
//   moved              The page has gone to the next game, and must drop what it holds of the last game.
//   scene, shot        One begins, and is the event's detail. Then "scene-skipped" or "scenes-over".
//   switched-NAME      One of this device's own choices has been changed.
export const announce = (name, detail) => dispatchEvent(new CustomEvent(`outpost:${name}`, { detail }));
export const on = (name, listener) => addEventListener(`outpost:${name}`, listener);

// A device can pass from one seat to another without a page load.
export const whose = () => document.querySelector("[data-role=seat] .bar .who")?.textContent;
