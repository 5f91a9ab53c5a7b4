/* Finds the parts of a formula's TeX. Each function takes where one starts, and returns its end. */
#pragma once
#include "base/pattern.h"

const char *tex_space_end(const char *at);

/* A command, with \\ and \{ among them, or else one letter. */
const char *tex_token_end(const char *at);

/* What a command takes as an argument: a group in braces, or else one token. */
const char *tex_argument_end(const char *at);

/* An argument in [brackets]. Returns nullptr if none starts here. */
const char *tex_option_end(const char *at);

/* The rest of a group or of a cell, which is what a declaration such as \rm acts on. */
const char *tex_group_end(const char *at);

/* Whether the inside of {{…}} in a formula is TeX in double braces, and no placeholder. */
bool tex_is_braced_twice(const char *inside);
