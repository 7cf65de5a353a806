// Files are told apart by device and inode, so links and odd spellings of a path make no
// difference.
#include "common/files_read.h"

bool is_same_inode(const struct stat *a, const struct stat *b) {
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static uint64_t hash_file(const struct stat *status) {
  return hash_bytes(&status->st_ino, sizeof(status->st_ino), 0);
}

static bool has_status(const void *file, const void *status) {
  return is_same_inode(&((const FileRead *)file)->status, status);
}

const FileRead *files_read_find(const FilesRead *files, const struct stat *status) {
  return files ? table_find(&files->by_inode, hash_file(status), has_status, status) : NULL;
}

void files_read_add(FilesRead *files, FileRead file) {
  if (!files || !S_ISREG(file.status.st_mode) || files_read_find(files, &file.status))
    return;
  if (file.path)
    file.path = string_copy(files->arena, string_from(file.path));
  FileRead *copy = arena_copy(files->arena, &file, sizeof(file));
  VECTOR_PUSH(files->arena, &files->in_order, copy);
  table_insert(files->arena, &files->by_inode, hash_file(&file.status), copy);
}

bool is_same_version(const struct stat *a, const struct stat *b) {
  return is_same_inode(a, b) && a->st_size == b->st_size &&
         a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

bool file_is_unchanged(const FileRead *file, const char *path) {
  struct stat now;
  return stat(path, &now) == 0 && is_same_version(&file->status, &now);
}
