export type Language = "en" | "zh";

export interface LanguageOption {
  /** English or Simplified Chinese. The default is `en`. */
  readonly lang?: Language;
}
