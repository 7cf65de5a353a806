// The three streams of the program are temporary files, so that no pipe can fill up.
#include "common/subprocess.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { STREAM_COUNT = 3, READ_SIZE = 4096, FIRST_SIGNAL_STATUS = 129, POLLS_PER_SECOND = 500 };

static int start(const char *const *arguments, FILE *const *streams, bool has_own_group,
                 pid_t *process) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < STREAM_COUNT; i++)
    posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, has_own_group ? POSIX_SPAWN_SETPGROUP : 0);
  int error =
      posix_spawnp(process, arguments[0], &actions, &attributes, (char *const *)arguments, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

static Exit await(pid_t process, int seconds) {
  static const struct timespec pause = {.tv_nsec = 1000000000 / POLLS_PER_SECOND};
  int status = 0;
  for (int polls = 0; waitpid(process, &status, seconds ? WNOHANG : 0) == 0; polls++) {
    if (polls == seconds * POLLS_PER_SECOND) {
      kill(-process, SIGKILL);
      waitpid(process, &status, 0);
      return EXIT_TIMED_OUT;
    }
    nanosleep(&pause, NULL);
  }
  // A shell reports the signal that ended its last command as a status.
  if (!WIFEXITED(status) || WEXITSTATUS(status) >= FIRST_SIGNAL_STATUS)
    return EXIT_CRASHED;
  return WEXITSTATUS(status) ? EXIT_FAILED : EXIT_OK;
}

static String read_back(Arena *arena, FILE *stream) {
  Buffer text = {.arena = arena};
  for (ssize_t count; (count = pread(fileno(stream), buffer_reserve(&text, READ_SIZE), READ_SIZE,
                                     (off_t)text.size)) > 0;)
    text.size += (size_t)count;
  return buffer_string(&text);
}

Subprocess subprocess_run(Arena *arena, const char *const *arguments, String input, int seconds) {
  FILE *streams[STREAM_COUNT] = {tmpfile(), tmpfile(), tmpfile()};
  bool is_ready = streams[0] && streams[1] && streams[2] &&
                  fwrite(input.data, 1, input.size, streams[0]) == input.size &&
                  fseek(streams[0], 0, SEEK_SET) == 0;
  pid_t process = 0;
  int error = is_ready ? start(arguments, streams, seconds != NO_TIME_LIMIT, &process) : errno;
  Subprocess result = {EXIT_NOT_STARTED, AF_STRING(""), string_from(strerror(error))};
  if (is_ready && !error) {
    result.exit = await(process, seconds);
    result.output = read_back(arena, streams[STDOUT_FILENO]);
    result.errors = read_back(arena, streams[STDERR_FILENO]);
  }
  for (int i = 0; i < STREAM_COUNT; i++)
    if (streams[i])
      fclose(streams[i]);
  return result;
}
