// Lets a suite start another program under the thread sanitizer. No other build has it.

#include <linux/sched.h>

using Start = int (*)(void*);

int sanitizersClone(Start start, void* stack, int flags, void* argument, int* parentId, void* storage,
                    int* childId) asm("__interceptor_clone");

/// QProcess lets a child share its memory until it runs its program. The sanitizer takes every child for a
/// copy, and stops when it finds its own state changed. So here it is made one.
extern "C" int clone(Start start, void* stack, int flags, void* argument, int* parentId, void* storage,
                     int* childId) {
    return sanitizersClone(start, stack, flags & ~CLONE_VM, argument, parentId, storage, childId);
}
