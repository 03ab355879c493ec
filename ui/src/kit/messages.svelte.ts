// What the app says on top of any screen. `MessageLayer.svelte` shows it.
import { errorOf } from "./command";
import { describeAppError } from "./errors";

export interface Question<Answer extends string = string> {
  title: string;
  body?: string;
  /** The last is the main one. Backing out answers `null`, as does being displaced. */
  answers: { value: Answer; label: string; kind?: "primary" | "danger" }[];
  cancel?: string;
  /** Only if the player backs out, and not if a link or another question displaces this one. */
  oncancel?: () => unknown;
  /** It is not about the screen under it, and stands when that moves on. */
  lasting?: boolean;
}

class Messages {
  toast = $state.raw<{ text: string; bad: boolean } | null>(null);
  spoken = $state.raw({ text: "" });
  question = $state.raw<(Question & { settle: (answer: string | null) => void }) | null>(null);
}

export const messages = new Messages();

/** Shows a short message for a few seconds. */
export function notify(text: string, bad = false): void {
  messages.toast = { text, bad };
}

/** Tells the player why a command failed. A game has its own, which knows its rules' errors too. */
export function report(caught: unknown): void {
  notify(describeAppError(errorOf(caught)), true);
}

/** Says something to a screen reader alone. */
export function announce(text: string): void {
  messages.spoken = { text };
}

export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer | null> {
  messages.question?.settle(null);
  return new Promise((resolve) => {
    const settle = (answer: string | null): void => {
      messages.question = null;
      resolve(answer as Answer | null);
    };
    messages.question = { ...question, settle };
  });
}

/** Asks before something is destroyed. */
export async function confirm(
  question: Omit<Question, "answers"> & { action: string },
): Promise<boolean> {
  const answers = [{ value: "yes", label: question.action, kind: "danger" as const }];
  return (await ask({ ...question, answers })) === "yes";
}
