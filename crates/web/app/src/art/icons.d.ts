declare module "virtual:icons" {
  /** The SVG paths of each icon, by its name at game-icons.net, on a square of 512. */
  const outlines: Record<string, string[] | undefined>;
  export default outlines;
}
