export const FAILURE_WORDS =
  /error|fail|wrong|problem|unable|could ?n.?t|can ?n.?t|can.t|\bnot\b|unavailable|denied|forbidden|refused|invalid|sorry|oops|try again|retry|fehler|erreur|错误|失败/i;

export const SUCCESS_WORDS =
  /\b(success(ful(ly)?)?|saved|created|updated|deleted|removed|added|sent|invited|archived|restored|uploaded|done)\b/i;
