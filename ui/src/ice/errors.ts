import type { CommandError, IceError } from "../bindings/ice";
import { describeAppError } from "../kit/errors";
import { t } from "../text";

// prettier-ignore
const REFUSALS: Record<IceError["kind"], true> = {
  teamSize: true, brokenField: true, wrongField: true, noSuchExpedition: true, givenTeam: true,
  badCode: true, newerCode: true, nothingToNote: true, notNoted: true, ended: true, notOver: true,
  outOfTurn: true, noSuchFloe: true, noSuchCharacter: true, notAdjacent: true, inTheWater: true,
  noSnow: true, snowHere: true, iglooHere: true, noIgloo: true, nothingToDig: true, notInuit: true,
  noRope: true, notSwimming: true, alreadySurveyed: true, noFood: true, fullLives: true,
  partsMissing: true, someoneSwimming: true, teamApart: true, nothingToUndo: true,
  unfitToMeet: true, followTheLesson: true,
};

function isRefusal(error: CommandError): error is IceError {
  return error.kind in REFUSALS;
}

export function describeError(error: CommandError): string {
  return isRefusal(error) ? t(`ice-error-${error.kind}`) : describeAppError(error);
}
