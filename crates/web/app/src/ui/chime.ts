import { storedSignal } from "./stored";

export const muted = storedSignal("muted", false);

let audio: AudioContext | undefined;

export function chime(): void {
  if (muted.value || !navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  [587.33, 880].forEach((frequency, index) => {
    const start = context.currentTime + index * 0.12;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}
