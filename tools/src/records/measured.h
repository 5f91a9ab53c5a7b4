/* What MEASURED recorded, as it is kept in tables/measured.txt.
 *
 * That file says when, where and for which code the cells were taken. It ends with a checksum of
 * the rest, so that an edit by hand is noticed. */
#pragma once
#include "records/results.h"

typedef struct {
    Measurement taken;
    const char *code;   /* the checksum of the program and its data */
    GHashTable *values; /* a cell's name → its value */
} Measured;

/* nullptr if there is no such file, or if it is not as it was written. */
const Measured *measured_read(const char *path);

/* Stores the measured cells of a run that was made just now, on this machine. */
void measured_write(const char *path, const Results *run, const char *code, const char *compiler);

/* The records, with the stored values in place of those that this run measured. nullptr if the
 * stored ones belong to other code or other cells. `run` is those records, parsed. */
const char *measured_put_in(const Measured *stored, const char *code, const Results *run,
                            const char *records);
