/* preview PORT PAGE EARLY LISTS PATTERN... -- COMMAND...
 *
 * Runs the command now, and whenever a file changes that matches a pattern or that is named
 * in one of the files that match LISTS.
 *
 * Serves the page to this machine alone, with a script that hears of each build. Contents are
 * compared, so it does not matter how an editor saves. While the command runs, it may leave a page
 * at EARLY, which is served as unchecked until the command ends. */
#include <arpa/inet.h>
#include <glib.h>
#include <glob.h>
#include <microhttpd.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/stat.h>

constexpr int POLL_MICROSECONDS = 15000;
constexpr int WAIT_SECONDS = 20;
constexpr int LARGE_BYTES = 1 << 18;
static const char UNCHECKED[] = "Unchecked: these numbers are from one run, and the copy that "
                                "stops at undefined behaviour has not agreed yet.";

static const char *page, *early_page;

/* The latest build: its page, and a state of that page's checksum, on a line, and then its errors.
 */
static GMutex lock;
static GCond built;
static char *state;
static const char *_Atomic shown_page;

static char *contents(const char *path)
{
    char *text;
    return g_file_get_contents(path, &text, nullptr, nullptr) ? text : g_strdup("");
}

static char *checksum(const char *text)
{
    return g_strdup_printf("%x", g_str_hash(text));
}

static char *served_page()
{
    const char *path = shown_page;
    g_autofree char *html = contents(path), *script = contents("style/html/preview.js");
    g_autofree char *sum = checksum(html);
    return g_strdup_printf("%s<script data-page=\"%s\" data-note=\"%s\">%s</script>",
                           *html ? html : "<!DOCTYPE html><body>", sum,
                           path == early_page ? UNCHECKED : "", script);
}

/* Answers when the state is no longer the one that the page has seen. */
static char *next_state(const char *seen)
{
    gint64 until = g_get_monotonic_time() + WAIT_SECONDS * G_TIME_SPAN_SECOND;
    g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    for (;;) {
        g_autofree char *now = state ? checksum(state) : nullptr;
        if ((now && g_strcmp0(now, seen)) || !g_cond_wait_until(&built, &lock, until))
            return now ? g_strdup_printf("%s\n%s", now, state) : g_strdup("");
    }
}

/* A foreign Host is a page elsewhere whose name has been pointed at this machine. */
static enum MHD_Result answer(void *, struct MHD_Connection *connection, const char *url,
                              const char *, const char *, const char *, size_t *, void **)
{
    const char *host = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Host");
    bool is_local =
        host && g_regex_match_simple("^(localhost|127\\.0\\.0\\.1)(:\\d+)?$", host, 0, 0);
    bool is_page = g_str_equal(url, "/"),
         is_known = is_local && (is_page || g_str_equal(url, "/state"));
    char *body =
        !is_known ? g_strdup("The preview serves the page alone.\n")
        : is_page
            ? served_page()
            : next_state(MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "seen"));
    struct MHD_Response *response =
        MHD_create_response_from_buffer_with_free_callback(strlen(body), body, g_free);
    MHD_add_response_header(response, "Content-Type",
                            is_known && is_page ? "text/html; charset=utf-8"
                                                : "text/plain; charset=utf-8");
    MHD_add_response_header(response, "Cache-Control", "no-store");
    enum MHD_Result result =
        MHD_queue_response(connection, is_known ? MHD_HTTP_OK : MHD_HTTP_NOT_FOUND, response);
    MHD_destroy_response(response);
    return result;
}

static struct MHD_Daemon *serve(uint16_t port)
{
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD, port,
                            nullptr, nullptr, answer, nullptr, MHD_OPTION_SOCK_ADDR, &address,
                            MHD_OPTION_END);
}

/* A large file, such as an image, is known by its size and its time of change. */
static void add_file(GString *all, const char *path)
{
    struct stat saved;
    if (stat(path, &saved) != 0)
        return;
    g_autofree char *text = saved.st_size < LARGE_BYTES ? contents(path) : g_strdup("");
    g_string_append_printf(all, "%s %ld %s", path, (long)saved.st_size, text);
    if (!*text || strlen(text) != (size_t)saved.st_size)
        g_string_append_printf(all, "%ld.%ld", (long)saved.st_ctim.tv_sec, saved.st_ctim.tv_nsec);
}

/* Each line of the list is a path, from the lesson's folder. */
static void add_listed(GString *all, const char *list)
{
    g_autofree char *names = contents(list);
    g_auto(GStrv) lines = g_strsplit(names, "\n", -1);
    for (char **name = lines; *name && **name; name++) {
        g_autofree char *path =
            g_strconcat(**name == '/' ? "" : g_getenv("BESIDE"), *name, nullptr);
        add_file(all, path);
    }
}

static void add_matches(GString *all, const char *pattern, void (*add)(GString *, const char *))
{
    glob_t found = {};
    glob(pattern, 0, nullptr, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        add(all, found.gl_pathv[i]);
    globfree(&found);
}

static char *watched(const char *lists, char **patterns)
{
    GString *all = g_string_new("");
    for (; !g_str_equal(*patterns, "--"); patterns++)
        add_matches(all, *patterns, add_file);
    add_matches(all, lists, add_listed);
    return g_string_free(all, false);
}

/* The caller holds the lock. */
static void announce(const char *path, const char *message)
{
    g_autofree char *html = contents(path), *sum = checksum(html);
    shown_page = path;
    g_free(state);
    state = g_strdup_printf("%s\n%s", sum, message);
    g_cond_broadcast(&built);
}

[[noreturn]] static void *look_for_early_page(void *)
{
    for (;; g_usleep(POLL_MICROSECONDS)) {
        g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
        if (shown_page != early_page && g_file_test(early_page, G_FILE_TEST_EXISTS))
            announce(early_page, UNCHECKED);
    }
}

static void build(char **command)
{
    g_autofree char *errors = nullptr;
    int status = -1;
    g_spawn_sync(nullptr, command, nullptr, G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                 nullptr, nullptr, nullptr, &errors, &status, nullptr);
    g_mutex_lock(&lock);
    announce(page, status && errors ? errors : "");
    remove(early_page);
    g_mutex_unlock(&lock);
    printf("%s%s", errors ? errors : "", status ? "" : "up to date\n");
}

int main(int argc, char **argv)
{
    g_assert(argc > 6);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    setlinebuf(stdout);
    shown_page = page = argv[2];
    early_page = argv[3];
    remove(early_page);
    g_thread_new("early", look_for_early_page, nullptr);
    struct MHD_Daemon *server = serve((uint16_t)atoi(argv[1]));
    server = server ? server : serve(0); /* any free port */
    if (!server) {
        perror("the preview cannot listen on localhost");
        return 1;
    }
    printf("serving  http://127.0.0.1:%d/ until Ctrl-C\n",
           MHD_get_daemon_info(server, MHD_DAEMON_INFO_BIND_PORT)->port);
    char **command = argv;
    while (!g_str_equal(*command++, "--"))
        continue;
    for (char *before = nullptr;; g_usleep(POLL_MICROSECONDS)) {
        char *now = watched(argv[4], argv + 5);
        if (g_strcmp0(now, before))
            build(command);
        g_free(before);
        before = now;
    }
}
