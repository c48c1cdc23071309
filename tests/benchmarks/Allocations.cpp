#include "tests/benchmarks/Allocations.h"

#include <cstdlib>

namespace {
thread_local long allocations = 0;
}

#ifdef __GLIBC__
extern "C" {

void *__libc_malloc(size_t size);
void *__libc_realloc(void *memory, size_t size);

void *malloc(size_t size) noexcept
{
    ++allocations;
    return __libc_malloc(size);
}

void *realloc(void *memory, size_t size) noexcept
{
    ++allocations;
    return __libc_realloc(memory, size);
}
}
#endif

long vaward::allocationCount()
{
    return allocations;
}
