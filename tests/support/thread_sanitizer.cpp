// Lets a suite start another program under the thread sanitizer. No other build has it.

#include <sched.h>

using Start = int (*)(void*);

extern "C" {

int sanitizersClone(Start start, void* stack, int flags, void* argument, int* parentId, void* storage,
                    int* childId) asm("__interceptor_clone");
int cloneAsCopy(Start start, void* stack, int flags, void* argument, int* parentId, void* storage,
                int* childId) asm("clone");

/// QProcess lets a child share its memory until it runs its program. The sanitizer takes every child for a
/// copy, and stops when it finds its own state changed. So here it is made one.
int cloneAsCopy(Start start, void* stack, int flags, void* argument, int* parentId, void* storage,
                int* childId) {
    return sanitizersClone(start, stack, flags & ~CLONE_VM, argument, parentId, storage, childId);
}

} // extern "C"
