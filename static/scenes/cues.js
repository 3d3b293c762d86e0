// A sound for each Cue of companion/engine/show/scenes.py, and the chime for a call.
// A tablet's speaker has no bass, so every low sound has some higher noise in it.
function notes(synth, pitches, apart, how) {
  for (const [place, pitch] of pitches.entries()) synth.tone({ pitch, at: place * apart, ...how });
}

function thump(synth, at = 0) {
  synth.tone({ at, shape: "triangle", pitch: 150, to: 45, long: 0.35, loud: 0.7 });
  synth.noise({ at, filter: "lowpass", pitch: 500, to: 100, long: 0.2, loud: 0.4 });
}

export const CUES = {
  alarm: (s) => notes(s, [620, 465, 620, 465], 0.38, { shape: "square", long: 0.5, loud: 0.09, attack: 0.04 }),
  bang(s) {
    s.noise({ filter: "lowpass", pitch: 6000, to: 300, long: 0.5, loud: 1, attack: 0.002 });
    s.noise({ at: 0.22, pitch: 700, to: 200, long: 1.6, loud: 0.25 });
    thump(s);
  },
  chime: (s) => notes(s, [660, 880], 0.16, { long: 0.5, loud: 0.25 }),
  dread: (s) => notes(s, [110, 116.5, 155.6, 233], 0.12, { shape: "sawtooth", long: 3, loud: 0.1, attack: 0.5 }),
  engine(s) {
    s.tone({ shape: "sawtooth", pitch: 48, to: 110, long: 3, loud: 0.2, attack: 1, chop: 17 });
    s.noise({ pitch: 250, to: 900, long: 3, loud: 0.25, attack: 1.2 });
  },
  flame(s) {
    s.noise({ filter: "lowpass", pitch: 500, to: 2200, long: 2.8, loud: 0.7, attack: 0.3 });
    s.noise({ pitch: 3500, long: 2.8, loud: 0.1, attack: 0.5, chop: 23 });
  },
  flip: (s) => s.noise({ pitch: 1500, to: 4500, long: 0.14, loud: 0.5, attack: 0.04 }),
  gust: (s) => s.noise({ pitch: 350, to: 1500, long: 3.3, loud: 0.8, attack: 1.2, trill: [1.3, 160] }),
  heartbeat(s) {
    for (const at of [0, 0.24, 0.85, 1.09]) thump(s, at);
  },
  hum(s) {
    s.tone({ shape: "sawtooth", pitch: 100, to: 150, long: 2.4, loud: 0.07, attack: 1.5 });
    s.noise({ pitch: 2400, long: 2.3, loud: 0.14, attack: 0.4 });
  },
  power_down(s) {
    s.tone({ shape: "sawtooth", pitch: 260, to: 28, long: 2.2, loud: 0.25 });
    thump(s);
  },
  power_up: (s) => s.tone({ shape: "triangle", pitch: 180, to: 560, long: 1, loud: 0.3, attack: 0.6 }),
  relief: (s) => notes(s, [392, 494, 587], 0.14, { shape: "triangle", long: 1.6, loud: 0.2 }),
  rotor(s) {
    s.noise({ filter: "lowpass", pitch: 1100, to: 350, long: 3.6, loud: 0.7, attack: 0.8, chop: 12 });
    s.tone({ pitch: 900, to: 1500, long: 3.4, loud: 0.03, attack: 1 });
  },
  screech(s) {
    for (const pitch of [780, 1130, 1670]) {
      s.tone({ shape: "sawtooth", pitch, to: pitch / 2.6, long: 1.7, loud: 0.12, attack: 0.05, trill: [pitch / 29, 110] });
    }
    s.noise({ pitch: 2600, to: 500, long: 1.5, loud: 0.5 });
    thump(s);
  },
  // It starts as the wire touches the blood.
  sizzle: (s) => s.noise({ at: 0.9, filter: "highpass", pitch: 4500, long: 1.1, loud: 0.25, attack: 0.08, chop: 31 }),
  thud: thump,
  toll: (s) => notes(s, [196, 392, 466, 784, 1050], 0, { long: 3.2, loud: 0.14 }),
  triumph: (s) => notes(s, [262, 330, 392, 523, 659], 0.15, { shape: "triangle", long: 2.4, loud: 0.18 }),
  warble(s) {
    s.tone({ pitch: 180, to: 1400, long: 3.4, loud: 0.25, attack: 1.6, trill: [7, 40] });
    s.noise({ filter: "lowpass", pitch: 300, long: 3, loud: 0.6, attack: 0.4 });
  },
};
