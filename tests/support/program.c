#include "tests/support/program.h"

#include "tests/support/check.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// As the shell has it.
enum { STATUS_NOT_FOUND = 127 };

// Streams are files and not pipes, so that neither side ever waits for the other.
static const char *stream_create(Scratch *scratch, const char *text) {
    char *path = vg_arena_copy(&scratch->arena, scratch_path(scratch, ".stream-XXXXXX"));
    const int descriptor = mkstemp(path);
    assert_that(descriptor >= 0);
    assert_that(write(descriptor, text, strlen(text)) == (ssize_t)strlen(text));
    assert_that(close(descriptor) == 0);
    return path;
}

static const char *stream_read(VgArena *arena, const char *path) {
    struct stat status;
    FILE *file = fopen(path, "rb");
    assert_that(file && fstat(fileno(file), &status) == 0);
    const size_t size = (size_t)status.st_size;
    char *text = VG_NEW(arena, char, size + 1);
    assert_that(fread(text, 1, size, file) == size);
    assert_that(fclose(file) == 0);
    return text;
}

Program program_start(Scratch *scratch, const char *const *arguments, const char *input) {
    const char *in_path = stream_create(scratch, input);
    Program program = {scratch, 0, stream_create(scratch, ""), stream_create(scratch, "")};
    fflush(NULL);
    program.id = fork();
    assert_that(program.id >= 0);
    if (program.id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (freopen(in_path, "rb", stdin) && freopen(program.out_path, "wb", stdout) &&
            freopen(program.err_path, "wb", stderr)) {
            execvp(arguments[0], (char *const *)arguments);
        }
        _exit(STATUS_NOT_FOUND);
    }
    return program;
}

bool program_running(const Program *program) {
    siginfo_t info = {0};
    assert_that(waitid(P_PID, (id_t)program->id, &info, WEXITED | WNOHANG | WNOWAIT) == 0);
    return info.si_pid == 0;
}

const char *program_output(const Program *program, VgArena *arena) {
    return stream_read(arena, program->out_path);
}

Ran program_finish(const Program *program) {
    int status = 0;
    assert_that(waitpid(program->id, &status, 0) == program->id);
    VgArena *arena = &program->scratch->arena;
    const Ran ran = {WEXITSTATUS(status), program_output(program, arena),
                     stream_read(arena, program->err_path)};
    if (WIFSIGNALED(status)) {
        fail_because("signal %d ended the program:\n%s", WTERMSIG(status), ran.err);
    }
    // A sanitizer exits with 1, which many tests expect for other reasons.
    if (strstr(ran.err, "Sanitizer") || strstr(ran.err, "runtime error:")) {
        fail_because("a sanitizer stopped the program:\n%s", ran.err);
    }
    return ran;
}

Ran program_run(Scratch *scratch, const char *const *arguments, const char *input) {
    const Program program = program_start(scratch, arguments, input);
    return program_finish(&program);
}

bool program_installed(Scratch *scratch, const char *name) {
    return program_run(scratch, ARGUMENTS("sh", "-c", "command -v \"$0\"", name), "").status == 0;
}

void check_status(const char *file, int line, Ran ran, int expected) {
    if (ran.status != expected) {
        check_fail(file, line, "the status is %d and not %d, after:\n%s", ran.status, expected,
                   ran.err);
    }
}
