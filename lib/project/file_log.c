// Each question has one function that answers it, for the log and for checking the log later.
#include "project/file_log.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

// The coarsest file systems keep times to two seconds.
enum { SETTLING_SECONDS = 2 };

// Other files, such as tests and C++, come and go without changing a listing.
static const char *const heeded_names[] = {
    "*.td", ".git", "CMakeCache.txt", "pyvenv.cfg", "tablegen_compile_commands.yml",
};

static PathKind kind_of(mode_t mode) {
  if (S_ISDIR(mode))
    return PATH_FOLDER;
  return S_ISREG(mode) ? PATH_FILE : PATH_NONE;
}

static PathKind find_kind(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? kind_of(status.st_mode) : PATH_NONE;
}

static uint64_t identity_of(const struct stat *status) {
  return hash_word(hash_word(1, status->st_dev), status->st_ino);
}

// The time of the last change of status is one that no program can set back.
static uint64_t stamp_of(const struct stat *status) {
  if (status->st_ctime + SETTLING_SECONDS >= time(NULL))
    return 0;
  const int64_t facts[] = {status->st_size, status->st_mtim.tv_sec, status->st_mtim.tv_nsec,
                           status->st_ctim.tv_sec, status->st_ctim.tv_nsec};
  return hash_bytes(facts, sizeof facts, identity_of(status)) | 1;
}

static uint64_t find_text(const char *path, Arena *arena, String *text) {
  return td_read_file(NULL, path, arena, text) ? hash_string(*text) | 1 : 0;
}

// One reading of a folder, in a form that heap_protect() can run.
typedef struct Lister {
  DIR *stream;
  const char *folder;
  Arena *arena;
  Listing *listing;
} Lister;

static bool is_heeded(const char *name) {
  for (size_t i = 0; i < COUNT_OF(heeded_names); i++)
    if (fnmatch(heeded_names[i], name, 0) == 0)
      return true;
  return false;
}

static void read_entries(void *data) {
  const Lister *l = data;
  for (const struct dirent *entry; (entry = readdir(l->stream));) {
    const char *name = entry->d_name;
    mode_t mode = DTTOIF(entry->d_type);
    struct stat status;
    if (entry->d_type == DT_UNKNOWN && lstat(path_in(l->arena, l->folder, name), &status) == 0)
      mode = status.st_mode;
    if (is_heeded(name) || (name[0] != '.' && (S_ISDIR(mode) || S_ISLNK(mode))))
      VECTOR_PUSH(
          l->arena, &l->listing->entries,
          (FolderEntry){string_copy(l->arena, string_from(name)), kind_of(mode), S_ISLNK(mode)});
  }
}

static int compare_entries(const void *a, const void *b) {
  return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

static uint64_t find_listing(const char *folder, Arena *arena, Listing *listing) {
  Lister lister = {opendir(folder), folder, arena, listing};
  if (!lister.stream)
    return 0;
  bool had_memory = heap_protect(arena->heap, read_entries, &lister);
  closedir(lister.stream);
  if (!had_memory)
    heap_exhausted(arena->heap);
  FolderEntry *entries = listing->entries.items;
  if (entries)
    qsort(entries, listing->entries.count, sizeof *entries, compare_entries);
  uint64_t hash = listing->identity;
  for (size_t i = 0; i < listing->entries.count; i++)
    hash = hash_bytes(entries[i].name, strlen(entries[i].name), hash_word(hash, entries[i].kind));
  return hash | 1;
}

static void record(FileLog *log, Observation observation) {
  StringMap *asked = &log->asked[observation.question];
  const uint64_t *earlier = string_map_get(asked, string_from(observation.path));
  if (earlier) {
    log->is_unsteady |= *earlier != observation.answer;
    return;
  }
  if (!observation.answer)
    observation.stamp = 0; // A failure to read may pass.
  observation.path = string_copy(log->arena, string_from(observation.path));
  string_map_set(log->arena, asked, string_from(observation.path),
                 arena_copy(log->arena, &observation.answer, sizeof observation.answer));
  VECTOR_PUSH(log->arena, &log->observations, observation);
}

// The stamp is taken first, so that a change during the reading outdates it.
bool file_log_read(FileLog *log, const char *path, Arena *arena, String *text) {
  Observation seen = {.path = path, .question = ASK_TEXT};
  struct stat status;
  if (stat(path, &status) == 0) {
    seen.stamp = stamp_of(&status);
    seen.answer = find_text(path, arena, text);
  }
  record(log, seen);
  return seen.answer;
}

static bool read_for_tablegen(void *log, const char *path, Arena *arena, String *text) {
  return file_log_read(log, path, arena, text);
}

TdReader file_log_reader(FileLog *log) { return (TdReader){read_for_tablegen, log}; }

bool file_log_list(FileLog *log, const char *folder, Arena *arena, Listing *listing) {
  Observation seen = {.path = folder, .question = ASK_LISTING};
  struct stat status;
  *listing = (Listing){0};
  if (stat(folder, &status) == 0) {
    listing->identity = identity_of(&status);
    seen.stamp = stamp_of(&status);
    seen.answer = find_listing(folder, arena, listing);
  }
  record(log, seen);
  for (size_t i = 0; i < listing->entries.count; i++) {
    FolderEntry *entry = &listing->entries.items[i];
    if (entry->is_link)
      entry->kind = file_log_kind(log, path_in(arena, folder, entry->name));
  }
  return seen.answer;
}

PathKind file_log_kind(FileLog *log, const char *path) {
  PathKind kind = find_kind(path);
  record(log, (Observation){.path = path, .question = ASK_KIND, .answer = kind});
  return kind;
}

static bool observation_holds(Heap *heap, Observation *seen, bool *has_new_stamp) {
  if (seen->question == ASK_KIND)
    return find_kind(seen->path) == seen->answer;
  struct stat status;
  if (stat(seen->path, &status) != 0)
    return !seen->answer;
  uint64_t stamp = stamp_of(&status);
  if (stamp && stamp == seen->stamp)
    return true;
  Arena *arena = arena_create(heap);
  uint64_t answer =
      seen->question == ASK_TEXT
          ? find_text(seen->path, arena, &(String){0})
          : find_listing(seen->path, arena, &(Listing){.identity = identity_of(&status)});
  arena_destroy(arena);
  if (answer != seen->answer)
    return false;
  seen->stamp = answer ? stamp : 0;
  *has_new_stamp |= seen->stamp != 0;
  return true;
}

bool observations_hold(Heap *heap, Observation *observations, size_t count, bool *has_new_stamps) {
  for (size_t i = 0; i < count; i++)
    if (!observation_holds(heap, &observations[i], has_new_stamps))
      return false;
  return true;
}
