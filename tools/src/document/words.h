/* The page's own words ("Şekil", "İçindekiler"), from the `key: text` lines of style/words/. */
#pragma once
#include "document/tree.h"

GHashTable *words_read(const char *language); /* key → PHRASE; empty without a file */
GPtrArray *words_in_order(GHashTable *words);
