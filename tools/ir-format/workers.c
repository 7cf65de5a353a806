// Each worker is a process, since a plugin's hooks need not be safe in threads. Of n workers, each
// takes every nth file, and sends its reports down a pipe.
#include "ir-format/workers.h"

#include "common/output.h"
#include "support/crew.h"

#include <errno.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

// The text for standard output follows it, and then that for standard error.
typedef struct Report {
  Totals totals;
  size_t output_size, message_size;
} Report;

typedef struct Worker {
  pid_t process;
  FILE *pipe;
} Worker;

typedef struct Team {
  Tool *tool;
  const Work *work;
  Totals *totals;
  af_writer output;
  Worker workers[LARGEST_CREW];
  size_t size, started;
  Buffer messages; // In a worker: the diagnostics of the file at hand.
  bool succeeded;
} Team;

static void add_totals(Totals *sum, Totals more) {
  sum->failed_files += more.failed_files;
  sum->changed_files += more.changed_files;
  migration_counts_add(&sum->migrated, more.migrated);
}

static void show_progress(const Team *team, size_t done) {
  if (team->work->shows_progress)
    fprintf(stderr, "%zu of %zu files\r", done, team->work->paths.count);
}

static void hide_progress(const Team *team) {
  if (team->work->shows_progress)
    fputs("\033[K", stderr);
}

static void work_alone(Team *team) {
  const Work *work = team->work;
  for (size_t i = 0; i < work->paths.count; i++) {
    Arena *arena = arena_create(&team->tool->heap);
    String text = work->process(work->user, arena, work->paths.items[i], team->totals);
    team->output.write(team->output.user, text.data, text.size);
    arena_destroy(arena);
  }
  team->succeeded = true;
}

// In a worker.

static void keep_message(void *user, const af_diagnostic *diagnostic) {
  Team *team = user;
  tool_render_diagnostic(team->tool, diagnostic, buffer_writer(&team->messages));
}

static bool send(FILE *pipe, const void *data, size_t size) {
  return !size || fwrite(data, 1, size, pipe) == size;
}

static void serve(void *data) {
  Team *team = data;
  const Work *work = team->work;
  FILE *pipe = team->workers[team->started].pipe;
  team->messages.arena = arena_create(&team->tool->heap);
  team->tool->diagnostics.handler = (af_diagnostic_handler){keep_message, team};
  bool is_heard = true;
  for (size_t i = team->started; is_heard && i < work->paths.count; i += team->size) {
    Arena *arena = arena_create(&team->tool->heap);
    Report report = {0};
    team->messages.size = 0;
    String text = work->process(work->user, arena, work->paths.items[i], &report.totals);
    report.output_size = text.size;
    report.message_size = team->messages.size;
    is_heard = send(pipe, &report, sizeof(report)) && send(pipe, text.data, text.size) &&
               send(pipe, team->messages.data, team->messages.size) && fflush(pipe) == 0;
    arena_destroy(arena);
  }
}

static _Noreturn void become_worker(Team *team, int pipe) {
  for (size_t i = 0; i < team->started; i++)
    close(fileno(team->workers[i].pipe));
  team->tool->outputs = NULL;
  team->workers[team->started].pipe = fdopen(pipe, "w");
  bool succeeded =
      team->workers[team->started].pipe && heap_protect(&team->tool->heap, serve, team);
  while (team->tool->outputs)
    output_discard(team->tool->outputs);
  _exit(!succeeded);
}

// In the parent.

static bool start_worker(Team *team) {
  int ends[2];
  if (pipe(ends) != 0)
    return false;
  pid_t process = fork();
  if (process == 0) {
    close(ends[0]);
    become_worker(team, ends[1]);
  }
  close(ends[1]);
  FILE *reports = process > 0 ? fdopen(ends[0], "r") : NULL;
  if (reports)
    team->workers[team->started++] = (Worker){process, reports};
  else
    close(ends[0]);
  return reports;
}

static bool receive_report(Team *team, FILE *pipe, Buffer *text) {
  Report report;
  if (fread(&report, sizeof(report), 1, pipe) != 1)
    return false;
  size_t size = report.output_size + report.message_size;
  char *data = buffer_reserve(text, size);
  if (fread(data, 1, size, pipe) != size)
    return false;
  hide_progress(team);
  fwrite(data + report.output_size, 1, report.message_size, stderr);
  team->output.write(team->output.user, data, report.output_size);
  add_totals(team->totals, report.totals);
  return true;
}

static void lead(void *data) {
  Team *team = data;
  StringList paths = team->work->paths;
  while (team->started < team->size) {
    if (!start_worker(team)) {
      tool_error(team->tool, "cannot start a worker: %s", strerror(errno));
      return;
    }
  }
  Buffer text = {.arena = team->tool->arena};
  team->succeeded = true;
  for (size_t i = 0; i < paths.count; i++) {
    show_progress(team, i);
    if (!receive_report(team, team->workers[i % team->size].pipe, &text)) {
      hide_progress(team);
      team->succeeded =
          tool_error(team->tool, "the worker stopped before it had done '%s'", paths.items[i]);
    }
  }
}

static void work_together(Team *team) {
  bool had_memory = heap_protect(&team->tool->heap, lead, team);
  for (size_t i = 0; i < team->started; i++) {
    fclose(team->workers[i].pipe);
    waitpid(team->workers[i].process, NULL, 0);
  }
  if (!had_memory)
    heap_exhausted(&team->tool->heap);
}

bool work_run(Tool *tool, const Work *work, Totals *totals) {
  Output *output = output_open(tool, NULL);
  if (!output)
    return false;
  size_t size = tool_jobs(tool) < work->paths.count ? tool_jobs(tool) : work->paths.count;
  Team team = {tool, work, totals, output_writer(output), .size = size};
  if (team.size > 1 || work->shows_progress)
    work_together(&team);
  else
    work_alone(&team);
  return output_commit(output) && team.succeeded;
}
