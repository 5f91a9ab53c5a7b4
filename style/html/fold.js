// Text as a search compares it: case, accents and the dots of i and ı make no difference.
/* exported fold */
"use strict";

const fold = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i").replaceAll("'", "’");
