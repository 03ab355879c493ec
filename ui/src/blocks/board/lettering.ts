// Outlined text as a picture. Drawing it afresh at each frame's size would stall a fall.
import { newPicture, penOf, type Picture } from "./picture";

/** In pixels. */
export const LETTERING_SIZE = 112;
const FONT = `700 ${LETTERING_SIZE}px "Outfit Variable", system-ui, sans-serif`;

export function lettering(label: string, fill: string): Picture {
  const picture = newPicture(1, 1);
  const pen = penOf(picture);
  if (!pen) return picture;
  pen.font = FONT;
  picture.width = Math.ceil(pen.measureText(label).width + LETTERING_SIZE * 0.4);
  picture.height = Math.ceil(LETTERING_SIZE * 1.3);
  // Resizing resets the pen.
  pen.font = FONT;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = LETTERING_SIZE / 4.5;
  pen.strokeStyle = "#14171f";
  pen.fillStyle = fill;
  pen.strokeText(label, picture.width / 2, picture.height / 2);
  pen.fillText(label, picture.width / 2, picture.height / 2);
  return picture;
}
