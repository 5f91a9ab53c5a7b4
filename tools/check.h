/* What stands between a run and a document: no typed number, no unknown name, no false claim. */
#pragma once
#include "lesson.h"
#include "run.h"

/* Every message, every comment in the woven code, and that each predicate has its sentence. */
void check_lesson(const Lesson *lesson, const Run *run);
