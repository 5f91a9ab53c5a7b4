/* The tool behind the Makefile, which calls it from the top folder. */
#include "stages/stage.h"
#include <stdio.h>

static const struct {
    const char *name;
    const char *arguments; /* after those that every stage has */
    void (*run)(const Job *job);
    const char *purpose;
} stages[] = {
    {"read", "LANGUAGE", reading_lesson, "have noweave read the lesson, and check its chunks"},
    {"catalog", "NAME", reading_catalog, "write a .po file in its normal form, as WORK/NAME"},
    {"agree", "", running_agree, "compare the records of the two copies"},
    {"alike", "RECORDS", running_alike, "compare those with what a browser's copy printed"},
    {"reuse", "TABLES", running_reuse, "add the stored measurement, if that is current"},
    {"measure", "TABLES COMPILER", running_measure, "store what the copy that ran alone measured"},
    {"store", "TABLES", running_store, "write the tables of the run"},
    {"plots", "", running_plots, "give each gnuplot script its values, as NAME.gp.filled"},
    {"explain", "STAGE ERRORS", explaining_errors,
     "show a stage's errors among the lesson's others"},
    {"prepare", "", weaving_prepare, "set the citations ahead of their turn"},
    {"check", "VERSION PO PREVIEW", weaving_check, "look for mistakes, and write no document"},
    {"accept", "", weaving_accept, "confirm the sentences that wait for it"},
    {"write", "VERSION PO PREVIEW EDITION OUTPUT", weaving_write, "write one document"},
    {"template", "LANGUAGE PO OUTPUT", weaving_template, "write the messages, and WORK/aligned.po"},
    {"audit", "FOLDER LANGUAGE DIFFERENCES VERSIONS", auditing_report, "read the pages back"},
    {"checklist", "PAGES OUTPUT", auditing_checklist, "list what a runner is to compare"},
    {"plan", "", publishing_plan, "of the lessons that FILE lists, name the documents to publish"},
    {"site", "", publishing_site, "gather those documents in WORK, with an index and a search"},
};

static const char usage[] =
    "usage: weave STAGE FILE WORK BESIDE ...\n"
    "FILE is the author's, WORK is the folder of the stages, and BESIDE that of the lesson's "
    "images.\n"
    "A VERSION is en, en.draft or en.student. With 1 for PREVIEW, an unconfirmed sentence is shown "
    "as such.\n";

int main(int argc, char **argv)
{
    constexpr int common = 5;
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++) {
        int further = (int)g_strv_length((char **)text_split(stages[i].arguments, " "));
        if (argc == common + further && text_is(argv[1], stages[i].name)) {
            stages[i].run(&(Job){argv[2], argv[3], argv[4], argv + common});
            fault_stop();
            return 0;
        }
    }
    fputs(usage, stderr);
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++)
        fprintf(stderr, "  %s %s\n      %s\n", stages[i].name, stages[i].arguments,
                stages[i].purpose);
    return 2;
}
