import type { VNode } from "preact";

/** The gradients and patterns that every SVG of the page refers to. */
export function Paints(): VNode {
  return (
    <svg class="paints" aria-hidden="true">
      <linearGradient id="gloss" x2="0.3" y2="1">
        <stop stop-color="#fff" stop-opacity=".3" />
        <stop offset=".5" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-color="#000" stop-opacity=".25" />
      </linearGradient>
      <radialGradient id="torchlight" r=".75">
        <stop stop-color="#ffe2a6" stop-opacity=".2" />
        <stop offset=".6" stop-color="#8a6a40" stop-opacity=".04" />
        <stop offset="1" stop-color="#1c1208" stop-opacity=".34" />
      </radialGradient>
      <radialGradient id="brass" cx=".4" cy=".35" r=".7">
        <stop stop-color="#f4d385" />
        <stop offset="1" stop-color="#a5732a" />
      </radialGradient>
      <radialGradient id="lava" r=".75">
        <stop stop-color="#ffb03b" />
        <stop offset="1" stop-color="#c2370f" />
      </radialGradient>
      <radialGradient id="cloud">
        <stop offset=".45" stop-color="#f2f5f7" stop-opacity=".9" />
        <stop offset="1" stop-color="#f2f5f7" stop-opacity="0" />
      </radialGradient>
      <pattern id="masonry" width="100" height="100" patternUnits="userSpaceOnUse">
        <rect width="100" height="100" fill="#302a25" />
        <path d="M0 0H58V50H0ZM25 50H83V100H25Z" fill="#352e28" />
        <path
          d="M0 0H100M0 50H100M0 100H100M0 0V50M100 0V50M58 0V50M25 50V100M83 50V100"
          stroke="#221d19"
          stroke-width="4"
        />
      </pattern>
      <pattern
        id="hatch"
        width="20"
        height="20"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width="20" height="20" fill="#7a4fc0" opacity=".16" />
        <rect width="5" height="20" fill="#5d35a0" opacity=".35" />
      </pattern>
    </svg>
  );
}
