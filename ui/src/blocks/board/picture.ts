/** A canvas on either thread. */
export type Picture = HTMLCanvasElement | OffscreenCanvas;
export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function newPicture(width: number, height: number): Picture {
  if (typeof document === "undefined") return new OffscreenCanvas(width, height);
  return Object.assign(document.createElement("canvas"), { width, height });
}

export function penOf(picture: Picture): Pen | null {
  return picture.getContext("2d") as Pen | null;
}
