import type { JSX } from "preact";

/** The drawings that cards and chips point to, defined once for the whole page. */
export function Art(): JSX.Element {
  return (
    <svg class="art" aria-hidden="true">
      <defs>
        {/* Each suit fits a square of 20 around the origin. */}
        <path
          id="suit-S"
          d="M0-10C3-5.5 9-2.5 9 2.5a4.3 4.3 0 0 1-7.8 2.5c.2 2 1 3.7 2.5 5h-7.4c1.5-1.3 2.3-3 2.5-5A4.3 4.3 0 0 1-9 2.5C-9-2.5-3-5.5 0-10z"
        />
        <path
          id="suit-H"
          d="M0 9.5C-3 5-9.5 1-9.5-4.2A4.9 4.9 0 0 1 0-5.6a4.9 4.9 0 0 1 9.5 1.4C9.5 1 3 5 0 9.5z"
        />
        <path id="suit-D" d="M0-10.5Q3.5-4.7 8.2 0 3.5 4.7 0 10.5-3.5 4.7-8.2 0-3.5-4.7 0-10.5z" />
        <g id="suit-C">
          <circle cy="-5.4" r="4.5" />
          <circle cx="-5.1" cy="2.2" r="4.5" />
          <circle cx="5.1" cy="2.2" r="4.5" />
          <path d="M-1.5-2h3L1 3c0 3 1 5.5 2.7 7h-7.4C-2 8.5-1 6-1 3z" />
        </g>
        <path
          id="star"
          d="M0-10l2.9 6.3 6.9.8-5.1 4.7 1.4 6.8L0 5.2l-6.1 3.4 1.4-6.8-5.1-4.7 6.9-.8z"
        />
        <Courts />
      </defs>
    </svg>
  );
}

const GOLD = "#d9a431";
const SKIN = "#fbe6c8";
const INK = "#3a2c22";

/** Portraits 30 wide and 46 high that stand on the origin, robed in the suit's colour. */
function Courts(): JSX.Element {
  return (
    <>
      <g id="robe">
        <path d="M-15 0v-7c0-6 6-9 15-9s15 3 15 9v7z" />
        <path d="M-8-15.5L0-3l8-12.5" fill="none" stroke={GOLD} stroke-width="2.4" />
      </g>
      <g id="face">
        <ellipse cy="-24" rx="7.5" ry="9" fill={SKIN} stroke={INK} stroke-width=".6" />
        <path
          d="M-3-25.5v1M3-25.5v1M-1.5-19.6h3"
          stroke={INK}
          stroke-width="1.3"
          stroke-linecap="round"
        />
      </g>
      <g id="cap">
        <path d="M-10-30c-1-8 4-10 10-10s11 2 10 10z" />
        <path d="M-10-31h20" stroke={GOLD} stroke-width="2.6" />
        <path d="M3-38c1-5 5-8 10-8-1 5-4 8-10 8z" fill={GOLD} />
      </g>
      <g id="court-K">
        <use href="#robe" />
        <use href="#face" />
        <path
          d="M-7.5-23c2 3 4 1.5 7.5 1.5s5.5 1.5 7.5-1.5c1 6-3 11-7.5 13-4.5-2-8.5-7-7.5-13z"
          fill="#8d8578"
        />
        <path d="M-8.5-29l-2.5-13 6 5.5L0-45l5 8.5 6-5.5-2.5 13z" fill={GOLD} />
      </g>
      <g id="court-Q">
        <use href="#robe" />
        <path d="M-11.5-13C-13-27-10-35 0-35s13 8 11.5 22L0-17z" fill="#8a4d22" />
        <use href="#face" />
        <path d="M-7.5-31l-2-8 5.5 3 4-6 4 6 5.5-3-2 8z" fill={GOLD} />
        <circle cy="-43" r="1.8" />
      </g>
      <g id="court-J">
        <use href="#robe" />
        <path d="M-10.5-18v-13h21v13z" fill={GOLD} />
        <use href="#face" />
        <use href="#cap" />
      </g>
      <g id="court-J-profile">
        <use href="#robe" />
        <path
          d="M-7-31v5l-3.5 4.5L-7-21c0 4 2 6 6 6l8-3v-13z"
          fill={SKIN}
          stroke={INK}
          stroke-width=".6"
        />
        <path d="M1-31h9v14H1c2-4 2-9 0-14z" fill={GOLD} />
        <path d="M-3.5-26v1" stroke={INK} stroke-width="1.3" stroke-linecap="round" />
        <use href="#cap" />
      </g>
    </>
  );
}
