/* The lesson as noweave hands it over: lines of prose, and chunks that use one another.
 * The input is noweb's pipeline form: one @keyword and its text on each line. */
#pragma once
#include "noweb/front.h"

/* A run of code without a line break, a lone "\n", or the use of a chunk. */
typedef struct {
    const char *text;
    bool is_use;
    int line;
} Piece;

typedef struct {
    const char *name;
    Place place;
    GPtrArray *pieces;
    GPtrArray *identifiers; /* named after @ %def */
    const char *bare;       /* its text, with comments and strings blanked out */
    bool is_closed;         /* by an @, and not by the next chunk or the end of the file */
    int number;      /* from 1 if it is part of the program; scripts are not woven and have 0 */
    int part;        /* how many chunks of this name stand before it */
    bool file_scope; /* outside every brace of the program, so that what it declares is global */
} Chunk;

/* A line of prose or a whole chunk; in Web.origins, a line inside a chunk. */
typedef struct {
    Place place;
    const char *prose;
    Chunk *chunk;
} Line;

typedef struct {
    const char *file;
    const char *program; /* the main root chunk, * or NAME.c; nullptr in a page without code */
    const char *language;
    GPtrArray *front; /* of Settings */
    GPtrArray *lines, *chunks, *roots;
    GHashTable *parts, *users; /* chunk name → list of chunks */
    GHashTable *origins;       /* root of C → one Line for each line of its tangled file */
    const char *name;          /* of the lesson: its file's, without .nw */
    const char *standard;      /* of its C, as the compiler's -std= names it */
    const char *folder; /* that holds its headers, images and so on; empty, or ending in a slash */
} Web;

/* Reports chunks that are undefined, unused, circular or too large once expanded. */
Web *web_parse(const char *file, const char *folder, const char *stream);

/* Without noweb, so it has the front matter and no chunks, and each other line as prose. */
Web *web_settings_alone(const char *file, const char *folder);

/* The path of a file that the lesson names. */
const char *web_beside(const Web *web, const char *name);

/* Where its works are listed, as Settings: the files of its front matter, and its root chunks,
 * which have the key "chunk". */
GPtrArray *web_bibliographies(const Web *web);

/* The chunk's code, with each chunk that it uses named between two \1 bytes. */
const char *web_chunk_text(const Chunk *chunk);

/* Where a line of tangled code came from. `where` is PATH:LINE, as __FILE__ or a sanitizer names
 * it. */
const Line *web_origin(const Web *web, const char *where);

bool web_has_main(const Web *web, const char *root);

/* The name under which a root of C is saved. */
const char *web_file_name(const Web *web, const char *root);

/* Where that root is tangled to, inside the folder of the stages. */
const char *web_tangled_path(const Web *web, const char *root);

/* Changes when the code does, and not when prose moves it to other lines. */
const char *web_code_checksum(const Web *web);
