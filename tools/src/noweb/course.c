#include "noweb/course.h"
#include "base/file.h"
#include "noweb/source.h"
#include <stdlib.h>

constexpr int FOLDERS_ABOVE = 4; /* that are looked in; COURSE in the Makefile has the same */

GPtrArray *course_read(const char *folder)
{
    char *found = realpath(text_format("%scourse.yaml", folder), nullptr);
    if (!found)
        return keep_list();
    const char *file = keep(found, free);
    return front_read_course(source_cleaned(file), (Place){file, 1});
}

/* The course's macros and works are added to the lesson's, and its other defaults give way. */
static bool applies(const Setting *setting, GPtrArray *front)
{
    if (pattern_test("^(?:macros|bibliography)$", setting->key))
        return true;
    return !pattern_test("^(?:title|lang|order|formats)$", setting->key) &&
           !front_all(front, setting->key)->len;
}

GPtrArray *course_add_defaults(GPtrArray *front, const char *folder)
{
    const char *up = "";
    for (int i = 0; i < FOLDERS_ABOVE && !file_exists(text_format("%s%scourse.yaml", folder, up));
         i++)
        up = text_format("../%s", up);
    GPtrArray *course = course_read(text_format("%s%s", folder, up));
    GPtrArray *settings = keep_list();
    EACH(Setting, setting, course) {
        if (pattern_test("^(?:logo|bibliography|csl)$", setting->key) && *setting->text != '/')
            setting->text = text_format("%s%s", up, setting->text);
        if (applies(setting, front))
            g_ptr_array_add(settings, setting);
    }
    g_ptr_array_extend(settings, front, nullptr, nullptr);
    return settings;
}
