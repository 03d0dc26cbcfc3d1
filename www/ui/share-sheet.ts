/** Hands text to the device's share sheet. `otherwise` runs where there is none, or it is refused. */
export async function shareOr(text: string, otherwise: () => unknown): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    const wasDismissed = (error as Error).name === "AbortError";
    if (!wasDismissed) await otherwise();
  }
}
