// This is written into every page, in JavaScript that any browser can run, since it is for when the
// other files cannot be loaded or understood. Each comment must have a line to itself.
(function () {
  var root = document.documentElement;

  // Browsers that have both also have everything else that the app needs.
  var supports = window.CSS && CSS.supports;
  if (!(supports && CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh"))) {
    root.setAttribute("data-local-too-old", "");
    // Without a listener, iOS does not tell the stylesheet that a secret is being held.
    document.addEventListener("touchstart", function () {});
    // This comes before htmx starts. The forms are then plain ones.
    document.addEventListener("readystatechange", function () {
      var live = document.querySelector("[hx-ext]");
      if (live) live.removeAttribute("hx-ext");
    });
    return;
  }

  function tries(count) {
    try {
      if (count === 0) sessionStorage.removeItem("reloads");
      if (count) sessionStorage.setItem("reloads", count);
      return Number(sessionStorage.getItem("reloads"));
    } catch (_refused) {
      return 3;
    }
  }

  // A reload could post a form again, and with no server it would end on the browser's own error.
  function loadAgain() {
    fetch(location.href, { method: "HEAD" }).then(function (reply) {
      if (reply.status === 503) later();
      else location.replace(location.origin + location.pathname + location.search);
    }, later);
  }

  function later() {
    var count = tries();
    tries(count + 1);
    setTimeout(loadAgain, Math.min(30000, 500 * Math.pow(2, count)) * (1 + Math.random()));
  }

  var failed;
  addEventListener("error", function (event) {
    var file = event.target;
    // Without its stylesheets a page would show its secrets.
    if (file.rel === "stylesheet") root.style.visibility = "hidden";
    if (failed || !(file.rel === "stylesheet" || file.tagName === "SCRIPT")) return;
    failed = true;
    later();
    function say() {
      var words = document.getElementById("loading-again");
      if (!words) return;
      words.hidden = false;
      words.style.visibility = "visible";
    }
    say();
    document.addEventListener("DOMContentLoaded", say);
  }, true);
  addEventListener("load", function () {
    if (!failed) tries(0);
  });
})();
