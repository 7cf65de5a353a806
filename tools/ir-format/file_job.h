// What ir-format does with one file.
#ifndef ASMFORM_IR_FORMAT_FILE_JOB_H
#define ASMFORM_IR_FORMAT_FILE_JOB_H

#include "ir-format/git.h"
#include "ir-format/settings.h"
#include "ir-format/workers.h"

// What all files share.
typedef struct Job {
  Tool *tool;
  const Settings *settings;
  DialectSet dialects, old_dialects;
  Revision revision; // With --since.
} Job;

// Lays the file out or migrates it. It is the `process` of a Work whose `user` is a Job.
String process_file(void *user, Arena *arena, const char *path, Totals *totals);

#endif
