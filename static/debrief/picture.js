// Saves the story as a picture. It is painted from the page, so it has the same words and emblems.
const [WIDTH, SKY, MARGIN, SIGN, LINE] = [1080, 520, 70, 96, 54];
const LEFT = MARGIN + SIGN + 34;
const story = document.getElementById("story");
const button = story.querySelector("[data-save]");
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
const display = (size) => `500 ${size}px ${colour("display")}`;
const BODY = "38px system-ui, sans-serif";

const sprites = new Map();
async function outline(svg) {
  const [file, id] = svg.querySelector("use").getAttribute("href").split("#");
  if (!sprites.has(file)) {
    sprites.set(file, new DOMParser().parseFromString(await (await fetch(file)).text(), "image/svg+xml"));
  }
  return new Path2D(sprites.get(file).querySelector(`#${id} path`).getAttribute("d"));
}

// A disc with the icon or emblem on it, in the colours that the page gives it.
async function disc(pen, svg, x, y, size) {
  const [path, own] = [await outline(svg), getComputedStyle(svg)];
  const isEmblem = svg.matches(".emblem");
  pen.save();
  pen.translate(x + size / 2, y + size / 2);
  Object.assign(pen, { fillStyle: isEmblem ? own.backgroundColor : colour("night"), strokeStyle: own.stroke });
  Object.assign(pen, { lineWidth: 4, lineCap: "round", lineJoin: "round" });
  if (!isEmblem) pen.strokeStyle = own.color;
  pen.beginPath();
  if (svg.matches(".square")) pen.rect(-size / 2, -size / 2, size, size);
  else pen.arc(0, 0, size / 2, 0, 2 * Math.PI);
  pen.fill();
  if (!isEmblem) pen.stroke();
  pen.scale(size / 36, size / 36);
  pen.translate(-12, -12);
  pen.lineWidth = Number.parseFloat(own.strokeWidth);
  pen.stroke(path);
  pen.restore();
}

// Each word and emblem with its place, and the number of lines that they take.
function setWords(pen, words) {
  const placed = [];
  let [x, line] = [0, 0];
  for (const node of words.childNodes) {
    const emblem = node.querySelector?.(".emblem");
    // A name stays whole, so that one in a right-to-left script keeps its order.
    for (const text of emblem ? [node.textContent] : (node.textContent.match(/\S+\s*|\s+/g) ?? [])) {
      const width = pen.measureText(text).width + (emblem ? LINE : 0);
      if (x + width > WIDTH - MARGIN - LEFT && /[\p{L}\p{N}]/u.test(text) && x) [x, line] = [0, line + 1];
      placed.push({ text, emblem, x: LEFT + x, line });
      x += width;
    }
  }
  return { placed, lines: line + 1 };
}

function write(pen, text, x, y, font, fillStyle, textAlign = "left") {
  Object.assign(pen, { font, fillStyle, textAlign }).fillText(text, x, y, WIDTH - 2 * MARGIN);
}

async function paint() {
  const canvas = document.createElement("canvas");
  const pen = Object.assign(canvas.getContext("2d"), { font: BODY });
  const rows = [...story.querySelectorAll("li")].map((row) => ({ row, ...setWords(pen, row.querySelector(".said")) }));
  const heightOf = ({ lines }) => 84 + lines * LINE;
  Object.assign(canvas, { width: WIDTH, height: rows.reduce((sum, each) => sum + heightOf(each), SKY + 110) });

  const sky = Object.assign(new Image(), { src: story.querySelector("ol").dataset.backdrop });
  await Promise.all([sky.decode(), document.fonts.ready]);
  pen.drawImage(sky, 0, -60, WIDTH, 720);
  const dusk = pen.createLinearGradient(0, SKY - 70, 0, SKY + 50);
  dusk.addColorStop(0, "#060c1700");
  dusk.addColorStop(1, colour("night"));
  Object.assign(pen, { fillStyle: dusk }).fillRect(0, 0, WIDTH, canvas.height);
  const [game, headline] = document.querySelectorAll(".story > header p > *");
  write(pen, game.textContent, WIDTH / 2, 110, display(48), colour("snow"), "center");
  write(pen, headline.textContent.toUpperCase(), WIDTH / 2, 215, display(92), colour("lamp"), "center");

  let top = SKY + 10;
  for (const each of rows) {
    const when = each.row.querySelector("small").textContent.trim();
    await disc(pen, each.row.querySelector(".icon"), MARGIN, top, SIGN);
    write(pen, when, LEFT, top + 28, display(30), colour("lamp"));
    for (const { text, emblem, x, line } of each.placed) {
      const y = top + (when ? 80 : 62) + line * LINE;
      if (emblem) await disc(pen, emblem, x, y - 36, 46);
      write(pen, text, x + (emblem ? LINE : 0), y, BODY, colour("snow"));
    }
    top += heightOf(each);
  }
  write(pen, button.dataset.credit, WIDTH / 2, canvas.height - 45, display(30), colour("frost"), "center");
  return new Promise((done) => canvas.toBlob(done));
}

button.hidden = false;
button.addEventListener("click", async () => {
  const picture = await paint().catch(() => undefined);
  story.querySelector("[data-unsaved]").hidden = !!picture;
  if (!picture) return;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(picture), download: button.dataset.save }).click();
});
