/* Shows the errors of a compiler, a run or gnuplot among the lesson's other mistakes. */
#include "base/file.h"
#include "stages/stage.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns whether the errors are those of the trapping copy, which it has then reported. */
static bool report_trap(const Web *web, const char *errors)
{
    const Match *line =
        pattern_first("(?:/program\\.c|/work/[\\w-]+/src/[\\w-]+\\.[ch]):\\d+", errors);
    Place place = web_origin(web, line ? line->group[0] : "")->place;
    const Match *cause =
        pattern_first("(?|runtime error: ([^\n]+)|ERROR: \\w+: ([\\w-]+))", errors);
    const Match *undeclared = pattern_first("\nundeclared file: ([^\n]*)", errors);
    if (undeclared)
        fault(place,
              "the program reads %s, which it neither wrote nor was given; put the file beside the "
              "lesson, name it in the front matter as `data: [%s]`, and open it by that name",
              undeclared->group[1],
              pattern_replace("^(?:/|\\.\\./).*/|^\\.{0,2}/", undeclared->group[1], ""));
    else if (cause)
        fault(place,
              "the program's behaviour is undefined here (%s); use a wider type, or mend the code",
              cause->group[1]);
    return undeclared || cause;
}

/* An error starts with the lesson's name and a line, and runs on to the next that does. Whatever
 * has no line is printed as it is. */
static void report_by_line(const char *file, const char *errors)
{
    const char **part = text_split(errors, text_format("\n%s:", file));
    fputs(*part + (**part == '\n'), stderr);
    fputs(**part ? "\n" : "", stderr);
    while (*++part) {
        char *rest;
        int line = (int)strtol(*part, &rest, 10);
        if (line)
            fault((Place){file, line}, "%s",
                  g_strchomp((char *)pattern_replace("^(?::\\d+)?: ", rest, "")));
        else if (strchr(*part, '\n')) /* "In function …:", and then an error in a header */
            fprintf(stderr, "%s:%s\n", file, *part);
    }
}

void explaining_errors(const Job *job)
{
    const char *stage = job->arguments[0];
    const char *errors = text_format("\n%s", file_read(job->arguments[1], nullptr));
    const Web *web = stage_web(job);
    if (text_is_blank(errors))
        fprintf(stderr, "%s: the stage %s failed without a word; see whether the disk is full\n",
                job->file, stage);
    else if (!report_trap(web, errors))
        report_by_line(job->file, errors);
    stage_stop_on_faults(job, web,
                         text_is(stage, "draw") ? stage_results(job, web, "records") : nullptr);
    exit(1);
}
