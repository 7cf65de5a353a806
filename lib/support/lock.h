// A mutex for what is held only briefly.
#ifndef ASMFORM_SUPPORT_LOCK_H
#define ASMFORM_SUPPORT_LOCK_H

#include <pthread.h>

// As pthread_mutex_init(). Sleeping and waking take far longer than such a lock is held, so where
// the C library can, a thread that finds it taken spins a little first.
void lock_init(pthread_mutex_t *lock);

#endif
