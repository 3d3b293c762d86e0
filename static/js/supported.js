// Imported first. In a browser that boot.js has found too old, it stops every other module.
if (document.documentElement.hasAttribute("data-local-too-old")) throw new Error("This browser is too old.");
