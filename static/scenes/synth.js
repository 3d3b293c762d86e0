// Every sound is made here, from tones and filtered noise. Nothing is recorded.
const SILENT = 0.0001;

export class Synth {
  constructor(onStateChange) {
    this.audio = new AudioContext();
    this.audio.addEventListener("statechange", onStateChange);
    this.out = new DynamicsCompressorNode(this.audio);
    this.out.connect(this.audio.destination);
    const { sampleRate } = this.audio;
    this.buffer = new AudioBuffer({ length: 3 * sampleRate, sampleRate });
    this.buffer.copyToChannel(Float32Array.from({ length: 3 * sampleRate }, () => 2 * Math.random() - 1), 0);
    this.hush();
    this.startWind();
  }

  // Whatever is still sounding is left with nowhere to go.
  hush() {
    this.cues?.disconnect();
    this.cues = new GainNode(this.audio);
    this.cues.connect(this.out);
  }

  hiss() {
    return new AudioBufferSourceNode(this.audio, { buffer: this.buffer, loop: true });
  }

  wobble(parameter, frequency, depth) {
    const wave = new OscillatorNode(this.audio, { frequency });
    wave.connect(new GainNode(this.audio, { gain: depth })).connect(parameter);
    wave.start();
    return wave;
  }

  startWind() {
    const source = this.hiss();
    this.howl = new BiquadFilterNode(this.audio, { type: "bandpass", frequency: 300, Q: 3 });
    this.wind = new GainNode(this.audio, { gain: 0 });
    // Two slow waves that never line up make the gusts.
    for (const frequency of [0.11, 0.047]) this.wobble(this.howl.frequency, frequency, 90);
    source.connect(this.howl).connect(this.wind).connect(this.out);
    source.start();
  }

  setWind(strength) {
    if (strength === this.strength) return;
    this.strength = strength;
    this.wind.gain.setTargetAtTime(0.03 + 0.3 * strength ** 2, this.audio.currentTime, 1.5);
    this.howl.frequency.setTargetAtTime(280 + 420 * strength, this.audio.currentTime, 1.5);
  }

  // Times are in seconds. `pitch` slides to `to`, `trill` shakes it, and `chop` shakes the loudness.
  sound(source, pitched, { at = 0, long, loud, attack = 0.01, pitch, to = pitch, trill, chop }) {
    const start = this.audio.currentTime + at;
    const [envelope, chopper] = [new GainNode(this.audio, { gain: 0 }), new GainNode(this.audio)];
    pitched.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + long);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENT + loud / 100, start + long);
    const waves = [trill && this.wobble(pitched.frequency, ...trill), chop && this.wobble(chopper.gain, chop, 1)];
    pitched.connect(chopper).connect(envelope).connect(this.cues);
    source.start(start);
    for (const each of [source, ...waves]) each?.stop(start + long);
  }

  tone({ shape = "sine", ...how }) {
    const source = new OscillatorNode(this.audio, { type: shape });
    this.sound(source, source, how);
  }

  noise({ filter = "bandpass", ...how }) {
    const [source, shaped] = [this.hiss(), new BiquadFilterNode(this.audio, { type: filter })];
    source.connect(shaped);
    this.sound(source, shaped, how);
  }
}
