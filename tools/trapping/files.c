/* Stops a lesson's program that reads a file which it neither declared under data: nor wrote.
 *
 * The trapping copy is linked with this file, and with --wrap for each function below. That turns
 * the program's own calls here, and leaves those of the loader, libc, OpenMP and the sanitizers
 * alone. The program starts in a folder that holds copies of its data and nothing else. */
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

void __sanitizer_print_stack_trace();

static char own_folder[PATH_MAX];
static struct timespec start;

[[gnu::constructor(101)]] static void note_start()
{
    if (!getcwd(own_folder, sizeof own_folder))
        abort();
    clock_gettime(CLOCK_REALTIME_COARSE, &start); /* the clock that dates files */
}

static bool is_under(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/');
}

static bool is_newer(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec >= b.tv_nsec;
}

/* Whether a file that exists is the run's own, or one of the devices that hold no data. */
static bool is_allowed(const char *path, const char *real, const struct stat *file)
{
    static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/stdin", "/dev/stdout",
                                          "/dev/stderr"};
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++)
        if (strcmp(path, devices[i]) == 0)
            return true;
    bool is_made_up = is_under(real, "/proc") || is_under(real, "/sys"); /* these are always new */
    return is_under(real, own_folder) ||
           (S_ISREG(file->st_mode) && !is_made_up && is_newer(file->st_mtim, start));
}

/* Asking whether a file is there is harmless, unless the answer would be wrong or depend on the
 * machine. */
typedef enum { WRITES, ASKS, READS_OR_CREATES, READS } Use;

static bool is_beside_lesson(const char *path)
{
    char there[2 * PATH_MAX];
    snprintf(there, sizeof there, "%s/%s", getenv("LESSON_FOLDER"), path);
    return *path != '/' && faccessat(AT_FDCWD, there, F_OK, 0) == 0;
}

static bool is_declared(int folder, const char *path, Use use)
{
    struct stat file;
    if (fstatat(folder, path, &file, 0) != 0)
        return use == READS_OR_CREATES || (use == ASKS && !is_beside_lesson(path));
    if (use == ASKS && S_ISDIR(file.st_mode))
        return true;
    char whole[2 * PATH_MAX], real[PATH_MAX];
    if (folder == AT_FDCWD || *path == '/')
        snprintf(whole, sizeof whole, "%s", path);
    else
        snprintf(whole, sizeof whole, "/proc/self/fd/%d/%s", folder, path);
    return is_allowed(path, realpath(whole, real) ? real : whole, &file);
}

static void check(int folder, const char *path, Use use)
{
    int error = errno;
    if (path && use != WRITES && !is_declared(folder, path, use)) {
        fprintf(stderr, "\nundeclared file: %s\n", path);
        __sanitizer_print_stack_trace();
        _exit(1);
    }
    errno = error;
}

static Use use_of_mode(const char *mode)
{
    return *mode == 'r' ? READS : *mode == 'a' && strchr(mode, '+') ? READS_OR_CREATES : WRITES;
}

static Use use_of_flags(int flags)
{
    if ((flags & O_ACCMODE) == O_WRONLY || flags & (O_TRUNC | O_EXCL) ||
        (flags & O_TMPFILE) == O_TMPFILE)
        return WRITES;
    return flags & O_CREAT ? READS_OR_CREATES : READS;
}

/* WATCH(name, type, (parameters), (arguments), folder, use): the function checks its `path`, and
 * then goes on as libc's. The mode of open is always passed on, and is ignored where the caller
 * gave none. */
#define WATCH(name, type, parameters, arguments, folder, use) \
    typeof(name) __real_##name;                               \
    type __wrap_##name parameters                             \
    {                                                         \
        check(folder, path, use);                             \
        return __real_##name arguments;                       \
    }

/* clang-format off */
WATCH(fopen, FILE *, (const char *path, const char *mode), (path, mode), AT_FDCWD, use_of_mode(mode))
WATCH(fopen64, FILE *, (const char *path, const char *mode), (path, mode), AT_FDCWD, use_of_mode(mode))
WATCH(freopen, FILE *, (const char *path, const char *mode, FILE *old), (path, mode, old), AT_FDCWD, use_of_mode(mode))
WATCH(freopen64, FILE *, (const char *path, const char *mode, FILE *old), (path, mode, old), AT_FDCWD, use_of_mode(mode))
WATCH(open, int, (const char *path, int flags, mode_t mode), (path, flags, mode), AT_FDCWD, use_of_flags(flags))
WATCH(open64, int, (const char *path, int flags, mode_t mode), (path, flags, mode), AT_FDCWD, use_of_flags(flags))
WATCH(openat, int, (int at, const char *path, int flags, mode_t mode), (at, path, flags, mode), at, use_of_flags(flags))
WATCH(openat64, int, (int at, const char *path, int flags, mode_t mode), (at, path, flags, mode), at, use_of_flags(flags))
WATCH(opendir, DIR *, (const char *path), (path), AT_FDCWD, READS)
WATCH(access, int, (const char *path, int how), (path, how), AT_FDCWD, ASKS)
WATCH(stat, int, (const char *path, struct stat *file), (path, file), AT_FDCWD, ASKS)
WATCH(stat64, int, (const char *path, struct stat64 *file), (path, file), AT_FDCWD, ASKS)
/* clang-format on */
