/** How many indexers there are, and how many scanners. More gain little beside the one thread that feeds them. */
export const THREADS = Math.min(navigator.hardwareConcurrency, 8);
