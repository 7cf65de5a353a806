// Threads that work ahead of the caller.
//
// A relay is a row of tasks, which the caller finishes in order. Before that, any member of the
// crew may attempt a task, to spare the caller the work. An attempt changes nothing that matters,
// and may be abandoned at any point; the caller then does the task itself. So the outcome is the
// same on any number of threads.
#ifndef ASMFORM_SUPPORT_CREW_H
#define ASMFORM_SUPPORT_CREW_H

#include "support/arena.h"

typedef struct Crew Crew;

enum { LARGEST_CREW = 64 };

// Whether the process may take only so many addresses, as under `ulimit -v` or `ulimit -d`.
bool addresses_are_limited(void);

// Returns how many members are worth having: one for each processor that may be used, up to 8.
// It is 1 under a limit on the address space.
size_t crew_usual_size(void);

// The caller is member 0. The others start with the first relay, as far as the system allows.
Crew *crew_create(Arena *arena, size_t size);
// Ends the threads. It may be NULL.
void crew_disband(Crew *crew);
size_t crew_size(const Crew *crew);

// The most output that an attempt should hold. Aliases can make it far longer than its source.
enum { LONGEST_HELD_TEXT = 1 << 22 };

typedef struct Relay {
  size_t task_count;
  size_t lead; // How many tasks each member may be ahead of the caller.
  // Runs on any member. Returns its result, or NULL to leave the task to the caller. `arena` lasts
  // until the task is finished, and if memory runs out there, the attempt is abandoned.
  void *(*attempt)(void *user, size_t member, size_t task, Arena *arena);
  // Runs on the caller. It may use that arena, and start another relay. Returns false to end this
  // one.
  bool (*finish)(void *user, size_t task, void *result);
  void *user;
} Relay;

// Returns false if `finish` did. Call it under heap_protect() of the caller's `heap`. If that runs
// out, the attempts have ended before the jump goes on.
bool crew_run(Crew *crew, Heap *heap, Relay relay);

// The same with a crew of its own. If its `size` is 1, nothing is attempted.
bool relay_run(Heap *heap, size_t size, Relay relay);

// For `finish`, before it changes what attempts read: waits for them, and drops their results. No
// others start until it returns or starts a relay.
void crew_recall(Crew *crew);

// If this thread is in an attempt, jumps out as if its arena had run out. Call it before anything
// whose effect depends on the order of the tasks.
void abandon_attempt(void);

#endif
