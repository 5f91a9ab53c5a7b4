/* The page's own words ("Şekil", "İçindekiler"), from the `key: text` lines of style/words/. */
#pragma once
#include "tree/document.h"

GHashTable *words_read(const char *language); /* key → PHRASE; empty without a file */

/* Every word, in the lesson's language: from its front matter, or that language's file. A word that
 * neither has says so in its `lack`. Returns them in order. */
GPtrArray *words_of_lesson(Document *document);
